package rgame.assets.model.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_IMAGE_HEIGHT;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_IMAGES;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SWAP_BYTES;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ARRAY_BINDING;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glIsBuffer;
import static org.lwjgl.opengl.GL33C.glIsTexture;
import static org.lwjgl.opengl.GL33C.glIsVertexArray;
import static org.lwjgl.opengl.GL33C.glPixelStorei;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.gl.context.ContextMark;
import rgame.assets.image.gl.context.PixelStore;
import rgame.assets.model.common.Steps;

/**
 * A run of uploads. It sets aside each piece of the game's state when an upload first needs it, and puts all back at its end.
 * A run that only frees things touches none, and needs no context.
 */
final class Run {
    private static final int[] UNPACK_OF_VOLUMES = {GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES, GL_UNPACK_SWAP_BYTES
    };

    private final Deque<Runnable> restorers = new ArrayDeque<>();
    private final Set<Integer> savedBindings = new HashSet<>();
    private @Nullable ContextMark context;
    private boolean contextChecked;
    private boolean unpacksPlainly;
    private ByteBuffer staging = ByteBuffer.allocateDirect(0);

    void begin() {
        contextChecked = false;
    }

    void end() {
        while (!restorers.isEmpty()) {
            restorers.pop().run();
        }
        savedBindings.clear();
        unpacksPlainly = false;
        contextChecked = false;
    }

    /** Returns the mark of the current context, on which a new object is about to be made. */
    ContextMark holdContext() {
        if (context == null || !isCurrent(context)) {
            context = new ContextMark();
            contextChecked = true;
        }
        context.hold();
        return context;
    }

    /** Lets go of the mark of an object that has been deleted. */
    void dropContext(ContextMark mark) {
        if (mark.drop() && mark.equals(context)) {
            context = null;
        }
    }

    /** Tells whether objects of a context can be used. The driver is asked once in a run. */
    boolean isCurrent(ContextMark mark) {
        mark.checkThread();
        if (!mark.equals(context)) {
            return mark.isCurrent();
        }
        contextChecked = contextChecked || mark.isCurrent();
        return contextChecked;
    }

    void bindBuffer(int buffer) {
        if (savedBindings.add(GL_ARRAY_BUFFER_BINDING)) {
            int bound = glGetInteger(GL_ARRAY_BUFFER_BINDING);
            restorers.push(() -> glBindBuffer(GL_ARRAY_BUFFER, glIsBuffer(bound) ? bound : 0));
        }
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
    }

    void bindVertexArray(int vertexArray) {
        if (savedBindings.add(GL_VERTEX_ARRAY_BINDING)) {
            int bound = glGetInteger(GL_VERTEX_ARRAY_BINDING);
            restorers.push(() -> glBindVertexArray(glIsVertexArray(bound) ? bound : 0));
        }
        glBindVertexArray(vertexArray);
    }

    /** Binds a texture, and sees to it that texels are read as tight rows from client memory. */
    void bindTexture(GlTexture.Target target, int texture) {
        if (savedBindings.add(target.binding())) {
            int bound = glGetInteger(target.binding());
            restorers.push(() -> glBindTexture(target.code(), glIsTexture(bound) ? bound : 0));
        }
        glBindTexture(target.code(), texture);
        if (!unpacksPlainly) {
            unpacksPlainly = true;
            restorers.push(PixelStore.unpackPlainly()::restore);
            setPixelStore(GL_UNPACK_ALIGNMENT, 1);
            for (int setting : UNPACK_OF_VOLUMES) {
                setPixelStore(setting, 0);
            }
        }
    }

    private void setPixelStore(int setting, int value) {
        int before = glGetInteger(setting);
        if (before != value) {
            glPixelStorei(setting, value);
            restorers.push(() -> glPixelStorei(setting, before));
        }
    }

    /** Returns bytes in memory that the driver can read. They serve until the next call. */
    ByteBuffer staged(ByteBuffer bytes) {
        if (bytes.isDirect()) {
            return bytes;
        }
        if (staging.capacity() < bytes.remaining()) {
            staging = ByteBuffer.allocateDirect(Math.max(Steps.BYTES, bytes.remaining()));
        }
        return staging.limit(bytes.remaining()).put(0, bytes, bytes.position(), bytes.remaining());
    }
}
