package rgame.core.internal.log;

import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/** A span of work on one asset. No event class is loaded until Flight Recorder runs, since that would start it up. */
public final class Recording {
    private static final boolean AVAILABLE =
            ModuleLayer.boot().findModule("jdk.jfr").isPresent();

    /** A span that records nothing. */
    public static final Recording NONE = new Recording(null);

    private final @Nullable Object event;

    private Recording(@Nullable Object event) {
        this.event = event;
    }

    /** Begins the run of a loader. */
    public static Recording ofLoad() {
        return isOn() ? new Recording(Events.beginLoad()) : NONE;
    }

    /** Begins a main-thread step. */
    public static Recording ofUpload() {
        return isOn() ? new Recording(Events.beginUpload()) : NONE;
    }

    /** Begins a reload, which ends when the new value is shown. */
    public static Recording ofReload() {
        return isOn() ? new Recording(Events.beginReload()) : NONE;
    }

    /** Ends the span. */
    public void end(Class<?> type, String path, long bytes, @Nullable Throwable failure) {
        if (event != null) {
            Events.commit(event, type, path, bytes, failure);
        }
    }

    private static boolean isOn() {
        return AVAILABLE && FlightRecorder.isInitialized();
    }
}
