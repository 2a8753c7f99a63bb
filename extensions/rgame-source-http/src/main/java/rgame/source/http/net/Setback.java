package rgame.source.http.net;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A failure that may not happen again, so that another try is worth it. */
public final class Setback extends IOException {
    private static final long serialVersionUID = 1L;

    private final boolean unanswered;

    /** For an answer that was of no use. */
    public Setback(String problem) {
        this(problem, false, null);
    }

    Setback(String problem, boolean unanswered, @Nullable Throwable cause) {
        super(problem, cause);
        this.unanswered = unanswered;
    }

    /** Tells whether the host said nothing at all, as with no network. */
    boolean isUnanswered() {
        return unanswered;
    }
}
