package rgame.assets.image.gl.draw;

import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glCopyTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.BitSet;
import rgame.assets.image.gl.context.PixelStore;

/**
 * A copy of what lies under a batch, for the blend modes that OpenGL cannot work out by itself.
 * Cells of one batch all see the same copy, so it also notes where they lie: one that overlaps them starts a new batch.
 */
final class Backdrop {
    private final int texture = glGenTextures();
    private final BitSet covered = new BitSet();
    private int textureWidth;
    private int textureHeight;
    private int width;
    private int height;
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right;
    private int bottom;

    void resize(int canvasWidth, int canvasHeight) {
        width = canvasWidth;
        height = canvasHeight;
    }

    /** Notes the pixels whose centres lie in a cell's bounds. Returns false, and notes none, if one is taken. */
    boolean claim(QuadCell cell) {
        int fromX = pixelAt(cell.x + Math.min(0, cell.acrossX) + Math.min(0, cell.downX), width);
        int toX = pixelAt(cell.x + Math.max(0, cell.acrossX) + Math.max(0, cell.downX), width);
        int fromY = pixelAt(cell.y + Math.min(0, cell.acrossY) + Math.min(0, cell.downY), height);
        int toY = pixelAt(cell.y + Math.max(0, cell.acrossY) + Math.max(0, cell.downY), height);
        for (int row = fromY; row < toY; row++) {
            for (int at = row * width + fromX; at < row * width + toX; at++) {
                if (covered.get(at)) {
                    return false;
                }
            }
        }
        for (int row = fromY; fromX < toX && row < toY; row++) {
            covered.set(row * width + fromX, row * width + toX);
        }
        // A pixel more on each side, as the rasteriser rounds corners in its own way.
        left = Math.min(left, Math.max(0, fromX - 1));
        top = Math.min(top, Math.max(0, fromY - 1));
        right = Math.max(right, Math.min(width, toX + 1));
        bottom = Math.max(bottom, Math.min(height, toY + 1));
        return true;
    }

    private static int pixelAt(double edge, int size) {
        return (int) Math.max(0, Math.min(size, Math.floor(edge + 0.5)));
    }

    /** Copies what lies under the claimed pixels, and forgets the claims. */
    void capture() {
        glActiveTexture(GL_TEXTURE0 + Units.BACKDROP);
        glBindTexture(GL_TEXTURE_2D, texture);
        if (width > textureWidth || height > textureHeight) {
            allocate();
        }
        if (left < right && top < bottom) {
            glCopyTexSubImage2D(
                    GL_TEXTURE_2D, 0, left, height - bottom, left, height - bottom, right - left, bottom - top);
            covered.clear(top * width, bottom * width);
        }
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        right = 0;
        bottom = 0;
    }

    private void allocate() {
        textureWidth = Math.max(width, textureWidth);
        textureHeight = Math.max(height, textureHeight);
        PixelStore store = PixelStore.unpackPlainly();
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, textureWidth, textureHeight, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        store.restore();
    }

    void delete() {
        glDeleteTextures(texture);
    }
}
