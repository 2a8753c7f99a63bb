package rgame.gdx.internal.files;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.File;
import java.io.FileFilter;
import java.io.FilenameFilter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Pixels;
import rgame.core.AssetException;

/** A file of the game's that the topmost mount with the same path replaces. */
final class MountedHandle extends FileHandle {
    private final Overlay overlay;
    private final FileHandle below;

    MountedHandle(Overlay overlay, FileHandle below) {
        super(below.path(), below.type());
        this.overlay = overlay;
        this.below = below;
    }

    FileHandle below() {
        return below;
    }

    private @Nullable Layer layer() {
        for (Layer layer : overlay.layers()) {
            if (layer.has(path())) {
                return layer;
            }
        }
        return null;
    }

    Optional<Pixels> bakedPixels() throws IOException {
        Layer layer = layer();
        return layer != null && layer.lacksOriginal(path()) ? Optional.of(layer.pixels(path())) : Optional.empty();
    }

    @Override
    public InputStream read() {
        Reading.note(this);
        for (Layer layer : overlay.layers()) {
            try {
                if (layer.has(path())) {
                    return layer.open(path());
                }
            } catch (NoSuchFileException deletedSinceItWasListed) {
                // The next layer that has the file serves it.
            } catch (IOException | AssetException e) {
                throw unreadable(e);
            }
        }
        return below.read();
    }

    @Override
    public long length() {
        Layer layer = layer();
        try {
            return layer == null ? below.length() : layer.size(path());
        } catch (IOException | AssetException unknown) {
            return 0;
        }
    }

    /** libGDX chooses the decoder of a sound by this, and a baked sound is read as a WAV. */
    @Override
    public String extension() {
        Layer layer = Layer.isImage(path()) ? null : layer();
        try {
            return layer != null && layer.lacksOriginal(path()) ? "wav" : below.extension();
        } catch (IOException | AssetException leftForRead) {
            return below.extension();
        }
    }

    @Override
    public boolean exists() {
        return layer() != null || below.exists() || !mountedChildren().isEmpty();
    }

    @Override
    public boolean isDirectory() {
        return below.isDirectory() || !mountedChildren().isEmpty();
    }

    @Override
    public FileHandle[] list() {
        Set<String> names = mountedChildren();
        if (names.isEmpty() || type != FileType.Classpath) {
            for (FileHandle child : below.list()) {
                names.add(child.name());
            }
        }
        return names.stream().map(this::child).toArray(FileHandle[]::new);
    }

    @Override
    public FileHandle[] list(String suffix) {
        return listWhere(child -> child.name().endsWith(suffix));
    }

    @Override
    public FileHandle[] list(FileFilter filter) {
        return listWhere(child -> filter.accept(child.file()));
    }

    @Override
    public FileHandle[] list(FilenameFilter filter) {
        return listWhere(child -> filter.accept(file(), child.name()));
    }

    private FileHandle[] listWhere(Predicate<FileHandle> wanted) {
        return Arrays.stream(list()).filter(wanted).toArray(FileHandle[]::new);
    }

    private Set<String> mountedChildren() {
        Set<String> names = new TreeSet<>();
        for (Layer layer : overlay.layers()) {
            layer.filesIn(path()).forEach(child -> names.add(child.substring(child.lastIndexOf('/') + 1)));
        }
        return names;
    }

    /** A caller that cannot map a file reads it instead. */
    @Override
    public ByteBuffer map(FileChannel.MapMode mode) {
        if (layer() != null) {
            throw new GdxRuntimeException("Cannot map a mounted file: " + this);
        }
        return below.map(mode);
    }

    @Override
    public File file() {
        return below.file();
    }

    @Override
    public FileHandle child(String name) {
        return new MountedHandle(overlay, below.child(name));
    }

    @Override
    public FileHandle sibling(String name) {
        return new MountedHandle(overlay, below.sibling(name));
    }

    @Override
    public FileHandle parent() {
        return new MountedHandle(overlay, below.parent());
    }

    private GdxRuntimeException unreadable(Exception cause) {
        return new GdxRuntimeException("Error reading mounted file: " + this, cause);
    }
}
