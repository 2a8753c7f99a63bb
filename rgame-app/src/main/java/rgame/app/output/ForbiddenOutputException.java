package rgame.app.output;

import java.io.IOException;

/** An output that no command may write, whatever is there now. It is wrong usage. */
public final class ForbiddenOutputException extends IOException {
    private static final long serialVersionUID = 1;

    ForbiddenOutputException(String message) {
        super(message);
    }
}
