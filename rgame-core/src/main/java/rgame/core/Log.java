package rgame.core;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;

/** The manager's logger. It has a class of its own so that logging starts up only once there is something to say. */
final class Log {
    private static final Logger LOGGER = System.getLogger("rgame.core");

    private Log() {}

    static void info(String message) {
        LOGGER.log(Level.INFO, AssetException.printable(message));
    }

    static void warn(String message) {
        LOGGER.log(Level.WARNING, AssetException.printable(message));
    }

    static void warn(String message, Throwable thrown) {
        LOGGER.log(Level.WARNING, AssetException.printable(message), thrown);
    }
}
