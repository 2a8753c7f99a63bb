package rgame.assets.image.gl;

import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.Filter;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Mipmaps;
import rgame.assets.image.Texture;
import rgame.assets.image.gl.context.ContextMark;
import rgame.assets.image.gl.texture.GlTexture;
import rgame.assets.image.gl.texture.TextureRun;

/**
 * Uploads images as {@code GL_RGBA8} textures with straight alpha, to the OpenGL 3.3 context that is current on the
 * manager's main thread. It leaves bindings and pixel-store settings as they were, and needs no closing. After a lost
 * context, make the new one current and call {@code evictAll(Image.class)}.
 */
@SuppressWarnings("ThreadLocalUsage") // A device may serve several managers, each on its own thread.
public final class OpenGlDevice implements GraphicsDevice {
    private final ThreadLocal<TextureRun> runs = ThreadLocal.withInitial(TextureRun::new);
    private @Nullable ContextMark context;
    private int largestSide;

    /** Creates one. It touches OpenGL only when the first image is uploaded. */
    public OpenGlDevice() {}

    @Override
    public void beginRun() {
        runs.get().begin();
    }

    @Override
    public void endRun() {
        runs.get().end();
    }

    @Override
    public synchronized Texture createTexture(int width, int height, Filter filter, Mipmaps mipmaps) {
        TextureRun run = runs.get();
        if (context == null || !run.isCurrent(context)) {
            context = new ContextMark();
            largestSide = glGetInteger(GL_MAX_TEXTURE_SIZE);
        }
        if (width < 1 || height < 1 || width > largestSide || height > largestSide) {
            throw new IllegalArgumentException("an image of " + width + "x" + height + " does not fit this graphics"
                    + " device, whose largest texture is " + largestSide + "x" + largestSide + ". Cut it into pieces.");
        }
        return new GlTexture(context, run, width, height, filter, mipmaps);
    }
}
