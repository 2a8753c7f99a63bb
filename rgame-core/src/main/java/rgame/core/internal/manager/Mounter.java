package rgame.core.internal.manager;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.AssetManifest;
import rgame.core.internal.files.AssetList;
import rgame.core.internal.files.Browser;
import rgame.core.internal.files.Connections;
import rgame.core.internal.files.MountedSource;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.loading.Failures;
import rgame.core.internal.reload.Reloader;
import rgame.core.internal.reload.UnfinishedSaves;
import rgame.core.internal.spelling.Glob;
import rgame.core.internal.spelling.Spelling;
import rgame.core.internal.work.ManagerLock;
import rgame.core.source.Cart;
import rgame.core.source.Mount;
import rgame.core.source.Source;

/** Mounts and unmounts sources, and has the assets follow that and every save. Safe from any thread. */
final class Mounter {
    private final Mounts mounts;
    private final Connections connections;
    private final Groups groups;
    private final ManagerLock lock;
    private final Reloader reloader;
    private final @Nullable UnfinishedSaves saves;

    @GuardedBy("this")
    private @Nullable BootedCart cart;

    /** Watches the sources if it is given the keeper of saves. */
    Mounter(Mounts mounts, Groups groups, ManagerLock lock, Reloader reloader, @Nullable UnfinishedSaves saves) {
        this.mounts = mounts;
        this.groups = groups;
        this.lock = lock;
        this.reloader = reloader;
        this.saves = saves;
        this.connections = new Connections(saves != null, this::followSaves);
    }

    /** Mounts a source while nothing is loaded yet. */
    void mountAtStart(Source source) {
        mounts.add(connect(source));
    }

    Mount mount(Source source) {
        MountedSource mounted = connect(source);
        mounts.add(mounted);
        followMounts(null);
        return new Mount() {
            @Override
            public Source source() {
                return source;
            }

            @Override
            public void close() {
                unmount(mounted);
            }

            @Override
            public String toString() {
                return source.name();
            }
        };
    }

    Cart bootCart(Path folder) {
        MountedSource mounted = connect(Source.directory(folder));
        BootedCart previous;
        BootedCart booted;
        synchronized (this) {
            previous = cart;
            booted = new BootedCart(mounts, mounts.boot(mounted), () -> unmount(mounted));
            cart = booted;
        }
        followMounts(previous == null ? null : previous.mount());
        return booted;
    }

    synchronized Optional<Cart> cart() {
        return Optional.ofNullable(cart);
    }

    /** Adds a manifest's files to the asset list of strict mode. */
    void allow(AssetManifest manifest) {
        AssetList list = mounts.assetList();
        if (list == null) {
            return;
        }
        Browser browser = new Browser(mounts);
        List<String> paths = new ArrayList<>();
        for (AssetManifest.Line line : manifest.lines()) {
            String path = Spelling.normalize(line.path());
            try {
                paths.addAll(Glob.isGlob(path) ? browser.matching(path, true) : List.of(path));
            } catch (IOException e) {
                throw Failures.refused(e);
            }
        }
        list.add(paths);
        mounts.noteChange();
        followMounts(null);
    }

    void close() {
        connections.close();
        synchronized (this) {
            cart = null;
            mounts.all().forEach(mounts::remove);
        }
    }

    private MountedSource connect(Source source) {
        try {
            return connections.open(source);
        } catch (IOException e) {
            throw new AssetException("cannot mount " + source.name() + ": " + e.getMessage(), e);
        }
    }

    private void unmount(MountedSource mounted) {
        synchronized (this) {
            if (!mounts.all().contains(mounted)) {
                return;
            }
            mounts.remove(mounted);
            cart = mounts.cart() == null ? null : cart;
        }
        followMounts(mounted);
    }

    /** A source that is taken away stays open until the assets that read from it have been swapped. */
    private void followMounts(@Nullable MountedSource removed) {
        try {
            lock.run(graph -> groups.forgetSpellings());
            reloader.followMounts();
        } finally {
            if (removed != null) {
                connections.close(removed);
            }
        }
    }

    private void followSaves(MountedSource mount, Set<String> saved) {
        if (saves != null) {
            saves.noteSave();
        }
        mount.forget();
        mounts.noteChange();
        lock.run(graph -> groups.forgetSpellings());
        reloader.followSaves(mount, saved);
    }
}
