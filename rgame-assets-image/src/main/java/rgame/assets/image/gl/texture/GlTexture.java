package rgame.assets.image.gl.texture;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WIDTH;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glGetTexLevelParameteri;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Filter;
import rgame.assets.image.Mipmaps;
import rgame.assets.image.Texture;
import rgame.assets.image.gl.context.ContextMark;
import rgame.assets.image.pixels.NativeMemory;

/** A texture of one OpenGL context. */
public final class GlTexture implements Texture {
    /** Asking whether there was room waits for the driver, and one that lacks room for so few pixels is lost anyway. */
    private static final int PIXELS_TAKEN_ON_TRUST = 256 * 256;

    private final ContextMark context;
    private final TextureRun run;
    private final int width;
    private final int height;
    private final Filter filter;
    private final Mipmaps mipmaps;
    private final int id;
    private boolean allocated;
    private volatile boolean disposed;
    private @Nullable Runnable beforeChange;

    /** The run is that of the context's thread. */
    public GlTexture(ContextMark context, TextureRun run, int width, int height, Filter filter, Mipmaps mipmaps) {
        this.context = context;
        this.run = run;
        this.width = width;
        this.height = height;
        this.filter = filter;
        this.mipmaps = mipmaps;
        this.id = run.newName();
        context.hold();
    }

    @Override
    public int id() {
        if (disposed) {
            throw new IllegalStateException("this texture has been freed. Ask its image for texture() each frame.");
        }
        return id;
    }

    public ContextMark context() {
        return context;
    }

    public boolean hasMipmaps() {
        return mipmaps == Mipmaps.ON;
    }

    /** Lets a canvas draw what it has batched with this texture, should that be written or released in mid-frame. */
    public void beforeChange(@Nullable Runnable action) {
        beforeChange = action;
    }

    @Override
    public void upload(int firstRow, int rows, ByteBuffer rgba) {
        context.checkThread();
        if (disposed || !run.isCurrent(context)) {
            throw new IllegalStateException("the texture is freed, or its OpenGL context is no longer current");
        }
        if (firstRow < 0 || rows < 1 || rows > height - firstRow || rgba.remaining() != 4L * width * rows) {
            throw new IllegalArgumentException(rgba.remaining() + " bytes are not " + rows + " rows from row "
                    + firstRow + " of a texture of " + width + "x" + height);
        }
        announceChange();
        run.begin();
        try (NativeMemory copy = rgba.isDirect() ? null : NativeMemory.copyOf(rgba)) {
            write(firstRow, rows, copy == null ? rgba : copy.buffer());
        } finally {
            run.end();
        }
    }

    private void announceChange() {
        if (beforeChange != null) {
            run.restoreGameState();
            beforeChange.run();
        }
    }

    private void write(int firstRow, int rows, ByteBuffer rgba) {
        run.bind(id);
        if (!allocated) {
            allocate();
        }
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, firstRow, width, rows, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
        if (firstRow + rows == height && hasMipmaps()) {
            glGenerateMipmap(GL_TEXTURE_2D);
        }
    }

    private void allocate() {
        int magnified = filter == Filter.LINEAR ? GL_LINEAR : GL_NEAREST;
        // The filter comes first, as drivers go by it in deciding whether to reserve room for mipmaps.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, hasMipmaps() ? GL_LINEAR_MIPMAP_LINEAR : magnified);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnified);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        // Not glGetError, which would take the game's own errors from it.
        if ((long) width * height > PIXELS_TAKEN_ON_TRUST
                && glGetTexLevelParameteri(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH) != width) {
            throw new IllegalStateException("the graphics device has no room for a texture of " + width + "x" + height);
        }
        allocated = true;
    }

    /** A texture whose context is gone went with it, and its number may now be another's. */
    @Override
    public void dispose() {
        context.checkThread();
        if (!disposed && run.isCurrent(context)) {
            announceChange();
            run.begin();
            run.delete(id, context);
            run.end();
        }
        disposed = true;
    }
}
