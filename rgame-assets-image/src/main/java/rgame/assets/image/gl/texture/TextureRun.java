package rgame.assets.image.gl.texture;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.gl.context.ContextMark;
import rgame.assets.image.gl.context.PixelStore;

/**
 * One thread's run of work on textures. Each question to OpenGL may wait for the driver, so a run checks the context and
 * sets the game's state aside once, when first needed, takes names in batches, and deletes its textures together at the
 * end. A call that comes outside the manager's runs is a run of its own.
 */
public final class TextureRun {
    private static final int MOST_NAMES = 64;

    private int depth;
    private @Nullable ContextMark knownCurrent;
    private @Nullable PixelStore gameStore;
    private int gameTexture;
    private int[] doomed = new int[16];
    private int doomedCount;
    private int[] names = {};
    private int namesLeft;

    public void begin() {
        depth++;
    }

    public void end() {
        if (--depth > 0) {
            return;
        }
        knownCurrent = null;
        restoreGameState();
        while (namesLeft > 0) {
            doom(names[names.length - namesLeft--]);
        }
        names = new int[0];
        if (doomedCount > 0) {
            glDeleteTextures(Arrays.copyOf(doomed, doomedCount));
            doomedCount = 0;
        }
    }

    public boolean isCurrent(ContextMark context) {
        if (context != knownCurrent && !(context.isOnItsThread() && context.isCurrent())) {
            return false;
        }
        knownCurrent = depth > 0 ? context : null;
        return true;
    }

    /** Returns a name for a new texture. Batches double, so that a short run has few to give back. */
    int newName() {
        if (depth == 0) {
            return glGenTextures();
        }
        if (namesLeft == 0) {
            names = new int[Math.min(2 * names.length + 1, MOST_NAMES)];
            glGenTextures(names);
            namesLeft = names.length;
        }
        return names[names.length - namesLeft--];
    }

    /** Binds a texture for a plain upload. */
    void bind(int texture) {
        if (gameStore == null) {
            gameTexture = glGetInteger(GL_TEXTURE_BINDING_2D);
            gameStore = PixelStore.unpackPlainly();
        }
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    void restoreGameState() {
        if (gameStore != null) {
            glBindTexture(GL_TEXTURE_2D, gameTexture);
            gameStore.restore();
            gameStore = null;
        }
    }

    void delete(int texture, ContextMark context) {
        doom(texture);
        if (context.drop()) {
            knownCurrent = null;
        }
    }

    private void doom(int texture) {
        if (doomedCount == doomed.length) {
            doomed = Arrays.copyOf(doomed, 2 * doomedCount);
        }
        doomed[doomedCount++] = texture;
    }
}
