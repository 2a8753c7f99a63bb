package rgame.core.internal.manager;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The groups by name. One that has no members and that the game has let go is forgotten, so that a name for every chunk
 * of an endless world costs nothing. Safe from any thread.
 */
final class Groups {
    private static final class Named extends WeakReference<Group> {
        final String name;

        Named(Group group, ReferenceQueue<Group> collected) {
            super(group, collected);
            this.name = group.name();
        }
    }

    private final Function<String, Group> factory;
    private final Map<String, Named> byName = new ConcurrentHashMap<>();
    private final ReferenceQueue<Group> collected = new ReferenceQueue<>();

    Groups(Function<String, Group> factory) {
        this.factory = factory;
    }

    Group named(String name) {
        Named known = byName.get(name);
        Group group = known == null ? null : known.get();
        if (group != null) {
            return group;
        }
        while (collected.poll() instanceof Named gone) {
            byName.remove(gone.name, gone);
        }
        group = factory.apply(name);
        Named fresh = new Named(group, collected);
        boolean first = known == null ? byName.putIfAbsent(name, fresh) == null : byName.replace(name, known, fresh);
        return first ? group : named(name);
    }

    /** Has each group forget its spellings, and returns them all. It is called under the lock. */
    List<Group> forgetSpellings() {
        List<Group> groups = new ArrayList<>();
        for (Named named : byName.values()) {
            Group group = named.get();
            if (group != null) {
                group.forgetSpellings();
                groups.add(group);
            }
        }
        return groups;
    }
}
