package rgame.app.pack;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import rgame.app.cli.FileTypes;
import rgame.app.cli.Terminal;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.spi.AssetLoader;

/** How much of an output each type takes, against what its files take as they are. */
final class SizesByType {
    /** The type of a file that no loader recognizes. */
    static final String OTHER = "other";

    private record Row(int files, long originalBytes, long bytes) {
        Row plus(Row other) {
            return new Row(files + other.files, originalBytes + other.originalBytes, bytes + other.bytes);
        }
    }

    private final Map<String, Row> rows = new TreeMap<>();

    /** Returns the loaders that recognize a file, best first. One that cannot be looked into goes by its extension. */
    static List<AssetLoader<?>> loadersOf(AssetManager assets, String path) {
        try {
            return FileTypes.recognizing(assets, assets.tools().file(path), path);
        } catch (AssetException broken) {
            return assets.tools().loadersByExtension(path);
        }
    }

    static String typeAmong(List<AssetLoader<?>> loaders) {
        return loaders.isEmpty() ? OTHER : loaders.get(0).name();
    }

    void add(String type, long originalBytes, long bytes) {
        rows.merge(type, new Row(1, originalBytes, bytes), Row::plus);
    }

    /** Prints the largest first, and last what belongs to no file. */
    void print(PrintWriter out, long totalBytes) {
        int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
        String format = "  %-" + Math.max(width, "index".length()) + "s %13s %11s %s";
        rows.entrySet().stream()
                .sorted(Comparator.comparingLong(row -> -row.getValue().bytes()))
                .forEach(row -> out.println(String.format(
                        Locale.ROOT,
                        format,
                        Terminal.line(row.getKey()),
                        Terminal.count(row.getValue().files(), "file"),
                        Terminal.size(row.getValue().bytes()),
                        " from " + Terminal.size(row.getValue().originalBytes()))));
        long rest = totalBytes - rows.values().stream().mapToLong(Row::bytes).sum();
        out.println(String.format(Locale.ROOT, format, "index", "", Terminal.size(rest), "")
                .stripTrailing());
    }

    Map<String, Object> facts() {
        Map<String, Object> facts = new LinkedHashMap<>();
        rows.forEach((type, row) -> {
            Map<String, Object> ofType = new LinkedHashMap<>();
            ofType.put("files", row.files());
            ofType.put("bytes", row.bytes());
            ofType.put("original_bytes", row.originalBytes());
            facts.put(type, ofType);
        });
        return facts;
    }
}
