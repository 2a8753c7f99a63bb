package rgame.app.window;

import java.io.IOException;

/** There is no display, or it has no OpenGL 3.3. */
public final class NoWindowException extends IOException {
    private static final long serialVersionUID = 1L;

    NoWindowException(String reason) {
        super("cannot open a window: " + reason);
    }
}
