package rgame.core.internal.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.internal.graph.Ownership.Claim;

/**
 * A manifest that a group has asked for. It is first looked up, which finds its members one by one. Each member then
 * ends once: ready, failed or cancelled.
 */
public final class Request {
    private static final class Member {
        final Claim<Entry<?>> claim;
        boolean open = true;

        @Nullable
        AssetException failure;

        Member(Claim<Entry<?>> claim) {
            this.claim = claim;
        }
    }

    private final Object owner;
    private final int urgency;
    private final long order;
    private final Consumer<Request> lookup;
    private final Map<Entry<?>, Member> members = new LinkedHashMap<>();
    private @Nullable ByteCount bytes;
    private final List<AssetException> refusedLines = new ArrayList<>();
    private boolean lookingUp = true;
    private int open;

    Request(Object owner, int urgency, long order, Consumer<Request> lookup) {
        this.owner = owner;
        this.urgency = urgency;
        this.order = order;
        this.lookup = lookup;
    }

    /** Finds the members. It reads folders, so the thread that has claimed it calls this outside the lock. */
    public void lookUp() {
        lookup.accept(this);
    }

    public boolean isLookingUp() {
        return lookingUp;
    }

    public boolean isDone() {
        return !lookingUp && open == 0;
    }

    public int size() {
        return members.size() + refusedLines.size();
    }

    /** Returns a number that never falls, and is 1 exactly when all is done. */
    public double fraction() {
        if (lookingUp || open == 0) {
            return lookingUp ? 0 : 1;
        }
        if (bytes == null) {
            bytes = new ByteCount(members.keySet());
        }
        return bytes.fraction();
    }

    /** Returns the errors so far, in the manifest's order, and then those of globs that were refused. */
    public List<AssetException> failures() {
        List<AssetException> failures = new ArrayList<>();
        for (Member member : members.values()) {
            if (member.failure != null) {
                failures.add(member.failure);
            }
        }
        failures.addAll(refusedLines);
        return List.copyOf(failures);
    }

    /** Returns the members that have not ended. */
    public List<Entry<?>> openMembers() {
        List<Entry<?>> entries = new ArrayList<>(open);
        for (Member member : members.values()) {
            if (member.open) {
                entries.add(member.claim.asset());
            }
        }
        return entries;
    }

    public Object owner() {
        return owner;
    }

    int urgency() {
        return urgency;
    }

    long nextOrder() {
        return order + members.size();
    }

    boolean has(Entry<?> entry) {
        return members.containsKey(entry);
    }

    void add(Claim<Entry<?>> claim) {
        Entry<?> entry = claim.asset();
        Member member = new Member(claim);
        members.put(entry, member);
        member.open = !entry.isReady();
        if (member.open) {
            open++;
            entry.listen(() -> settle(member));
        }
    }

    void refuseLine(AssetException error) {
        if (lookingUp) {
            refusedLines.add(error);
        }
    }

    void endLookup() {
        lookingUp = false;
    }

    /** Ends the open members, and returns their claims. */
    List<Claim<Entry<?>>> cancel() {
        List<Claim<Entry<?>>> claims = new ArrayList<>();
        for (Member member : members.values()) {
            if (member.open) {
                settle(member);
                claims.add(member.claim);
            }
        }
        return claims;
    }

    List<Claim<Entry<?>>> failedClaims() {
        List<Claim<Entry<?>>> claims = new ArrayList<>();
        for (Member member : members.values()) {
            if (member.failure != null) {
                claims.add(member.claim);
            }
        }
        return claims;
    }

    private void settle(Member member) {
        if (member.open) {
            member.open = false;
            member.failure = member.claim.asset().failure();
            open--;
        }
    }
}
