package rgame.core.internal.graph;

/**
 * A place in a queue. The least comes first.
 *
 * @param urgency higher goes first
 * @param order the request that the work belongs to: within one urgency, first come
 * @param serial tells apart the pieces of one request
 */
record Rank(int urgency, long order, long serial) implements Comparable<Rank> {
    Rank at(int otherUrgency) {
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
