package rgame.core.internal.graph;

/**
 * Something that the floors above must act on, once they have left the lock.
 *
 * @param kind what has happened
 * @param load to which load
 */
public record Event(Kind kind, Load load) {
    /** What can happen to a load. */
    public enum Kind {
        /** Nobody uses its value any more: run its dispose actions. */
        ABANDONED,
        /** It has failed, and no caller is there to catch that. */
        FAILED,
        /** Its value is shown after an earlier load had failed. */
        HEALED,
        /** It is a reload, and its batch is shown, with it or without. */
        SWAPPED,
        /** Its value has got another owner, and no file was read for that. */
        REUSED
    }
}
