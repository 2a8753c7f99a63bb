package rgame.app.cli;

import java.io.PrintWriter;

/** A bar on one line of a terminal. It prints nothing where nobody watches, as into a pipe or a log. One thread. */
public final class Progress implements AutoCloseable {
    private static final int BAR_WIDTH = 30;
    private static final long NANOS_BETWEEN_DRAWS = 100_000_000;

    private final PrintWriter err;
    private final String activity;
    private final boolean watched = Terminal.isWatched();
    private long drawnAt = System.nanoTime() - NANOS_BETWEEN_DRAWS;
    private int drawnWidth;

    /** Creates one for an activity, such as {@code "Packing"}. */
    public Progress(PrintWriter err, String activity) {
        this.err = err;
        this.activity = activity;
    }

    /** Says how far the work has come. */
    public void show(int done, int total) {
        if (watched && total > 0 && System.nanoTime() - drawnAt >= NANOS_BETWEEN_DRAWS) {
            int filled = (int) ((long) BAR_WIDTH * done / total);
            String line =
                    activity + " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + done + "/" + total;
            err.print("\r" + line);
            err.flush();
            drawnWidth = line.length();
            drawnAt = System.nanoTime();
        }
    }

    /** Wipes the bar. */
    @Override
    public void close() {
        if (drawnWidth > 0) {
            err.print("\r" + " ".repeat(drawnWidth) + "\r");
            err.flush();
        }
    }
}
