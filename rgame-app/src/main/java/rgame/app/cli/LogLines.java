package rgame.app.cli;

import com.google.auto.service.AutoService;
import java.io.PrintWriter;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Turns what the manager and the loaders log into plain lines, with no dates and no stack traces. */
@AutoService(System.LoggerFinder.class)
public final class LogLines extends System.LoggerFinder {
    private static volatile @Nullable BiConsumer<Level, String> listener;
    private static volatile @Nullable PrintWriter printer;

    /** Prints messages there from now on. */
    public static void printTo(PrintWriter err) {
        printer = err;
        listener = null;
    }

    /** Hands messages, from any thread, to a command that reports them in its own way. */
    public static void divertTo(BiConsumer<Level, String> command) {
        listener = command;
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
            return level.getSeverity() >= Level.INFO.getSeverity();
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
            BiConsumer<Level, String> command = listener;
            if (command != null) {
                command.accept(level, message);
                return;
            }
            PrintWriter err = printer;
            (err == null ? Terminal.standardError() : err)
                    .println((level == Level.INFO ? "note: " : "warning: ") + Terminal.lines(message));
        }
    }
}
