package rgame.core;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.path.Layer;
import rgame.core.path.Location;

/** What a load saw of the mounts, to tell later whether it would see something else. Has its own lock. */
final class Observations {
    /** A look at the mounts that can be taken again. */
    interface Look<A> {
        A take() throws IOException;
    }

    private record Answered(Look<?> look, Object answer) {}

    private boolean searched;
    private boolean alwaysStale;
    private @Nullable Location file;
    private List<Answered> answers = List.of();

    synchronized void found(@Nullable Location location) {
        searched = true;
        file = location;
    }

    synchronized @Nullable Location file() {
        return file;
    }

    <A> A remember(Look<A> look) throws IOException {
        A answer = look.take();
        synchronized (this) {
            answers = Lists.with(answers, new Answered(look, answer));
        }
        return answer;
    }

    /** Marks a load whose failure lay in files that it does not own. */
    synchronized void retryOnAnyChange() {
        alwaysStale = true;
    }

    /** Tells whether the load is out of date, now that the mounts have changed or files of one layer were saved. */
    boolean areStale(Entry<?> entry, @Nullable Layer layer, Set<String> saved) {
        Location before;
        List<Answered> asked;
        synchronized (this) {
            if (!searched || alwaysStale) {
                return alwaysStale;
            }
            before = file;
            asked = List.copyOf(answers);
        }
        Location now = entry.engine.catalog.tryLocate(entry.key);
        if (before == null || now == null) {
            return before != null || now != null;
        }
        if (!before.isSameFile(now) || (now.layer().equals(layer) && saved.contains(now.stored()))) {
            return true;
        }
        try {
            for (Answered answered : asked) {
                if (!answered.look().take().equals(answered.answer())) {
                    return true;
                }
            }
            return false;
        } catch (IOException | RuntimeException unreadable) {
            return true;
        }
    }
}
