package rgame.assets.image.gl;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WIDTH;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetTexLevelParameteri;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Filter;
import rgame.assets.image.Mipmaps;
import rgame.assets.image.Texture;

/** A texture of one OpenGL context. */
final class GlTexture implements Texture {
    private final ContextMark context;
    private final int width;
    private final int height;
    private final Filter filter;
    private final Mipmaps mipmaps;
    private final int id;
    private boolean allocated;
    private @Nullable PagedMemory paged;
    private volatile boolean disposed;
    private @Nullable Runnable beforeDisposal;

    GlTexture(ContextMark context, int width, int height, Filter filter, Mipmaps mipmaps) {
        this.context = context;
        this.width = width;
        this.height = height;
        this.filter = filter;
        this.mipmaps = mipmaps;
        this.id = glGenTextures();
        context.hold();
    }

    @Override
    public int id() {
        if (disposed) {
            throw new IllegalStateException("this texture has been freed. Ask its image for texture() each frame.");
        }
        return id;
    }

    ContextMark context() {
        return context;
    }

    boolean hasMipmaps() {
        return mipmaps == Mipmaps.ON;
    }

    /** Lets a canvas draw what it has batched with this texture, should the game release it in mid-frame. */
    void beforeDisposal(@Nullable Runnable action) {
        beforeDisposal = action;
    }

    @Override
    public void reserve(double fraction) {
        checkUsable();
        if (paged == null && !allocated && PagedMemory.helps(width, height, mipmaps)) {
            paged = new PagedMemory(width, height, mipmaps);
        }
        if (paged != null) {
            paged.pageIn(fraction);
        } else if (!allocated) {
            write(0, 0, null);
        }
    }

    @Override
    public void upload(int firstRow, int rows, ByteBuffer rgba) {
        checkUsable();
        if (firstRow < 0 || rows < 1 || rows > height - firstRow || rgba.remaining() != 4L * width * rows) {
            throw new IllegalArgumentException(rgba.remaining() + " bytes are not " + rows + " rows from row "
                    + firstRow + " of a texture of " + width + "x" + height);
        }
        ByteBuffer copy =
                rgba.isDirect() ? null : memAlloc(rgba.remaining()).put(0, rgba, rgba.position(), rgba.remaining());
        try {
            write(firstRow, rows, copy == null ? rgba : copy);
        } finally {
            memFree(copy);
        }
    }

    private void checkUsable() {
        context.checkThread();
        if (disposed || !context.isCurrent()) {
            throw new IllegalStateException("the texture is freed, or its OpenGL context is no longer current");
        }
    }

    /** Allocates the texture unless that is done, and writes the rows if there are any. */
    private void write(int firstRow, int rows, @Nullable ByteBuffer rgba) {
        int bound = glGetInteger(GL_TEXTURE_BINDING_2D);
        PixelStore store = PixelStore.unpackPlainly();
        try {
            glBindTexture(GL_TEXTURE_2D, id);
            if (!allocated) {
                allocate();
            }
            if (rgba != null) {
                glTexSubImage2D(GL_TEXTURE_2D, 0, 0, firstRow, width, rows, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
            }
            if (firstRow + rows == height && hasMipmaps()) {
                glGenerateMipmap(GL_TEXTURE_2D);
            }
        } finally {
            glBindTexture(GL_TEXTURE_2D, bound);
            store.restore();
        }
    }

    private void allocate() {
        int magnified = filter == Filter.LINEAR ? GL_LINEAR : GL_NEAREST;
        // The filter comes first, as drivers go by it in deciding whether to reserve room for mipmaps.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, hasMipmaps() ? GL_LINEAR_MIPMAP_LINEAR : magnified);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnified);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        freePaged();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        // Not glGetError, which would take the game's own errors from it.
        if (glGetTexLevelParameteri(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH) != width) {
            throw new IllegalStateException("the graphics device has no room for a texture of " + width + "x" + height);
        }
        allocated = true;
    }

    private void freePaged() {
        if (paged != null) {
            paged.free();
            paged = null;
        }
    }

    /** A texture whose context is gone went with it, and its number may now be another's. */
    @Override
    public void dispose() {
        context.checkThread();
        freePaged();
        if (!disposed && context.isCurrent()) {
            if (beforeDisposal != null) {
                beforeDisposal.run();
            }
            glDeleteTextures(id);
            context.drop();
        }
        disposed = true;
    }
}
