package rgame.core.internal.graph;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.graph.Ownership.Claim;

/** The manifests whose members are not all known yet. */
final class Requests {
    private final Ownership<Entry<?>> ownership;
    private final Attempts attempts;
    private final Lifetimes lifetimes;
    private final Agenda agenda;
    private final Set<Request> lookingUp = new LinkedHashSet<>();
    private final Set<Request> unclaimed = new LinkedHashSet<>();

    Requests(Ownership<Entry<?>> ownership, Attempts attempts, Lifetimes lifetimes, Agenda agenda) {
        this.ownership = ownership;
        this.attempts = attempts;
        this.lifetimes = lifetimes;
        this.agenda = agenda;
    }

    /** A caller that is blocked on the request looks it up itself. */
    Request begin(Object owner, int urgency, Consumer<Request> lookup) {
        Request request = new Request(owner, urgency, attempts.nextOrder(), lookup);
        lookingUp.add(request);
        if (urgency != Urgency.BLOCKING) {
            unclaimed.add(request);
        }
        return request;
    }

    List<Request> lookingUp() {
        return List.copyOf(lookingUp);
    }

    @Nullable
    Request nextUnclaimed() {
        return unclaimed.isEmpty() ? null : unclaimed.iterator().next();
    }

    boolean claim(Request request) {
        return unclaimed.remove(request);
    }

    boolean join(Request request, Entry<?> entry) {
        // Two spellings of one file count once.
        if (request.isLookingUp() && !request.has(entry)) {
            Claim<Entry<?>> claim = lifetimes.own(request.owner(), entry);
            attempts.request(entry, request.urgency(), request.nextOrder());
            request.add(claim);
        }
        return request.isLookingUp();
    }

    void endLookup(Request request) {
        if (lookingUp.remove(request)) {
            unclaimed.remove(request);
            request.endLookup();
            release(request);
            agenda.noteMove();
        }
    }

    void cancel(Request request) {
        endLookup(request);
        request.cancel().forEach(lifetimes::withdraw);
    }

    /**
     * A game asks for the next level and then releases the last. What the two share must stay, and that is not known before
     * the lookup ends. Until then each manifest that is being looked up keeps whatever is released.
     */
    void release(Object owner) {
        for (Request request : lookingUp()) {
            if (request.owner().equals(owner)) {
                endLookup(request);
            }
        }
        for (Request request : lookingUp) {
            for (Entry<?> entry : ownership.heldBy(owner)) {
                lifetimes.hold(request, entry);
            }
        }
        lifetimes.release(owner);
    }

    void endAllLookups() {
        for (Request request : lookingUp()) {
            endLookup(request);
        }
    }
}
