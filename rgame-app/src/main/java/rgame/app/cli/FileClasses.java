package rgame.app.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import rgame.core.AssetKey;
import rgame.core.AssetManager;

/** The classes that {@link ClassOption} gave to files. They can be used until it is closed. */
public final class FileClasses implements Closeable {
    private final AssetManager assets;
    private final Map<String, Class<?>> byFile;
    private final Closeable code;

    FileClasses(AssetManager assets, Map<String, Class<?>> byFile, Closeable code) {
        this.assets = assets;
        this.byFile = Map.copyOf(byFile);
        this.code = code;
    }

    /** Returns the class of a file, by its path as the disk spells it. */
    public Optional<Class<?>> ofFile(String file) {
        return Optional.ofNullable(byFile.get(file));
    }

    /** Returns the key of a path that the user typed, if its file has a class. A label names a row of an array. */
    public Optional<AssetKey<?>> keyOf(String path) {
        if (byFile.isEmpty()) {
            return Optional.empty();
        }
        String file = assets.tools().file(path).path();
        boolean hasLabel = path.contains("#") && !file.contains("#");
        return ofFile(file)
                .<Class<?>>map(type -> hasLabel && type.isArray() ? type.getComponentType() : type)
                .map(type -> AssetKey.of(type, path));
    }

    @Override
    public void close() throws IOException {
        code.close();
    }
}
