package rgame.source.http;

import java.util.Set;
import java.util.TreeSet;

/**
 * A version of a site that differs from the one in use. Nothing changes until it is installed. Safe from any thread.
 *
 * <p>It downloads the new form of each file that is cached or was loaded, with the parts that those have gained. All
 * else still comes on demand.
 */
public final class Update {
    private final Session session;
    private final Release release;

    Update(Session session, Release release) {
        this.session = session;
        this.release = release;
    }

    /** Returns the sorted paths that it adds, changes or removes. */
    public Set<String> changedPaths() {
        return new TreeSet<>(release.changesSince(session.release()));
    }

    /** Returns how many bytes must still be downloaded before it can be installed. */
    public long bytesNeeded() {
        return session.bytesNeeded(session.bundlesToSwitchTo(release));
    }

    /** Starts to download it, while the game goes on with the version in use. */
    public Download download() {
        return session.download(session.bundlesToSwitchTo(release));
    }

    /**
     * Downloads what is still needed, and then puts it in use. The loaded assets that have changed are read again in the
     * background, and one {@code update} of the manager swaps them all in. If the download fails, nothing changes.
     *
     * @return the download, which is done once new loads get the new version
     */
    public Download install() {
        return session.install(release);
    }
}
