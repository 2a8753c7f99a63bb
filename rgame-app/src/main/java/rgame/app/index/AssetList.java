package rgame.app.index;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import rgame.app.cli.JsonText;
import rgame.app.output.OutputKind;
import rgame.core.AssetException;
import rgame.core.AssetManifest;

/**
 * The manifest that {@code rgame list} writes. JSON has no place for a mark, so its layout tells it from a manifest
 * that somebody wrote: no formatter puts an empty line inside each of the outer braces.
 *
 * @param files those that are to be listed now
 */
record AssetList(List<String> files) implements OutputKind {
    private static final String MARGIN = "\n\n";

    /** Sorted, and one path a line, so that version control shows what came and went. */
    static String textOf(Map<String, List<String>> pathsByType) {
        return textOf(pathsByType, MARGIN);
    }

    private static String textOf(Map<String, List<String>> pathsByType, String margin) {
        StringJoiner manifest = new StringJoiner(",\n", "{" + margin, margin + "}\n").setEmptyValue("{}\n");
        new TreeMap<>(pathsByType).forEach((type, paths) -> {
            StringJoiner lines = new StringJoiner(",\n", "  " + JsonText.of(type) + ": [\n", "\n  ]");
            paths.stream().sorted().forEach(path -> lines.add("    " + JsonText.of(path)));
            manifest.add(lines.toString());
        });
        return manifest.toString();
    }

    @Override
    public Optional<String> objectionTo(Path existing) throws IOException {
        return isList(existing) ? Optional.empty() : Optional.of("is no asset list as rgame wrote it");
    }

    private boolean isList(Path file) throws IOException {
        Map<String, List<String>> paths;
        try {
            paths = AssetManifest.read(file).paths();
        } catch (AssetException noManifest) {
            return false;
        }
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\r\n", "\n");
        // Release 0.1.0 had the usual layout. Its lists are known by naming most files, which a level's does not.
        return text.equals(textOf(paths)) || (text.equals(textOf(paths, "\n")) && namesHalfOfTheFiles(paths));
    }

    private boolean namesHalfOfTheFiles(Map<String, List<String>> paths) {
        Set<String> named = new HashSet<>();
        paths.values().forEach(named::addAll);
        return 2 * files.stream().filter(named::contains).count() >= files.size();
    }
}
