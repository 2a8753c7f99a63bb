package rgame.core;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.path.Layer;
import rgame.core.path.Location;
import rgame.core.source.Cart;
import rgame.core.source.Source;
import rgame.core.spelling.DiskNames;
import rgame.core.spelling.Spelling;

/** A mount that keeps track of the files that are borrowed from the mounts below it. */
final class BootedCart implements Cart {
    final Mounter.Mounted mount;
    private final Engine engine;
    private final Set<String> borrowed = ConcurrentHashMap.newKeySet();
    private final Set<Entry<?>> noted = Collections.newSetFromMap(new WeakHashMap<>());

    BootedCart(Engine engine, Mounter.Mounted mount) {
        this.engine = engine;
        this.mount = mount;
    }

    @Override
    public Source source() {
        return mount.source();
    }

    @Override
    public Path folder() {
        return placeOf("");
    }

    @Override
    public Path resolve(String spelled) {
        String path = Spelling.normalize(spelled);
        Path absolute = Spelling.isAbsolute(path) ? DiskNames.pathOf(path) : null;
        if (absolute != null) {
            return absolute;
        }
        Location file = locate(path);
        Path disk = file == null ? null : file.layer().onDisk(file.stored());
        if (file != null) {
            noteUse(file);
        }
        return disk == null ? placeOf(path) : disk;
    }

    @Override
    public boolean isShared(String path) {
        Location file = locate(engine.mounts.admit(path));
        return file != null && isBelow(file.layer());
    }

    @Override
    public Set<String> sharedAssets() {
        return Collections.unmodifiableSet(new TreeSet<>(borrowed));
    }

    @Override
    public void close() {
        mount.close();
    }

    @Override
    public String toString() {
        return "cart " + mount;
    }

    Path placeOf(String path) {
        return Objects.requireNonNull(mount.layer.onDisk(path));
    }

    void noteUse(Location file) {
        if (isBelow(file.layer()) && borrowed.add(file.path())) {
            Log.info("The cart " + mount + " has no " + file.path() + "; using the shared one in "
                    + file.layer().source().name());
        }
    }

    /** Notes, under the guard, the use of an asset and its parts, whose files may have been read before the boot. */
    void noteLoaded(Entry<?> asset) {
        Deque<Entry<?>> unvisited = new ArrayDeque<>(List.of(asset));
        while (!unvisited.isEmpty()) {
            Entry<?> entry = unvisited.remove();
            Location file = entry.current == null ? null : entry.current.seen.file();
            if (file != null && noted.add(entry)) {
                engine.guard.defer(() -> noteUse(file));
                unvisited.addAll(engine.ownership.heldBy(entry));
            }
        }
    }

    private boolean isBelow(Layer layer) {
        List<Layer> layers = engine.mounts.layers();
        return layers.contains(mount.layer) && layers.indexOf(layer) > layers.indexOf(mount.layer);
    }

    private @Nullable Location locate(String path) {
        try {
            return engine.mounts.locate(path, List.of(), true);
        } catch (IOException refused) {
            throw Failures.refused(refused);
        }
    }
}
