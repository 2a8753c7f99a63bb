package rgame.gdx.internal.files;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import rgame.assets.image.Pixels;

/** The game's resolver with the mounts over it. Until something is mounted it gives the game's own handles. */
public final class Overlay implements FileHandleResolver {
    private final FileHandleResolver game;
    private final List<Layer> topFirst = new CopyOnWriteArrayList<>();

    public Overlay(FileHandleResolver game) {
        this.game = game;
    }

    public FileHandleResolver game() {
        return game;
    }

    @Override
    public FileHandle resolve(String fileName) {
        return over(game.resolve(fileName));
    }

    /** Returns a handle that looks in the mounts first, as do the handles that are derived from it. */
    public FileHandle over(FileHandle file) {
        boolean isBare = topFirst.isEmpty() || file == null || file instanceof MountedHandle;
        return isBare ? file : new MountedHandle(this, file);
    }

    public void add(Layer layer) {
        topFirst.add(0, layer);
    }

    /** Returns whether it was still mounted. */
    public boolean remove(Layer layer) {
        return topFirst.remove(layer);
    }

    List<Layer> layers() {
        return topFirst;
    }

    /** Returns the pixels of an image that a pack holds in place of its file. */
    public static Optional<Pixels> bakedPixels(FileHandle file) throws IOException {
        return file instanceof MountedHandle mounted ? mounted.bakedPixels() : Optional.empty();
    }

    /** Returns the game's own handle of a file. */
    public static FileHandle below(FileHandle file) {
        return file instanceof MountedHandle mounted ? mounted.below() : file;
    }
}
