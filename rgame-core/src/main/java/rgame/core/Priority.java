package rgame.core;

/** The order of background loads: the highest first, and within one priority first come. Parts follow their parent. */
public enum Priority {
    /** What may be needed later. */
    LOW,
    /** The default. */
    NORMAL,
    /** What the player is waiting for. */
    HIGH
}
