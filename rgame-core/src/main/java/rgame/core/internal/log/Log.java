package rgame.core.internal.log;

import java.lang.System.Logger.Level;
import rgame.core.internal.spelling.Printable;

/** The manager's log. Logging starts up only once there is something to say. */
public final class Log {
    private Log() {}

    public static void info(String message) {
        System.getLogger("rgame.core").log(Level.INFO, Printable.of(message));
    }

    public static void warn(String message) {
        System.getLogger("rgame.core").log(Level.WARNING, Printable.of(message));
    }

    public static void warn(String message, Throwable thrown) {
        System.getLogger("rgame.core").log(Level.WARNING, Printable.of(message), thrown);
    }

    /** Runs outside code whose failure must harm nothing else. */
    public static void ifThrows(String message, Runnable action) {
        try {
            action.run();
        } catch (Throwable thrown) {
            warn(message, thrown);
        }
    }
}
