package rgame.assets.image.gl.context;

import static org.lwjgl.opengl.GL33C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_PACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.GL_PACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL33C.GL_PACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_PACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glPixelStorei;

/**
 * Sets aside the game's settings for moving pixels, so that a transfer means tight rows in client memory. With the
 * game's own it could run past the end of a buffer.
 */
public final class PixelStore {
    private static final int[] UNPACK = {
        GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS
    };
    private static final int[] PACK = {GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS};
    private static final int[] PLAIN = {4, 0, 0, 0};

    private final int[] settings;
    private final int[] values = new int[PLAIN.length];
    private final int target;
    private final int buffer;

    private PixelStore(int[] settings, int target, int binding) {
        this.settings = settings;
        this.target = target;
        this.buffer = glGetInteger(binding);
        for (int i = 0; i < settings.length; i++) {
            values[i] = glGetInteger(settings[i]);
        }
        apply(PLAIN, 0);
    }

    /** Sets aside the settings for uploads. */
    public static PixelStore unpackPlainly() {
        return new PixelStore(UNPACK, GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING);
    }

    /** Sets aside the settings for reading pixels back. */
    public static PixelStore packPlainly() {
        return new PixelStore(PACK, GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING);
    }

    /** Gives the game its settings back. */
    public void restore() {
        apply(values, buffer);
    }

    private void apply(int[] wanted, int wantedBuffer) {
        for (int i = 0; i < settings.length; i++) {
            if (values[i] != PLAIN[i]) {
                glPixelStorei(settings[i], wanted[i]);
            }
        }
        if (buffer != 0) {
            glBindBuffer(target, wantedBuffer);
        }
    }
}
