package rgame.assets.image.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_SHORT;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** A batch of quads on its way to one draw call. Each corner has its place, and the quad's source rectangle and tint. */
final class Quads {
    private static final int CAPACITY = 4096;
    private static final int INTS_PER_CORNER = 5;
    private static final int INTS_PER_QUAD = 4 * INTS_PER_CORNER;
    private static final int[] TWO_TRIANGLES = {0, 1, 2, 2, 1, 3};

    private final int[] corners = new int[CAPACITY * INTS_PER_QUAD];
    private final IntBuffer staging = ByteBuffer.allocateDirect(4 * corners.length)
            .order(ByteOrder.nativeOrder())
            .asIntBuffer();
    private final int vertexArray = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();
    private int used;

    Quads() {
        bind();
        short[] indices = new short[CAPACITY * 6];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) (i / 6 * 4 + TWO_TRIANGLES[i % 6]);
        }
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        int stride = 4 * INTS_PER_CORNER;
        glVertexAttribPointer(0, 2, GL_FLOAT, false, stride, 0);
        glVertexAttribPointer(1, 4, GL_SHORT, false, stride, 8);
        glVertexAttribPointer(2, GL_BGRA, GL_UNSIGNED_BYTE, true, stride, 16);
        for (int attribute = 0; attribute < 3; attribute++) {
            glEnableVertexAttribArray(attribute);
        }
    }

    /** Packs a source pixel's column and row. */
    static int texel(int x, int y) {
        return (x & 0xffff) | y << 16;
    }

    void bind() {
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
    }

    boolean isEmpty() {
        return used == 0;
    }

    boolean isFull() {
        return used == corners.length;
    }

    /** Adds the quad that has a corner at a point of the canvas and two sides from there. */
    void add(
            double x,
            double y,
            double acrossX,
            double acrossY,
            double downX,
            double downY,
            int firstTexel,
            int lastTexel,
            int tint) {
        int at = used;
        used = at + INTS_PER_QUAD;
        corner(at, x, y, firstTexel, lastTexel, tint);
        corner(at + INTS_PER_CORNER, x + acrossX, y + acrossY, firstTexel, lastTexel, tint);
        corner(at + 2 * INTS_PER_CORNER, x + downX, y + downY, firstTexel, lastTexel, tint);
        corner(at + 3 * INTS_PER_CORNER, x + acrossX + downX, y + acrossY + downY, firstTexel, lastTexel, tint);
    }

    private void corner(int at, double x, double y, int firstTexel, int lastTexel, int tint) {
        corners[at] = Float.floatToRawIntBits((float) x);
        corners[at + 1] = Float.floatToRawIntBits((float) y);
        corners[at + 2] = firstTexel;
        corners[at + 3] = lastTexel;
        corners[at + 4] = tint;
    }

    void draw() {
        staging.clear().put(0, corners, 0, used).limit(used);
        glBufferData(GL_ARRAY_BUFFER, staging, GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, used / INTS_PER_QUAD * 6, GL_UNSIGNED_SHORT, 0);
        used = 0;
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(vertexBuffer);
        glDeleteBuffers(indexBuffer);
    }
}
