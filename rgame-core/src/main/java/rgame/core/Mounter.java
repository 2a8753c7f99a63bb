package rgame.core;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.Reloader.Cause;
import rgame.core.path.AssetList;
import rgame.core.path.Layer;
import rgame.core.path.Location;
import rgame.core.source.Mount;
import rgame.core.source.Source;
import rgame.core.spelling.Glob;
import rgame.core.spelling.Spelling;

/** Mounts and unmounts sources, watches them, and has the assets follow. Has its own lock. */
final class Mounter {
    private final Engine engine;
    private final boolean watch;
    private final List<Mounted> mounted = new ArrayList<>();
    private volatile @Nullable BootedCart cart;

    Mounter(Engine engine, boolean watch) {
        this.engine = engine;
        this.watch = watch;
    }

    /** One source in the stack, with what it holds open. */
    final class Mounted implements Mount {
        final Layer layer;
        private final List<Closeable> resources;

        private Mounted(Layer layer, List<Closeable> resources) {
            this.layer = layer;
            this.resources = resources;
        }

        @Override
        public Source source() {
            return layer.source();
        }

        @Override
        public void close() {
            if (replace(this, null)) {
                followMounts(this);
            }
        }

        @Override
        public String toString() {
            return source().name();
        }
    }

    /** Mounts a source while nothing is loaded yet. */
    Mounted mountAtStart(Source source) {
        Mounted mount = connect(source);
        replace(null, mount);
        undoIfClosed();
        return mount;
    }

    Mount mount(Source source) {
        Mounted mount = mountAtStart(source);
        followMounts(null);
        return mount;
    }

    BootedCart bootCart(Path folder) {
        BootedCart booted = new BootedCart(engine, connect(Source.directory(folder)));
        Mounted old;
        synchronized (this) {
            old = cart == null ? null : cart.mount;
            replace(old, booted.mount);
            cart = booted;
        }
        followMounts(old);
        undoIfClosed();
        return booted;
    }

    @Nullable
    BootedCart cart() {
        return cart;
    }

    void noteRead(Location file) {
        BootedCart booted = cart;
        if (booted != null) {
            booted.noteUse(file);
        }
    }

    /** Adds a manifest's files to the asset list of strict mode. */
    void allow(AssetManifest manifest) {
        AssetList list = engine.mounts.assetList();
        if (list == null) {
            return;
        }
        for (List<String> spellings : manifest.paths().values()) {
            for (String spelled : spellings) {
                String path = Spelling.normalize(spelled);
                try {
                    list.add(Glob.isGlob(path) ? engine.browser.matching(path, true) : List.of(path));
                } catch (IOException e) {
                    throw Failures.refused(e);
                }
            }
        }
        engine.mounts.noteChange();
        followMounts(null);
    }

    void forgetListings() {
        for (Layer layer : engine.mounts.layers()) {
            layer.forget();
        }
    }

    void close() {
        List<Mounted> all;
        synchronized (this) {
            all = new ArrayList<>(mounted);
        }
        for (Mounted mount : all) {
            if (replace(mount, null)) {
                closeAll(mount.resources);
            }
        }
    }

    /** The manager may have closed while a source was connecting, and so have missed it. */
    private void undoIfClosed() {
        if (engine.closed) {
            close();
            engine.checkOpen();
        }
    }

    private Mounted connect(Source source) {
        engine.checkOpen();
        List<Closeable> resources = new ArrayList<>();
        try {
            resources.add(source.connect());
            Layer layer = new Layer(source);
            if (watch) {
                resources.add(0, source.watch(saved -> followSaves(layer, saved)));
            }
            return new Mounted(layer, resources);
        } catch (IOException e) {
            closeAll(resources);
            throw new AssetException("cannot mount " + source.name() + ": " + e.getMessage(), e);
        }
    }

    /** Returns false if the old mount was gone already. */
    private synchronized boolean replace(@Nullable Mounted old, @Nullable Mounted mount) {
        if (old != null && !mounted.remove(old)) {
            return false;
        }
        if (mount != null) {
            mounted.add(mount);
        }
        if (cart != null && cart.mount.equals(old)) {
            cart = null;
        }
        engine.mounts.replace(old == null ? null : old.layer, mount == null ? null : mount.layer);
        return true;
    }

    private void followMounts(@Nullable Mounted removed) {
        try {
            forgetSpellings();
            engine.reloader.reloadStale(null, Set.of(), Cause.MOUNT);
        } finally {
            if (removed != null) {
                closeAll(removed.resources);
            }
        }
    }

    private void followSaves(Layer layer, Set<String> saved) {
        layer.forget();
        engine.mounts.noteChange();
        forgetSpellings();
        engine.reloader.reloadStale(layer, saved, Cause.SAVE);
    }

    private void forgetSpellings() {
        engine.guard.enter();
        try {
            for (AssetGroup group : engine.groups.all()) {
                group.forgetSpellings();
            }
        } finally {
            engine.guard.exit();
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
