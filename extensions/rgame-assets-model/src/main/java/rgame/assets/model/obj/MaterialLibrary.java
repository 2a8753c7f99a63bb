package rgame.assets.model.obj;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import rgame.assets.model.Material;
import rgame.assets.model.common.Names;
import rgame.assets.model.common.References;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Parts;

/** An MTL file, parsed once for all its materials. It starts no texture: a material does, once it is asked for. */
public final class MaterialLibrary {
    private static final Pattern ABSOLUTE = Pattern.compile("([A-Za-z]:)?[/\\\\]");

    private final Map<String, Definition> byLabel = new LinkedHashMap<>();

    public MaterialLibrary(AssetFile file) throws IOException {
        Lines lines = Lines.of(file);
        Definition current = null;
        boolean saysAnything = lines.nextStatement();
        while (lines.nextStatement()) {
            String keyword = lines.word().toLowerCase(Locale.ROOT);
            if (keyword.equals("newmtl")) {
                current = new Definition(lines.rest());
                boolean repeats = byLabel.put(References.labelOf(current.name()), current) != null;
                if (repeats && current.name().indexOf('\ufffd') >= 0) {
                    throw lines.error("the names of its materials are not UTF-8, so two of them cannot be told apart")
                            .suggest("Save this file and its OBJ as UTF-8.");
                }
            } else if (current != null) {
                current.read(keyword, lines);
            }
            lines.skipLine();
        }
        if (saysAnything && byLabel.isEmpty()) {
            throw new BadFileException("this is not a material library: it has no newmtl");
        }
    }

    /** Returns the material that a label names, or else the first, from the library that is being loaded as a material. */
    public static Material material(LoadContext context, Optional<String> label) throws BadFileException {
        Map<String, Definition> all = context.get(MaterialLibrary.class, References.self(context)).byLabel;
        if (label.isEmpty()) {
            // Exporters write a library for a model that has no material, too.
            return all.isEmpty()
                    ? Material.DEFAULT
                    : all.values().iterator().next().toMaterial(context);
        }
        Definition found = References.find(label.get(), all);
        if (found == null) {
            throw Names.noSuch("material", label.get(), all.keySet());
        }
        return found.toMaterial(context);
    }

    /** Returns the labels of its materials. */
    public List<String> labels() {
        return byLabel.keySet().stream().filter(label -> !label.isEmpty()).toList();
    }

    boolean has(String label) {
        return byLabel.containsKey(label);
    }

    /** Returns a path as it is, unless it is one of the artist's disk and a file of its name lies beside the one that is read. */
    static String located(String path, Parts parts) {
        if (ABSOLUTE.matcher(path).lookingAt() && !parts.exists(path)) {
            String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
            return parts.exists(name) ? name : path;
        }
        return path;
    }

    static String unquoted(String path) {
        return path.length() > 1 && path.startsWith("\"") && path.endsWith("\"")
                ? path.substring(1, path.length() - 1)
                : path;
    }
}
