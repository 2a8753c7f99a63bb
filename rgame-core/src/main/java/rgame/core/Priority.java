package rgame.core;

/** The order of background loads: the highest first, and within one priority first come. Parts follow their parent. */
public enum Priority {
    /** What may be needed later. */
    LOW(0),
    /** The default. */
    NORMAL(1),
    /** What the player is waiting for. */
    HIGH(2);

    final int urgency;

    Priority(int urgency) {
        this.urgency = urgency;
    }
}
