package rgame.gdx.internal.reload;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.source.Mount;
import rgame.core.source.Source;
import rgame.gdx.internal.files.Layer;
import rgame.gdx.internal.files.Overlay;
import rgame.gdx.internal.files.Reading;

/** Mounts sources over the game's files, and says which files change when one comes, goes or is saved to. */
public final class Mounts {
    private final Overlay overlay;
    private final Consumer<Predicate<FileHandle>> changed;
    private final Consumer<Predicate<FileHandle>> changedNow;
    private final List<Mounted> open = new CopyOnWriteArrayList<>();

    /**
     * @param changed takes a test for the files that have changed, from any thread
     * @param changedNow the same, for a test that works only during the call
     */
    public Mounts(
            Overlay overlay, Consumer<Predicate<FileHandle>> changed, Consumer<Predicate<FileHandle>> changedNow) {
        this.overlay = overlay;
        this.changed = changed;
        this.changedNow = changedNow;
    }

    public Mount mount(Source source) {
        return add(source, new Layer(source), null);
    }

    public Mount watch(Source source) {
        Layer layer = new Layer(source);
        try {
            return add(source, layer, source.watch(paths -> changed.accept(isAnyOf(paths, source))));
        } catch (IOException e) {
            layer.close();
            throw new AssetException("cannot watch " + source.name() + ": " + e.getMessage(), e);
        }
    }

    private Mount add(Source source, Layer layer, @Nullable Closeable watcher) {
        Mounted mounted = new Mounted(source, layer, watcher);
        open.add(mounted);
        overlay.add(layer);
        changedNow.accept(mounted::replaces);
        return mounted;
    }

    /** A file is known by its path in the mount, in any letter case, or by its place on disk. */
    private static Predicate<FileHandle> isAnyOf(Set<String> paths, Source source) {
        Set<String> names = new HashSet<>();
        for (String path : paths) {
            names.add(comparable(new File(path)));
            source.folder()
                    .ifPresent(folder -> names.add(onDisk(folder.resolve(path).toFile())));
        }
        return file -> names.contains(comparable(new File(file.path())))
                || (Reading.isStock(file) && names.contains(onDisk(file.file())));
    }

    private static String comparable(File file) {
        try {
            return file.toPath().normalize().toString().toLowerCase(Locale.ROOT);
        } catch (InvalidPathException onNoDisk) {
            return file.getPath();
        }
    }

    private static String onDisk(File file) {
        try {
            return comparable(file.getCanonicalFile());
        } catch (IOException unresolved) {
            return comparable(file.getAbsoluteFile());
        }
    }

    public boolean isWatching() {
        return open.stream().anyMatch(mounted -> mounted.watcher != null);
    }

    public void closeAll() {
        open.forEach(Mounted::close);
    }

    private final class Mounted implements Mount {
        private final Source source;
        private final Layer layer;
        private final @Nullable Closeable watcher;

        Mounted(Source source, Layer layer, @Nullable Closeable watcher) {
            this.source = source;
            this.layer = layer;
            this.watcher = watcher;
        }

        /** A folder that the game reads from anyway replaces nothing. */
        boolean replaces(FileHandle file) {
            return layer.has(file.path()) && !isSameOnDisk(file);
        }

        private boolean isSameOnDisk(FileHandle file) {
            return Reading.isStock(file)
                    && file.type() != FileType.Classpath
                    && source.folder()
                            .filter(folder ->
                                    onDisk(folder.resolve(file.path()).toFile()).equals(onDisk(file.file())))
                            .isPresent();
        }

        @Override
        public Source source() {
            return source;
        }

        @Override
        public void close() {
            if (!overlay.remove(layer)) {
                return;
            }
            open.remove(this);
            try (layer;
                    watcher) {
                changedNow.accept(this::replaces);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
