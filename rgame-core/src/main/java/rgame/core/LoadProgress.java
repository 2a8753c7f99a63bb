package rgame.core;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rgame.core.ownership.Ownership.Claim;
import rgame.core.scheduling.Rank;

/** How far a requested manifest has come. Each of its assets ends once: ready, failed or cancelled. Thread-safe. */
public final class LoadProgress {
    private final Engine engine;

    /** In the order in which they started. */
    private final List<Member> members;

    private int settled;

    /** No member before this one is still open. */
    private int firstOpen;

    private double reported;

    private final class Member implements Entry.Listener {
        final int place;
        final Claim<Entry<?>> claim;
        boolean open = true;

        @Nullable
        AssetException failure;

        Member(int place, Claim<Entry<?>> claim) {
            this.place = place;
            this.claim = claim;
        }

        @Override
        public void settled(Entry<?> entry) {
            if (open) {
                open = false;
                failure = entry.failure();
                settled++;
            }
        }
    }

    LoadProgress(Engine engine, AssetGroup group, List<AssetKey<?>> keys, int urgency) {
        this.engine = engine;
        this.members = new ArrayList<>(keys.size());
        // Two spellings of one file count once.
        Set<Entry<?>> seen = new HashSet<>(2 * keys.size());
        for (int place : urgency == Rank.BLOCKING ? StartOrder.mixingTypes(keys) : StartOrder.asListed(keys)) {
            Entry<?> entry = engine.catalog.entryFor(keys.get(place));
            if (seen.add(entry)) {
                start(place, group, entry, urgency);
            }
        }
    }

    private void start(int place, AssetGroup group, Entry<?> entry, int urgency) {
        engine.guard.enter();
        try {
            Member member = new Member(place, engine.lifetimes.ownAndStart(group, entry, urgency));
            members.add(member);
            if (entry.isReady()) {
                member.settled(entry);
            } else {
                entry.listen(member);
            }
        } finally {
            engine.guard.exit();
        }
    }

    /** Returns a number from 0 to 1 that moves with parts and uploads, never falls, and is 1 exactly when done. */
    public double fraction() {
        engine.guard.enter();
        try {
            double done = settled;
            for (Member member : openMembers()) {
                Load load = member.open ? member.claim.asset().firstLoad() : null;
                done += load == null ? 0 : load.fraction();
            }
            reported = settled == members.size() ? 1 : Math.max(reported, done / members.size());
            return reported;
        } finally {
            engine.guard.exit();
        }
    }

    /** Tells whether every asset is ready, has failed or was cancelled. */
    public boolean isDone() {
        engine.guard.enter();
        try {
            return settled == members.size();
        } finally {
            engine.guard.exit();
        }
    }

    /** Returns the errors so far, in the manifest's order. */
    public List<AssetException> failures() {
        engine.guard.enter();
        try {
            return failuresByPlace();
        } finally {
            engine.guard.exit();
        }
    }

    /**
     * Helps with the work until it is done; off the main thread, until all is decoded. It does not throw for assets that
     * fail: see {@link #failures()}.
     */
    public void await() {
        engine.guard.enter();
        try {
            List<Entry<?>> open = new ArrayList<>();
            for (Member member : openMembers()) {
                if (member.open) {
                    open.add(member.claim.asset());
                }
            }
            engine.waiter.awaitSettled(open);
        } finally {
            engine.guard.exit();
        }
    }

    /** Takes back the requests that have not ended. Assets that are ready stay in the group. */
    public void cancel() {
        engine.guard.enter();
        try {
            for (Member member : openMembers()) {
                if (member.open) {
                    member.settled(member.claim.asset());
                    engine.lifetimes.withdraw(member.claim);
                }
            }
        } finally {
            engine.guard.exit();
        }
    }

    /** Waits, and then treats each failure as that of a {@code get}. */
    void awaitOrThrow() {
        await();
        engine.checkOpen();
        List<AssetException> failures;
        engine.guard.enter();
        try {
            failures = failuresByPlace();
            for (Member member : members) {
                if (member.failure != null) {
                    engine.lifetimes.withdraw(member.claim);
                }
            }
        } finally {
            engine.guard.exit();
        }
        if (!failures.isEmpty()) {
            throw Failures.together(failures, members.size());
        }
    }

    private List<AssetException> failuresByPlace() {
        Map<Integer, AssetException> byPlace = new TreeMap<>();
        for (Member member : members) {
            if (member.failure != null) {
                byPlace.put(member.place, member.failure);
            }
        }
        return List.copyOf(byPlace.values());
    }

    private List<Member> openMembers() {
        while (firstOpen < members.size() && !members.get(firstOpen).open) {
            firstOpen++;
        }
        return members.subList(firstOpen, members.size());
    }
}
