package rgame.core.path;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import rgame.core.spelling.Spelling;

/** The stack of mounted sources, and which file in it a path names. Safe from any thread. */
public final class Mounts {
    private final AtomicInteger changes = new AtomicInteger();
    private final LooseFiles looseFiles = new LooseFiles();
    private final @Nullable AssetList assetList;
    private volatile List<Layer> layers = List.of();

    /** Starts with no mounts, and in strict mode with an empty list. */
    public Mounts(boolean strict) {
        this.assetList = strict ? new AssetList() : null;
    }

    /** Returns the mounts, the latest first. */
    public List<Layer> layers() {
        return layers;
    }

    /** Puts a layer in the place of another. With no old one it goes on top; with no new one the old is removed. */
    public synchronized void replace(@Nullable Layer old, @Nullable Layer layer) {
        List<Layer> changed = new ArrayList<>(layers);
        int index = changed.indexOf(old);
        changed.remove(old);
        if (layer != null) {
            changed.add(Math.max(index, 0), layer);
        }
        layers = List.copyOf(changed);
        noteChange();
    }

    /** Counts up whenever a path may have come to name another file. */
    public int changes() {
        return changes.get();
    }

    /** See {@link #changes()}. */
    public void noteChange() {
        changes.incrementAndGet();
    }

    /** Returns the list of strict mode, if there is one. */
    public @Nullable AssetList assetList() {
        return assetList;
    }

    LooseFiles looseFiles() {
        return looseFiles;
    }

    /** Normalizes a path from the game's own code, which may name any file if it is absolute. */
    public String admit(String spelled) {
        String path = Spelling.normalize(spelled);
        if (Spelling.isAbsolute(path)) {
            looseFiles.admit(path);
        }
        return path;
    }

    /**
     * Finds the file that a normal path names: whole, else up to a {@code #}, else with one of the extensions.
     *
     * @param extensions those to complete the name with (any, if empty), or null to take it whole
     * @param unlisted whether the file may be missing from the list of strict mode
     * @return null if there is none
     */
    public @Nullable Location locate(String path, @Nullable List<String> extensions, boolean unlisted)
            throws IOException {
        if (Spelling.climbs(path)) {
            return locateAbsolute(References.reentering(this, path), extensions);
        }
        if (Spelling.isAbsolute(path)) {
            return locateAbsolute(path, extensions);
        }
        if (assetList == null || unlisted) {
            return Search.afresh(layers, path, extensions);
        }
        Location listed = assetList.find(path, extensions);
        if (listed == null) {
            return null;
        }
        Location found = Search.afresh(layers, listed.path(), null);
        return found == null ? null : new Location(found.layer(), found.stored(), found.path(), listed.label());
    }

    private @Nullable Location locateAbsolute(String path, @Nullable List<String> extensions) throws IOException {
        for (Layer layer : layers) {
            String relative = layer.relative(path);
            if (relative != null) {
                Location found = Search.afresh(List.of(layer), relative, extensions);
                return found == null || isWhatItsPathNames(found) ? found : asAbsolute(found, path);
            }
        }
        Layer folder = looseFiles.layerOf(path);
        String relative = folder == null ? null : folder.relative(path);
        Location found =
                folder == null || relative == null ? null : Search.afresh(List.of(folder), relative, extensions);
        return found == null ? null : asAbsolute(found, path);
    }

    private boolean isWhatItsPathNames(Location file) throws IOException {
        Location named = locate(file.path(), null, false);
        return named != null && named.isSameFile(file) && escapeOf(file.layer(), file.stored()) == null;
    }

    private Location asAbsolute(Location file, String asked) {
        String path = String.valueOf(file.layer().absolute(file.path()));
        if (looseFiles.isAdmitted(asked)) {
            looseFiles.admit(path); // The same file, as the disk spells it.
        }
        return new Location(file.layer(), file.stored(), path, file.label());
    }

    /** Refuses a file that a symbolic link leads out of the mounts, unless the game itself named it absolutely. */
    public void checkConfined(Location file) throws IOException {
        Path escape = looseFiles.isAdmitted(file.path()) ? null : escapeOf(file.layer(), file.stored());
        if (escape != null) {
            throw new PathException(
                    "\"" + file.path() + "\" is behind a symbolic link that leads outside the mounts",
                    "Mount " + escape.getParent() + " too, or use Source.directoryFollowingLinks.");
        }
    }

    /** Returns where a stored path really is, if that is outside the mounts and its own mount does not allow it. */
    @Nullable
    Path escapeOf(Layer layer, String stored) throws IOException {
        Path disk = layer.source().followsLinks() ? null : layer.onDisk(stored);
        if (disk == null) {
            return null;
        }
        Path real;
        try {
            real = disk.toRealPath();
        } catch (NoSuchFileException gone) {
            return null;
        }
        if (real.equals(disk)) {
            return null; // No link is on the way.
        }
        for (Layer other : layers) {
            if (other.holdsRealPath(real)) {
                return null;
            }
        }
        return layer.holdsRealPath(real) ? null : real;
    }
}
