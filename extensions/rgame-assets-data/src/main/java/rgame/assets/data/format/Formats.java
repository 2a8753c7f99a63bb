package rgame.assets.data.format;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import rgame.assets.data.tree.Document;
import rgame.core.spi.AssetFile;

/** Chooses a file's reader by its extension. What has another, such as {@code .gltf} or {@code .sav}, is taken for JSON. */
public final class Formats {
    public static final List<String> EXTENSIONS = List.of("json", "jsonc", "yaml", "yml", "toml", "csv", "tsv");

    private Formats() {}

    public static Document read(AssetFile file) throws IOException {
        return switch (extensionOf(file)) {
            case "yaml", "yml" -> YamlTree.read(file);
            case "toml" -> TomlTree.read(file);
            case "csv" -> TableTree.read(file, false);
            case "tsv" -> TableTree.read(file, true);
            default -> JsonTree.read(file);
        };
    }

    /** Tells whether it is a table that has numbers where its header would be, as a level's grid of tiles has. */
    public static boolean isGridOfNumbers(AssetFile file) throws IOException {
        String extension = extensionOf(file);
        return (extension.equals("csv") || extension.equals("tsv")) && TableTree.startsWithNumbers(file);
    }

    private static String extensionOf(AssetFile file) {
        return file.path().substring(file.path().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
