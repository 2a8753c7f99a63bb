package rgame.app.cli;

import com.google.auto.service.AutoService;
import java.io.PrintWriter;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** Turns what the manager and the loaders log into plain lines, with no dates and no stack traces. */
@AutoService(System.LoggerFinder.class)
public final class LogLines extends System.LoggerFinder {
    private static volatile boolean managerIsMuted;
    private static volatile @Nullable PrintWriter printer;

    /** Prints messages there from now on. */
    public static void printTo(PrintWriter err) {
        printer = err;
        managerIsMuted = false;
    }

    /** Drops the manager's own messages, while a command reports the same things in its own way. */
    public static void muteManager(boolean muted) {
        managerIsMuted = muted;
    }

    @Override
    public Logger getLogger(String name, Module module) {
        return new Lines(name);
    }

    private record Lines(String name) implements Logger {
        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isLoggable(Level level) {
            return level.getSeverity() >= Level.INFO.getSeverity() && !(managerIsMuted && name.equals("rgame.core"));
        }

        @Override
        public void log(Level level, @Nullable ResourceBundle bundle, String message, @Nullable Throwable thrown) {
            write(level, thrown == null ? message : message + " (" + thrown + ")");
        }

        @Override
        public void log(Level level, @Nullable ResourceBundle bundle, String format, Object @Nullable ... values) {
            boolean plain = values == null || values.length == 0;
            write(level, plain ? format : new MessageFormat(format, Locale.ROOT).format(values));
        }

        private void write(Level level, String message) {
            if (!isLoggable(level)) {
                return;
            }
            PrintWriter err = printer;
            (err == null ? Terminal.standardError() : err)
                    .println((level == Level.INFO ? "note: " : "warning: ") + Terminal.lines(message));
        }
    }
}
