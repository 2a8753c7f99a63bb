package rgame.assets.model.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glBufferSubData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glGetBufferParameteri;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.opengl.GL33C;
import rgame.assets.model.ModelDevice;

/** A buffer of vertices and indices. */
final class GlBuffer extends GlObject implements ModelDevice.Buffer {
    private final int size;

    GlBuffer(Run run, int size) {
        super(run, GL33C::glGenBuffers);
        this.size = size;
        run.bindBuffer(id());
        glBufferData(GL_ARRAY_BUFFER, size, GL_STATIC_DRAW);
        // Not glGetError, which would take the game's own errors from it.
        if (glGetBufferParameteri(GL_ARRAY_BUFFER, GL_BUFFER_SIZE) != size) {
            dispose();
            throw new IllegalStateException("the graphics device has no room for " + size + " bytes of vertices");
        }
    }

    @Override
    public void write(int offset, ByteBuffer bytes) {
        Objects.checkFromIndexSize(offset, bytes.remaining(), size);
        run.bindBuffer(idToWrite());
        glBufferSubData(GL_ARRAY_BUFFER, offset, run.staged(bytes));
    }

    @Override
    void delete(int name) {
        glDeleteBuffers(name);
    }
}
