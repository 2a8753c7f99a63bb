package rgame.gdx.internal.queue;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The requests that have not had their turn, in order. No call takes longer as they grow in number. */
final class Requests {
    private static final int MOST_AHEAD = 1024;

    private final Set<Request> started = new LinkedHashSet<>();
    private final Set<Request> unstarted = new LinkedHashSet<>();
    private final Map<String, Deque<Request>> byName = new HashMap<>();

    void add(Request request) {
        unstarted.add(request);
        byName.computeIfAbsent(request.asset.fileName, name -> new ArrayDeque<>(1))
                .add(request);
    }

    Request poll() {
        Request first = (started.isEmpty() ? unstarted : started).iterator().next();
        remove(first);
        return first;
    }

    void remove(Request request) {
        if (started.remove(request) || unstarted.remove(request)) {
            byName.computeIfPresent(request.asset.fileName, (name, same) -> {
                same.remove(request);
                return same.isEmpty() ? null : same;
            });
        }
    }

    /** Returns the next request to start ahead of its turn, unless enough are. */
    @Nullable
    Request nextToStart() {
        if (unstarted.isEmpty() || started.size() >= MOST_AHEAD) {
            return null;
        }
        Request next = unstarted.iterator().next();
        unstarted.remove(next);
        started.add(next);
        return next;
    }

    /** Has all start again, after what was started has been dropped. */
    void restart() {
        started.addAll(unstarted);
        unstarted.clear();
        unstarted.addAll(started);
        started.clear();
    }

    Collection<Request> named(String fileName) {
        Deque<Request> same = byName.get(fileName);
        return same == null ? List.of() : same;
    }

    int size() {
        return started.size() + unstarted.size();
    }

    boolean isEmpty() {
        return size() == 0;
    }
}
