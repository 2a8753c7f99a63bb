package rgame.core.internal.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Who owns which asset. An owner is anything: a group, a lease, or another asset. Whatever takes ownership away returns
 * the assets left with no owner, parents before their parts, and costs those plus the claims it removes. Not
 * thread-safe.
 *
 * @param <A> the assets
 */
public final class Ownership<A> {
    /** An owner's hold on one asset. It counts how often the owner asked, so that one ask can be taken back. */
    public static final class Claim<A> {
        private final Object owner;
        private final A asset;
        private long asks;

        // The claims on one asset form a ring, since a set for each asset would weigh more than the asset's record.
        private Claim<A> previous = this;
        private Claim<A> next = this;

        private Claim(Object owner, A asset) {
            this.owner = owner;
            this.asset = asset;
        }

        /** Returns what is held. */
        public A asset() {
            return asset;
        }

        /** Tells whether it has been neither released nor withdrawn. */
        public boolean holds() {
            return asks > 0;
        }
    }

    private final Map<Object, Map<A, Claim<A>>> claimsByOwner = new HashMap<>();
    private final Map<A, Claim<A>> firstClaims = new HashMap<>();

    /** Makes the owner hold the asset. */
    public Claim<A> add(Object owner, A asset) {
        Map<A, Claim<A>> claims = claimsByOwner.get(owner);
        if (claims == null) {
            claims = new LinkedHashMap<>();
            claimsByOwner.put(owner, claims);
        }
        Claim<A> claim = claims.get(asset);
        if (claim == null) {
            claim = new Claim<>(owner, asset);
            claims.put(asset, claim);
            Claim<A> first = firstClaims.putIfAbsent(asset, claim);
            if (first != null) {
                claim.previous = first.previous;
                claim.next = first;
                first.previous.next = claim;
                first.previous = claim;
            }
        }
        claim.asks++;
        return claim;
    }

    /** Takes back one {@link #add}. The owner keeps the asset if it asked another time too. */
    public List<A> withdraw(Claim<A> claim) {
        return claim.holds() && --claim.asks == 0 ? release(claim.owner, claim.asset) : List.of();
    }

    /** Ends one owner's hold on one asset. */
    public List<A> release(Object owner, A asset) {
        Map<A, Claim<A>> claims = claimsByOwner.get(owner);
        Claim<A> claim = claims == null ? null : claims.remove(asset);
        if (claims == null || claim == null) {
            return List.of();
        }
        if (claims.isEmpty()) {
            claimsByOwner.remove(owner);
        }
        return cascade(new ArrayDeque<>(List.of(claim)));
    }

    /** Ends all of an owner's holds. */
    public List<A> release(Object owner) {
        Map<A, Claim<A>> claims = claimsByOwner.remove(owner);
        return claims == null ? List.of() : cascade(new ArrayDeque<>(claims.values()));
    }

    /** Returns what an owner holds, as a view. */
    public Set<A> heldBy(Object owner) {
        return claimsByOwner.getOrDefault(owner, Collections.emptyMap()).keySet();
    }

    /** Returns who holds an asset, the earliest first. */
    public List<Object> ownersOf(A asset) {
        List<Object> owners = new ArrayList<>();
        Claim<A> first = firstClaims.get(asset);
        for (Claim<A> claim = first; claim != null; claim = claim.next.equals(first) ? null : claim.next) {
            owners.add(claim.owner);
        }
        return owners;
    }

    /** Returns an asset and all that it holds, however indirectly. */
    public Set<A> reachedFrom(A asset) {
        Set<A> reached = new LinkedHashSet<>(List.of(asset));
        Deque<A> unvisited = new ArrayDeque<>(reached);
        while (!unvisited.isEmpty()) {
            heldBy(unvisited.remove()).stream().filter(reached::add).forEach(unvisited::add);
        }
        return reached;
    }

    /** Returns a shortest chain from one asset to another in which each holds the next, or none. */
    public List<A> chain(A from, A to) {
        if (!from.equals(to) && !claimsByOwner.containsKey(from)) {
            return List.of();
        }
        Map<A, A> cameFrom = new HashMap<>(Map.of(from, from));
        Deque<A> frontier = new ArrayDeque<>();
        frontier.add(from);
        while (!frontier.isEmpty() && !cameFrom.containsKey(to)) {
            A parent = frontier.remove();
            for (A part : heldBy(parent)) {
                if (cameFrom.putIfAbsent(part, parent) == null) {
                    frontier.add(part);
                }
            }
        }
        List<A> chain = new ArrayList<>();
        for (A step = cameFrom.containsKey(to) ? to : null; step != null; ) {
            chain.add(step);
            step = step.equals(from) ? null : cameFrom.get(step);
        }
        Collections.reverse(chain);
        return chain;
    }

    private List<A> cascade(Deque<Claim<A>> ending) {
        List<A> orphans = new ArrayList<>();
        while (!ending.isEmpty()) {
            Claim<A> claim = ending.remove();
            claim.asks = 0;
            if (!claim.next.equals(claim)) {
                claim.previous.next = claim.next;
                claim.next.previous = claim.previous;
                firstClaims.replace(claim.asset, claim, claim.next);
                claim.previous = claim;
                claim.next = claim;
            } else {
                firstClaims.remove(claim.asset);
                orphans.add(claim.asset);
                Map<A, Claim<A>> parts = claimsByOwner.remove(claim.asset);
                if (parts != null) {
                    ending.addAll(parts.values());
                }
            }
        }
        return orphans;
    }
}
