package rgame.core.internal.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Spelling;

/** The stack of mounted sources, and which file in it a path names. Safe from any thread. */
public final class Mounts {
    private final AtomicInteger changes = new AtomicInteger();
    private final LooseFolders looseFolders = new LooseFolders();
    private final @Nullable AssetList assetList;
    private volatile List<MountedSource> mounted = List.of();
    private volatile @Nullable Borrowings cart;

    /** Starts with no mounts, and in strict mode with an empty list. */
    public Mounts(boolean strict) {
        this.assetList = strict ? new AssetList() : null;
    }

    /** Returns the mounts, the latest first. */
    public List<MountedSource> all() {
        return mounted;
    }

    /** Puts a source on top. */
    public synchronized void add(MountedSource source) {
        List<MountedSource> changed = new ArrayList<>(mounted);
        changed.add(0, source);
        mounted = List.copyOf(changed);
        noteChange();
    }

    /** Puts a cart in the place of the previous one, else on top. */
    public synchronized Borrowings boot(MountedSource source) {
        List<MountedSource> changed = new ArrayList<>(mounted);
        Borrowings previous = cart;
        if (previous == null) {
            changed.add(0, source);
        } else {
            changed.set(changed.indexOf(previous.cart()), source);
        }
        mounted = List.copyOf(changed);
        Borrowings booted = new Borrowings(source);
        cart = booted;
        noteChange();
        return booted;
    }

    /** Takes a source away. */
    public synchronized void remove(MountedSource source) {
        List<MountedSource> changed = new ArrayList<>(mounted);
        changed.remove(source);
        mounted = List.copyOf(changed);
        if (cart != null && cart.cart().equals(source)) {
            cart = null;
        }
        noteChange();
    }

    /** Returns the cart that is booted. */
    public @Nullable Borrowings cart() {
        return cart;
    }

    /** Tells the cart, if there is one, that a file is in use. */
    public void noteUse(Location file) {
        Borrowings booted = cart;
        if (booted != null) {
            booted.noteUse(file, mounted);
        }
    }

    /** Counts up whenever a path may have come to name another file. */
    public int changes() {
        return changes.get();
    }

    /** See {@link #changes()}. */
    public void noteChange() {
        changes.incrementAndGet();
    }

    /** Has every folder listed again on its next use. */
    public void forgetListings() {
        for (MountedSource source : mounted) {
            source.forget();
        }
    }

    /** Returns the list of strict mode, if there is one. */
    public @Nullable AssetList assetList() {
        return assetList;
    }

    /** Returns what can be listed: the mounts, or in strict mode their list. */
    List<MountedSource> visible(boolean unlisted) {
        return assetList == null || unlisted ? mounted : List.of(assetList.mount());
    }

    /**
     * Finds the file that a normal path names: whole, else up to a {@code #}, else with one of the extensions.
     *
     * @param extensions those to complete the name with (any, if empty), or null to take it whole
     * @return null if there is none
     */
    public @Nullable Location locate(String path, @Nullable List<String> extensions, Access access) throws IOException {
        if (Spelling.climbs(path)) {
            Access confined = new Access(access.unlisted(), Access.MOUNTS_ONLY);
            return locateAbsolute(References.reentering(mounted, path), extensions, confined);
        }
        if (Spelling.isAbsolute(path)) {
            return locateAbsolute(path, extensions, access);
        }
        if (assetList == null || access.unlisted()) {
            return Search.afresh(mounted, path, extensions);
        }
        Location listed = assetList.find(path, extensions);
        Location found = listed == null ? null : Search.afresh(mounted, listed.path(), null);
        return listed == null || found == null
                ? null
                : new Location(found.mount(), found.stored(), found.path(), listed.label(), found.boundary());
    }

    /** Tells whether a normal path names a file that may be read, or a piece of one. */
    public boolean exists(String path, Access access) throws IOException {
        return exists(path, null, access);
    }

    /** As {@link #exists(String, Access)}, with extensions as for {@link #locate}. */
    public boolean exists(String path, @Nullable List<String> extensions, Access access) throws IOException {
        try {
            if (assetList != null && !access.unlisted() && !Spelling.isAbsolute(path)) {
                return assetList.find(path, extensions) != null;
            }
            Location file = locate(path, extensions, access);
            if (file != null && file.mount().hasLost(file.stored())) {
                file = locate(path, extensions, access);
            }
            if (file != null) {
                checkConfined(file);
            }
            return file != null;
        } catch (PathException refused) {
            return false;
        }
    }

    private @Nullable Location locateAbsolute(String path, @Nullable List<String> extensions, Access access)
            throws IOException {
        MountedSource holder = holding(path, access);
        String relative = holder == null ? null : holder.relative(path);
        Location found =
                holder == null || relative == null ? null : Search.afresh(List.of(holder), relative, extensions);
        if (found == null || isWhatItsPathNames(found)) {
            return found;
        }
        String absolute = String.valueOf(found.mount().absolute(found.path()));
        return new Location(found.mount(), found.stored(), absolute, found.label(), access.boundary());
    }

    /** Returns the mount or the loose folder that an absolute path lies in. */
    @Nullable
    MountedSource holding(String absolute, Access access) throws PathException {
        MountedSource holder = References.holding(mounted, absolute);
        return holder != null ? holder : looseFolders.holding(absolute, access);
    }

    private boolean isWhatItsPathNames(Location file) throws IOException {
        Location named = mounted.contains(file.mount()) ? locate(file.path(), null, Access.GAME) : null;
        return named != null && named.isSameFile(file) && escapeOf(file.mount(), file.stored()) == null;
    }

    /** Refuses a file that a symbolic link leads out of the mounts, unless the game itself named it absolutely. */
    public void checkConfined(Location file) throws IOException {
        Path escape = file.boundary() == null ? null : escapeOf(file.mount(), file.stored());
        if (escape != null) {
            throw new PathException(
                    "\"" + file.path() + "\" is behind a symbolic link that leads outside the mounts",
                    "Mount " + escape.getParent() + " too, or use Source.directoryFollowingLinks.");
        }
    }

    /** Tells whether the game's own call would read a file just as the reference did that found it. */
    public boolean readsAsForTheGame(Location file) throws IOException {
        return Spelling.folderOf(file.path()).equals(file.boundary()) && escapeOf(file.mount(), file.stored()) == null;
    }

    private @Nullable Path escapeOf(MountedSource source, String stored) throws IOException {
        Path real = source.source().followsLinks() ? null : source.realPathOf(stored);
        return real == null || allows(source, real) ? null : real;
    }

    /** Tells whether a source may read from a real path on disk. */
    boolean allows(MountedSource source, Path real) {
        if (source.source().followsLinks() || source.holdsRealPath(real)) {
            return true;
        }
        for (MountedSource other : mounted) {
            if (other.holdsRealPath(real)) {
                return true;
            }
        }
        return false;
    }
}
