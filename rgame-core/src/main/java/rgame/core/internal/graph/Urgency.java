package rgame.core.internal.graph;

import rgame.core.Priority;

/** How soon a load is needed, as a number: those of the priorities, and above them all that of a blocked thread. */
public final class Urgency {
    public static final int BLOCKING = Integer.MAX_VALUE;

    private Urgency() {}

    /** Returns the priority that comes nearest. */
    public static Priority priorityOf(int urgency) {
        return urgency >= of(Priority.HIGH)
                ? Priority.HIGH
                : urgency == of(Priority.LOW) ? Priority.LOW : Priority.NORMAL;
    }

    public static int of(Priority priority) {
        return switch (priority) {
            case LOW -> 0;
            case NORMAL -> 1;
            case HIGH -> 2;
        };
    }
}
