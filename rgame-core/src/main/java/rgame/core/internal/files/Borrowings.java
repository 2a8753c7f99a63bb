package rgame.core.internal.files;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import rgame.core.internal.log.Log;

/** The files that a cart has taken from the mounts below it. Safe from any thread. */
public final class Borrowings {
    private final MountedSource cart;
    private final Set<String> borrowed = ConcurrentHashMap.newKeySet();

    Borrowings(MountedSource cart) {
        this.cart = cart;
    }

    public MountedSource cart() {
        return cart;
    }

    /** Returns where in the cart a path belongs. */
    public Path placeOf(String path) {
        return Objects.requireNonNull(cart.onDisk(path));
    }

    /** Returns the sorted paths. */
    public Set<String> paths() {
        return Collections.unmodifiableSet(new TreeSet<>(borrowed));
    }

    /** Tells whether a file comes from below the cart. */
    public boolean isShared(Location file, List<MountedSource> mounted) {
        return mounted.contains(cart) && mounted.indexOf(file.mount()) > mounted.indexOf(cart);
    }

    /** Logs the first use of each shared file. */
    public void noteUse(Location file, List<MountedSource> mounted) {
        if (isShared(file, mounted) && borrowed.add(file.path())) {
            Log.info("The cart " + cart.source().name() + " has no " + file.path() + "; using the shared one in "
                    + file.mount().source().name());
        }
    }
}
