package rgame.app.index;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rgame.app.cli.FileTypes;
import rgame.app.cli.Parallel;
import rgame.app.cli.Progress;
import rgame.core.AssetManager;

/** Finds the types of many files. */
final class TypedFiles {
    private TypedFiles() {}

    /** Returns the names of each file's types, best first, in the order of the files. Closes the progress bar. */
    static Map<String, List<String>> of(AssetManager assets, List<String> files, Progress progress) throws IOException {
        Map<String, List<String>> typed = new LinkedHashMap<>();
        try (progress) {
            Parallel.inOrder(files, file -> {
                List<String> types = FileTypes.orFallback(assets, file);
                return () -> {
                    typed.put(file, types);
                    progress.show(typed.size(), files.size());
                };
            });
        }
        return typed;
    }
}
