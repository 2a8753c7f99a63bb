package rgame.core;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The groups by name. One that has no members and that the game has let go is forgotten, so that a name for every chunk
 * of an endless world costs nothing. Safe from any thread.
 */
final class Groups {
    private static final class Named extends WeakReference<AssetGroup> {
        final String name;

        Named(AssetGroup group, ReferenceQueue<AssetGroup> collected) {
            super(group, collected);
            this.name = group.name();
        }
    }

    private final Engine engine;
    private final Map<String, Named> byName = new ConcurrentHashMap<>();
    private final ReferenceQueue<AssetGroup> collected = new ReferenceQueue<>();

    Groups(Engine engine) {
        this.engine = engine;
    }

    AssetGroup named(String name) {
        Named known = byName.get(name);
        AssetGroup group = known == null ? null : known.get();
        if (group != null) {
            return group;
        }
        while (collected.poll() instanceof Named gone) {
            byName.remove(gone.name, gone);
        }
        group = new AssetGroup(engine, name);
        Named fresh = new Named(group, collected);
        boolean first = known == null ? byName.putIfAbsent(name, fresh) == null : byName.replace(name, known, fresh);
        return first ? group : named(name);
    }

    List<AssetGroup> all() {
        List<AssetGroup> groups = new ArrayList<>();
        for (Named named : byName.values()) {
            AssetGroup group = named.get();
            if (group != null) {
                groups.add(group);
            }
        }
        return groups;
    }
}
