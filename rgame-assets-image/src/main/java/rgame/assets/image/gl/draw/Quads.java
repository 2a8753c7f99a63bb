package rgame.assets.image.gl.draw;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_INT;
import static org.lwjgl.opengl.GL33C.GL_RG32I;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glTexBuffer;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * A batch on its way to one draw call. Cells of one shape and tint that follow each other in a line, as a map's tiles
 * do, make a single quad. The shader looks up each cell's source in a table, so a tile costs the
 * driver eight bytes and no vertices.
 */
public final class Quads {
    /** In place of a texture's slot: a cell that is plain white, and one that shows nothing. As in canvas.frag. */
    public static final int SOLID = 6;

    private static final int EMPTY = 7;

    private static final int MOST_QUADS = 2048;
    private static final int MOST_CELLS = 16_384;
    private static final int LONGEST_GAP = 3;

    /** The longest quad in texels. A float tells fine fractions of one apart up to here. */
    private static final int LONGEST_QUAD = 4096;

    /** How far from its place in a quad a cell may be, in the canvas's pixels. */
    private static final double SLACK = 1e-5;

    private static final int INTS_PER_CORNER = 7;
    private static final int INTS_PER_QUAD = 4 * INTS_PER_CORNER;
    private static final int[] TWO_TRIANGLES = {0, 1, 2, 2, 1, 3};

    private final int[] corners = new int[MOST_QUADS * INTS_PER_QUAD];
    private final int[] cells = new int[2 * MOST_CELLS];
    private final IntBuffer staging = ByteBuffer.allocateDirect(4 * Math.max(corners.length, cells.length))
            .order(ByteOrder.nativeOrder())
            .asIntBuffer();
    private final int vertexArray = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();
    private final int cellBuffer = glGenBuffers();
    private final int cellTexture = glGenTextures();

    /** The first cell of the quad that is still open. */
    private final QuadCell first = new QuadCell();

    private int firstIndex;
    private int cellCount;
    private int quadCount;

    Quads() {
        glBindBuffer(GL_ARRAY_BUFFER, cellBuffer);
        bind();
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32I, cellBuffer);
        short[] indices = new short[MOST_QUADS * 6];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) (i / 6 * 4 + TWO_TRIANGLES[i % 6]);
        }
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        int stride = 4 * INTS_PER_CORNER;
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glVertexAttribPointer(0, 2, GL_FLOAT, false, stride, 0);
        glVertexAttribPointer(1, 4, GL_INT, false, stride, 8);
        glVertexAttribPointer(2, GL_BGRA, GL_UNSIGNED_BYTE, true, stride, 24);
        for (int attribute = 0; attribute < 3; attribute++) {
            glEnableVertexAttribArray(attribute);
        }
    }

    /** Leaves the unit of the cells active. */
    void bind() {
        glBindVertexArray(vertexArray);
        glActiveTexture(GL_TEXTURE0 + Units.CELLS);
        glBindTexture(GL_TEXTURE_BUFFER, cellTexture);
    }

    boolean isEmpty() {
        return cellCount == 0;
    }

    boolean hasRoomFor(int count) {
        return quadCount < MOST_QUADS - 1 && cellCount + LONGEST_GAP + count <= MOST_CELLS;
    }

    /** Returns how many cells of a width may be added as one row. */
    public static int longestOf(int cellWidth) {
        return Math.max(1, LONGEST_QUAD / cellWidth);
    }

    /** Adds a cell that shows a texture from a texel on. */
    void add(QuadCell cell, int slot, int sourceX, int sourceY) {
        moveTo(cell);
        cells[2 * cellCount] = sourceX;
        cells[2 * cellCount++ + 1] = sourceY << 3 | slot;
    }

    /** Adds a cell and those that follow it, from the sources of {@code Canvas.drawRow}, which count from a texel. */
    public void addRow(QuadCell cell, int slot, int left, int top, int[] sources, int from, int to) {
        moveTo(cell);
        int[] table = cells;
        int offset = 2 * (cellCount - from);
        for (int i = 2 * from; i < 2 * to; i += 2) {
            int emptyIfNegative = (sources[i] >> 31) & EMPTY;
            table[offset + i] = left + sources[i];
            table[offset + i + 1] = (top + sources[i + 1]) << 3 | slot | emptyIfNegative;
        }
        cellCount += to - from;
    }

    /** Makes a cell's place the next in the open quad, which may have to be a new one. */
    private void moveTo(QuadCell cell) {
        int gap = gapBefore(cell);
        if (gap < 0) {
            closeQuad();
            first.copy(cell);
        }
        for (; gap > 0; gap--) {
            cells[2 * cellCount++ + 1] = EMPTY;
        }
    }

    /** Returns how many places of the open quad stay empty before a cell, or -1 if the cell cannot join it. */
    private int gapBefore(QuadCell cell) {
        int length = cellCount - firstIndex;
        if (length > 0 && cell.isLike(first) && (long) length * first.width < LONGEST_QUAD) {
            for (int gap = 0; gap <= LONGEST_GAP; gap++) {
                double offX = first.x + (length + gap) * first.acrossX - cell.x;
                double offY = first.y + (length + gap) * first.acrossY - cell.y;
                if (Math.abs(offX) + Math.abs(offY) < SLACK) {
                    return gap;
                }
            }
        }
        return -1;
    }

    private void closeQuad() {
        int length = cellCount - firstIndex;
        if (length == 0) {
            return;
        }
        for (int corner = 0, at = quadCount * INTS_PER_QUAD; corner < 4; corner++, at += INTS_PER_CORNER) {
            int across = (corner & 1) * length;
            int down = corner >> 1;
            corners[at] = Float.floatToRawIntBits((float) (first.x + across * first.acrossX + down * first.downX));
            corners[at + 1] = Float.floatToRawIntBits((float) (first.y + across * first.acrossY + down * first.downY));
            corners[at + 2] = first.width;
            corners[at + 3] = first.height;
            corners[at + 4] = firstIndex;
            corners[at + 5] = length;
            corners[at + 6] = first.tint;
        }
        quadCount++;
        firstIndex = cellCount;
    }

    void draw() {
        closeQuad();
        send(cellBuffer, cells, 2 * cellCount);
        send(vertexBuffer, corners, quadCount * INTS_PER_QUAD);
        glDrawElements(GL_TRIANGLES, 6 * quadCount, GL_UNSIGNED_SHORT, 0);
        firstIndex = 0;
        cellCount = 0;
        quadCount = 0;
    }

    private void send(int buffer, int[] data, int count) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, staging.clear().put(0, data, 0, count).limit(count), GL_STREAM_DRAW);
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
        glDeleteTextures(cellTexture);
        glDeleteBuffers(new int[] {vertexBuffer, indexBuffer, cellBuffer});
    }
}
