package rgame.core.internal.graph;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;

/** One attempt to make an asset's value. If it succeeds it keeps that value. */
public final class Load implements Comparable<Load> {
    /** In order. A load may end from any phase. */
    public enum Phase {
        /** Its file is on the way from afar. It is queued again once that is here. */
        FETCHING,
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

    private final Entry<?> entry;
    private final int releases;
    private volatile @Nullable Product product;
    private volatile int depth;
    private volatile Rank rank;
    private Phase phase = Phase.QUEUED;
    private @Nullable Batch batch;
    private @Nullable AssetException error;
    private boolean unattended;
    private boolean retired;

    /** The entry, a thread at work and each load built from this one keep it from being disposed. */
    private int pins = 1;

    private List<Part> parts = List.of();
    private Set<Entry<?>> dependencies = Set.of();
    private int height;

    /** How many of the parts, from the first, are known to be decoded and to be ready. */
    private int partsLoaded;

    private int partsReady;

    /** The part that a blocked thread looks at next for work. */
    private int searchAt;

    private long weight;
    private boolean weighed;
    private int stepCount;
    private int stepsDone;

    private boolean busy;
    private @Nullable Load enclosing;
    private List<Load> blockedOn = List.of();

    Load(Entry<?> entry, Rank rank, @Nullable Batch batch, int depth) {
        this.entry = entry;
        this.releases = entry.releases();
        this.rank = rank;
        this.batch = batch;
        this.depth = depth;
    }

    public Entry<?> entry() {
        return entry;
    }

    /** Returns {@link Entry#releases()} as it was when this load began. */
    public int releases() {
        return releases;
    }

    /** Returns what its loader has made so far, once a thread has begun. It needs no lock. */
    public @Nullable Product product() {
        return product;
    }

    /** Is called by the thread that first runs it. It needs no lock. */
    public void attach(Product made) {
        product = made;
    }

    public @Nullable Object value() {
        return product == null ? null : product.value();
    }

    public @Nullable AssetException error() {
        return error;
    }

    /** Returns the length of the chain of parents above it. It needs no lock. */
    public int depth() {
        return depth;
    }

    /** Returns its {@link Urgency}. It needs no lock. */
    public int urgency() {
        return rank.urgency();
    }

    public Phase phase() {
        return phase;
    }

    @SuppressWarnings("EnumOrdinal") // The phases are in order.
    public boolean hasReached(Phase goal) {
        return phase.ordinal() >= goal.ordinal();
    }

    /** Returns the bytes that it counts for in the budget. */
    public long countedWeight() {
        return weighed ? weight : 0;
    }

    @Override
    public int compareTo(Load other) {
        return rank.compareTo(other.rank);
    }

    // Its place, which the agenda keeps.

    Rank rank() {
        return rank;
    }

    void moveTo(Phase next, Rank place) {
        phase = next;
        rank = place;
    }

    // What it is for.

    /** Returns the reloads that it is shown together with, or null for a first load and for one that is shown. */
    @Nullable
    Batch batch() {
        return batch == null ? null : batch.whole();
    }

    void leaveBatch() {
        batch = null;
    }

    /** Tells whether no caller is there to catch its failure. */
    boolean isUnattended() {
        return unattended;
    }

    void leaveUnattended() {
        unattended = true;
    }

    // Its outcome.

    void decoded(Product made) {
        weight = made.weight();
        stepCount = made.stepCount();
    }

    public long weight() {
        return weight;
    }

    /** Says whether the budget counts it, and returns whether that is news. */
    boolean setWeighed(boolean counted) {
        boolean changes = weighed != counted;
        weighed = counted;
        return changes;
    }

    boolean hasSteps() {
        return stepCount > 0;
    }

    public int stepsDone() {
        return stepsDone;
    }

    /** Returns whether that was the last. */
    boolean countStep() {
        return ++stepsDone == stepCount;
    }

    /** Returns how much of its own work is done, where decoding and uploading are halves. */
    double fraction() {
        return !hasReached(Phase.DECODED) ? 0 : stepCount == 0 ? 1 : (1 + (double) stepsDone / stepCount) / 2;
    }

    void fail(AssetException cause) {
        error = cause;
    }

    /** Tells whether it was cancelled, replaced or unloaded. */
    boolean isRetired() {
        return retired;
    }

    void retire() {
        retired = true;
    }

    void pin() {
        pins++;
    }

    /** Returns whether that was the last pin. */
    boolean unpin() {
        return --pins == 0;
    }

    // The thread at work on it.

    boolean isBusy() {
        return busy;
    }

    /** Returns the load whose loader or step that thread had entered before this one. */
    @Nullable
    Load enclosing() {
        return enclosing;
    }

    void enter(@Nullable Load outer) {
        busy = true;
        enclosing = outer;
        if (outer != null && phase == Phase.QUEUED) {
            depth = Math.max(depth, outer.depth + 1);
        }
    }

    void leave() {
        busy = false;
        enclosing = null;
    }

    List<Load> blockedOn() {
        return blockedOn;
    }

    void blockOn(List<Load> loads) {
        blockedOn = loads;
    }

    // Its parts.

    List<Part> parts() {
        return parts;
    }

    void add(Part part) {
        parts = Lists.with(parts, part);
    }

    /** Returns the first part that is not known to have reached a goal. */
    @Nullable
    Part partBefore(Phase goal) {
        int first = firstBefore(goal);
        return first < parts.size() ? parts.get(first) : null;
    }

    /** Records that {@link #partBefore} has reached the goal. */
    void passPart(Phase goal) {
        if (goal == Phase.DONE) {
            partsReady++;
        } else {
            partsLoaded++;
        }
    }

    /** Returns the length of the chain of parts below it, now that it is known to stand on this load. */
    int standOn(Load part) {
        height = Math.max(height, part.height + 1);
        return height;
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

    /** Returns the index of the part at which a search for work towards a goal starts. */
    int beginSearch(Phase goal) {
        searchAt = Math.max(searchAt, firstBefore(goal));
        return searchAt;
    }

    @Nullable
    Load searchedPart() {
        return searchAt < parts.size() ? parts.get(searchAt).awaited() : null;
    }

    /** Moves the search on in a ring, of the parts that may not have reached the goal and one place past them. */
    int advanceSearch(Phase goal) {
        searchAt = searchAt < parts.size() ? searchAt + 1 : firstBefore(goal);
        return searchAt;
    }

    private int firstBefore(Phase goal) {
        return goal == Phase.DONE ? partsReady : partsLoaded;
    }
}
