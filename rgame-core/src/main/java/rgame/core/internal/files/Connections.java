package rgame.core.internal.files;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import rgame.core.internal.log.Log;
import rgame.core.source.Source;

/** What the mounted sources hold open: their connections and their watchers. Safe from any thread. */
public final class Connections {
    private final boolean watchesAll;
    private final BiConsumer<MountedSource, Set<String>> saves;

    @GuardedBy("this")
    private final Map<MountedSource, List<Closeable>> open = new HashMap<>();

    @GuardedBy("this")
    private boolean closed;

    /** Takes who hears of the paths that are saved in each source, or only in those that have releases. */
    public Connections(boolean watchesAll, BiConsumer<MountedSource, Set<String>> saves) {
        this.watchesAll = watchesAll;
        this.saves = saves;
    }

    /**
     * Connects a source. Whatever goes wrong, nothing of it stays open.
     *
     * @throws IllegalStateException once closed, even if that happens while the source connects
     */
    public MountedSource open(Source source) throws IOException {
        List<Closeable> resources = new ArrayList<>();
        try {
            checkOpen();
            resources.add(source.connect());
            MountedSource mount = new MountedSource(source);
            if (watchesAll || source.hasReleases()) {
                resources.add(0, source.watch(saved -> saves.accept(mount, saved)));
            }
            keep(mount, resources);
            return mount;
        } catch (IOException | RuntimeException | Error e) {
            closeAll(resources);
            throw e;
        }
    }

    /** Disconnects a source. A second call does nothing. */
    public void close(MountedSource mount) {
        List<Closeable> resources;
        synchronized (this) {
            resources = open.remove(mount);
        }
        closeAll(resources == null ? List.of() : resources);
    }

    /** Disconnects every source. */
    public void close() {
        List<MountedSource> all;
        synchronized (this) {
            closed = true;
            all = List.copyOf(open.keySet());
        }
        all.forEach(this::close);
    }

    private synchronized void keep(MountedSource mount, List<Closeable> resources) {
        checkOpen();
        open.put(mount, resources);
    }

    private synchronized void checkOpen() {
        if (closed) {
            throw new IllegalStateException("the asset manager is closed");
        }
    }

    private static void closeAll(List<Closeable> resources) {
        for (Closeable resource : resources) {
            try {
                resource.close();
            } catch (IOException | RuntimeException e) {
                Log.warn("A source failed to close", e);
            }
        }
    }
}
