package rgame.core.source;

import java.nio.file.Path;
import java.util.Set;

/** One game's own folder over a root that several games share. Each file borrowed from that root is logged once. */
public interface Cart extends Mount {
    /** Returns the game's own folder. */
    Path folder();

    /**
     * Returns the cart's file, else the shared one, else the place in the cart where the file belongs. A shared file
     * inside an archive has no path of its own, and gives that place too. Resolving a result changes nothing.
     */
    Path resolve(String path);

    /** As {@link #resolve(String)}. */
    default Path resolve(Path path) {
        return path.isAbsolute() ? path.normalize() : resolve(path.toString());
    }

    /** Tells whether a path names a file that the cart lacks and the shared root has. */
    boolean isShared(String path);

    /** Returns the sorted paths of the shared files that were borrowed so far. */
    Set<String> sharedAssets();
}
