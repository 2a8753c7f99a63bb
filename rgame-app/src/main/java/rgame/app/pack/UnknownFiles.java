package rgame.app.pack;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import rgame.app.cli.FileTypes;
import rgame.app.cli.LogLines;
import rgame.app.cli.MediaOptions;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.AssetTools;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;

/**
 * The files of a pack that no loader knows. Some are known only by the text that names them, as a glTF's buffer is. To find
 * those, the texts are loaded with all else out of sight, so that no texture is decoded for it.
 */
final class UnknownFiles {
    private final AssetTools tools;
    private final List<String> unrecognized = new ArrayList<>();
    private final Map<String, Class<?>> recognized = new HashMap<>();

    UnknownFiles(AssetTools tools) {
        this.tools = tools;
    }

    /** Notes a file that went in as it is, with the loaders that recognize it, best first. */
    void addCarried(String path, List<AssetLoader<?>> loaders) {
        if (loaders.isEmpty()) {
            unrecognized.add(path);
        } else {
            recognized.put(path, loaders.get(0).type());
        }
    }

    /** Returns those that no loader recognizes, and that no text has as a part. */
    List<String> find() {
        if (unrecognized.isEmpty()) {
            return List.of();
        }
        Map<String, Class<?>> texts = new HashMap<>(recognized);
        texts.keySet().removeIf(path -> !FileTypes.isText(tools.file(path)));
        Set<String> read = texts.isEmpty() ? Set.of() : filesReadFor(texts);
        return unrecognized.stream().filter(path -> !read.contains(path)).toList();
    }

    private Set<String> filesReadFor(Map<String, Class<?>> texts) {
        List<String> inSight = new ArrayList<>(texts.keySet());
        inSight.addAll(unrecognized);
        Set<String> read = ConcurrentHashMap.newKeySet();
        LogLines.muteManager(true);
        try (AssetManager view = AssetManager.builder()
                .mount(new SomeFiles(tools, inSight))
                .limits(tools.file(inSight.get(0)).limits())
                .memoryBudget(MediaOptions.CACHED_BYTES)
                .listener(report -> read.add(report.file()))
                .build()) {
            texts.forEach((path, type) -> load(view, type, path));
        } finally {
            LogLines.muteManager(false);
        }
        return read;
    }

    private static void load(AssetManager view, Class<?> type, String path) {
        try {
            view.handle(type, path).get();
        } catch (AssetException lacksAPart) {
            // What it read until then still counts.
        }
        view.update(Duration.ZERO);
    }

    /** Some of a manager's files, as a source for another. */
    private static final class SomeFiles implements Source {
        private final AssetTools tools;
        private final Map<String, Set<String>> namesByFolder = new HashMap<>();

        SomeFiles(AssetTools tools, List<String> paths) {
            this.tools = tools;
            for (String path : paths) {
                String folder = "";
                for (String name : path.split("(?<=/)", -1)) {
                    namesByFolder
                            .computeIfAbsent(folder, unlisted -> new HashSet<>())
                            .add(name);
                    folder += name;
                }
            }
        }

        @Override
        public String name() {
            return "the pack";
        }

        @Override
        public List<String> list(String folder) {
            return List.copyOf(namesByFolder.getOrDefault(folder.isEmpty() ? "" : folder + "/", Set.of()));
        }

        @Override
        public InputStream open(String path) throws IOException {
            return tools.file(path).open();
        }

        @Override
        public long size(String path) throws IOException {
            return tools.file(path).size();
        }
    }
}
