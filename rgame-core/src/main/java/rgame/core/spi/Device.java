package rgame.core.spi;

/**
 * Something that main-thread work is done on, and that gains from hearing where a run of such work begins and ends. An
 * OpenGL device sets the game's state aside once for a run, not once for each step.
 *
 * <p>Work names its device through {@link LoadContext#onMainThread(Device, Runnable)} and
 * {@link LoadContext#onDispose(Device, Runnable)}. Within a run the main thread does nothing else: the run ends before any
 * other step, callback or loader, and before the manager returns to the game. Runs never nest.
 */
public interface Device {
    /** Is called before the first piece of work. If it throws, that piece fails unrun and no run has begun. */
    default void beginRun() {}

    /** Is called after the last piece of work, also if that threw. */
    default void endRun() {}
}
