package rgame.core.internal.files;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Spelling;

/** A path leads outside the mounts, or could mean two files. */
public final class PathException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String suggestion;

    PathException(String problem, String suggestion) {
        super(problem);
        this.suggestion = suggestion;
    }

    static PathException outside(String spelled, @Nullable String target) {
        return new PathException(
                "\"" + spelled + "\" leads outside the mounts",
                target == null
                        ? "Move the file into a mount, and refer to it there."
                        : "Mount " + Spelling.folderOf(target) + ", or move the file into a mount.");
    }

    /** Returns what to do next. */
    public String suggestion() {
        return suggestion;
    }
}
