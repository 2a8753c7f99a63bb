package rgame.core.internal.loading;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.files.Location;
import rgame.core.internal.graph.Lists;

/** What a load saw of the mounts, to tell later whether it would see something else. Safe from any thread. */
public final class Observations {
    /** A look at the mounts that can be taken again. */
    interface Look<A> {
        A take() throws IOException;
    }

    private record Answered(Look<?> look, Object answer) {}

    @GuardedBy("this")
    private boolean searched;

    @GuardedBy("this")
    private boolean alwaysStale;

    @GuardedBy("this")
    private boolean sourceFailed;

    @GuardedBy("this")
    private @Nullable Location file;

    @GuardedBy("this")
    private List<Answered> answers = List.of();

    synchronized void found(@Nullable Location location) {
        searched = true;
        file = location;
    }

    /** Returns the file that the load has read, if it found one. */
    public synchronized @Nullable Location file() {
        return file;
    }

    synchronized void noteSourceFailure() {
        sourceFailed = true;
    }

    /** Tells whether the source threw, for the load's own file. A loader may throw the same for content that it refuses. */
    public synchronized boolean sourceFailed() {
        return sourceFailed;
    }

    <A> A remember(Look<A> look) {
        try {
            A answer = look.take();
            synchronized (this) {
                answers = Lists.with(answers, new Answered(look, answer));
            }
            return answer;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Marks a load whose failure lay in files that it does not own. */
    synchronized void retryOnAnyChange() {
        alwaysStale = true;
    }

    /**
     * Tells whether the load is out of date.
     *
     * @param locate gives the file that its key names by now
     * @param wasSaved tells whether a file's content has changed
     */
    public boolean areStale(Supplier<@Nullable Location> locate, Predicate<Location> wasSaved) {
        Location before;
        List<Answered> asked;
        synchronized (this) {
            if (!searched || alwaysStale) {
                return alwaysStale;
            }
            before = file;
            asked = List.copyOf(answers);
        }
        Location now = locate.get();
        if (before == null || now == null) {
            return before != null || now != null;
        }
        try {
            boolean stale = !before.isSameFile(now) || wasSaved.test(now);
            for (int i = 0; !stale && i < asked.size(); i++) {
                stale = !asked.get(i).look().take().equals(asked.get(i).answer());
            }
            return stale;
        } catch (IOException | RuntimeException unreadable) {
            return true;
        }
    }
}
