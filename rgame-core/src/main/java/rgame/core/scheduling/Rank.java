package rgame.core.scheduling;

/**
 * A place in a queue. The least comes first.
 *
 * @param urgency higher goes first
 * @param order the request that the work belongs to: within one urgency, first come
 * @param serial tells apart the pieces of one request
 */
public record Rank(int urgency, long order, long serial) implements Comparable<Rank> {
    /** The urgency of work that a thread is blocked on. */
    public static final int BLOCKING = Integer.MAX_VALUE;

    /** Returns the same place at another urgency. */
    public Rank at(int otherUrgency) {
        return new Rank(otherUrgency, order, serial);
    }

    @Override
    public int compareTo(Rank other) {
        if (urgency != other.urgency) {
            return Integer.compare(other.urgency, urgency);
        }
        return order != other.order ? Long.compare(order, other.order) : Long.compare(serial, other.serial);
    }
}
