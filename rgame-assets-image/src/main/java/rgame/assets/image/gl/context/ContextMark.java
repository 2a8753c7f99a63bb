package rgame.assets.image.gl.context;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAX_LOD;
import static org.lwjgl.opengl.GL33C.glDeleteSamplers;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL33C.glGetSamplerParameterfv;
import static org.lwjgl.opengl.GL33C.glIsSampler;
import static org.lwjgl.opengl.GL33C.glSamplerParameterf;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/**
 * Tells whether the context in which some objects were made is still the current one. A new context hands out the same
 * numbers again, so a number alone could name a stranger's object. The mark is a sampler with a value that no other
 * has: it needs no binding, and is shared and lost with the textures beside it.
 */
public final class ContextMark {
    private static final AtomicInteger lastStamp = new AtomicInteger(1 << 20);

    private final Thread thread = Thread.currentThread();
    private final float stamp = lastStamp.incrementAndGet();
    private final float[] found = new float[1];
    private final int sampler;
    private int holders;

    /** Marks the current context, or throws an {@link IllegalStateException} if there is none of version 3.3. */
    public ContextMark() {
        GLCapabilities capabilities = currentCapabilities();
        if (capabilities == null) {
            throw new IllegalStateException("no OpenGL context is current on the thread " + thread.getName()
                    + ". Call glfwMakeContextCurrent and GL.createCapabilities on it first.");
        }
        if (!capabilities.OpenGL33) {
            throw new IllegalStateException("the OpenGL context is older than 3.3. Ask for a 3.3 core profile.");
        }
        sampler = glGenSamplers();
        glSamplerParameterf(sampler, GL_TEXTURE_MAX_LOD, stamp);
    }

    /** LWJGL aborts the JVM on a call from a thread that has no capabilities, so this comes before all others. */
    private static @Nullable GLCapabilities currentCapabilities() {
        GLCapabilities capabilities;
        try {
            capabilities = GL.getCapabilities();
        } catch (IllegalStateException none) {
            return null;
        }
        return capabilities != null && WindowSystem.hasCurrentContext() ? capabilities : null;
    }

    /** Tells whether the marked context, or one that shares its objects, is current. It is safe with none. */
    public boolean isCurrent() {
        GLCapabilities capabilities = currentCapabilities();
        if (capabilities == null || !capabilities.OpenGL33 || !glIsSampler(sampler)) {
            return false;
        }
        glGetSamplerParameterfv(sampler, GL_TEXTURE_MAX_LOD, found);
        return found[0] == stamp;
    }

    /** Tells whether this is the thread that made the mark. */
    public boolean isOnItsThread() {
        return Thread.currentThread() == thread;
    }

    /** Throws an {@link IllegalStateException} on any other thread. */
    public void checkThread() {
        if (!isOnItsThread()) {
            throw new IllegalStateException("OpenGL belongs to the thread " + thread.getName() + ", not to "
                    + Thread.currentThread().getName());
        }
    }

    /** Counts an object of this context, so that the mark lasts as long as they do. */
    public void hold() {
        holders++;
    }

    /** Deletes the mark with its last holder. Its context must be current. Returns whether it is gone. */
    public boolean drop() {
        if (--holders == 0) {
            glDeleteSamplers(sampler);
        }
        return holders == 0;
    }
}
