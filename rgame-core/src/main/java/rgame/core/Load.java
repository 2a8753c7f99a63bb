package rgame.core;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import rgame.core.recording.Recording;
import rgame.core.scheduling.Rank;

/** One attempt to make an asset's value. If it succeeds it keeps that value, and how to dispose of it. */
final class Load implements Comparable<Load> {
    /** In order. A load may end from any phase. */
    enum Phase {
        QUEUED,
        DECODING,
        /** The loader has returned, and parts may still be decoding. */
        DECODED,
        /** The parts are decoded too, and may still be uploading. */
        LOADED,
        /** The parts are ready, and this load's own steps wait for the main thread. */
        UPLOADING,
        DONE,
        /** Failed or cancelled. */
        ENDED
    }

    final Entry<?> entry;
    final Observations seen = new Observations();
    final AtomicBoolean disposed = new AtomicBoolean();
    List<Part> parts = List.of();
    List<Runnable> disposers = List.of();

    /** The main-thread steps. They are let go after the last, with the decoded data that they hold. */
    List<Runnable> steps = List.of();

    /** The reloads that this one is shown together with, or null for a first load. */
    @Nullable
    Swap swap;

    Phase phase = Phase.QUEUED;
    Rank rank;

    /** Whether a failure is logged, because no caller is there to catch it. */
    boolean background;

    /** The lengths of the chains of parents above it and of parts below it. */
    int depth;

    int height;

    /** How many of the parts, from the first, are known to be decoded and to be ready. */
    int partsLoaded;

    int partsReady;
    int stepCount;
    int stepsDone;

    /** Whether a thread is in its loader or in one of its steps. */
    boolean busy;

    /** What that thread is waiting for. */
    List<Load> blockedOn = List.of();

    /** Whether it was cancelled, replaced or unloaded. */
    boolean retired;

    /** The entry, a thread at work and each load built from this one keep it from being disposed. */
    int pins = 1;

    @Nullable
    Object value;

    @Nullable
    AssetException error;

    /** The last error that a part threw into the loader. It is already worded for this asset. */
    @Nullable
    AssetException partFailure;

    @Nullable
    Recording reload;

    long weight;
    boolean weighed;
    long nanos;
    /** Tells whether the value is in use, though nobody has asked its handle. */
    @Nullable
    BooleanSupplier inUse;

    private Set<Entry<?>> dependencies = Set.of();

    /** The part that a blocked thread looks at next for work. */
    private int searchAt;

    Load(Entry<?> entry, Rank rank, @Nullable Swap swap) {
        this.entry = entry;
        this.rank = rank;
        this.swap = swap;
    }

    boolean hasReached(Phase goal) {
        return phase.compareTo(goal) >= 0;
    }

    void checkDecoding(String call) {
        if (!busy || value != null) {
            throw new IllegalStateException(call + " serves only until the loader of " + entry.key + " returns");
        }
    }

    /** Records that a change of the part calls for this asset to be loaded again. */
    void dependOn(Entry<?> part) {
        if (dependencies.isEmpty()) {
            dependencies = new HashSet<>();
        }
        dependencies.add(part);
    }

    boolean dependsOn(Entry<?> part) {
        return dependencies.contains(part);
    }

    /** Tells whether it was made from a value that is no longer its part's. */
    boolean hasStaleInput() {
        for (Part part : parts) {
            if (part.input != null && part.input.retired) {
                return true;
            }
        }
        return false;
    }

    /** Returns the index of the part at which a search for work towards a goal starts. */
    int beginSearch(Phase goal) {
        searchAt = Math.max(searchAt, firstPartBefore(goal));
        return searchAt;
    }

    @Nullable
    Load searchedPart() {
        return searchAt < parts.size() ? parts.get(searchAt).awaited() : null;
    }

    /** Moves the search on in a ring, of the parts that may not have reached the goal and one place past them. */
    int advanceSearch(Phase goal) {
        searchAt = searchAt < parts.size() ? searchAt + 1 : firstPartBefore(goal);
        return searchAt;
    }

    private int firstPartBefore(Phase goal) {
        return goal == Phase.DONE ? partsReady : partsLoaded;
    }

    /** Returns how much of the work known so far is done, below 1. */
    double fraction() {
        if (!hasReached(Phase.DECODED)) {
            return 0;
        }
        int done = 1 + stepsDone + partsReady;
        for (int i = partsReady; i < parts.size(); i++) {
            done += parts.get(i).entry.isReady() ? 1 : 0;
        }
        return done / (2.0 + stepCount + parts.size());
    }

    @Override
    public int compareTo(Load other) {
        return rank.compareTo(other.rank);
    }
}
