package rgame.core.path;

import java.io.IOException;

/** A path leads outside the mounts, or could mean two files. */
public final class PathException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String suggestion;

    PathException(String problem, String suggestion) {
        super(problem);
        this.suggestion = suggestion;
    }

    /** Returns what to do next. */
    public String suggestion() {
        return suggestion;
    }
}
