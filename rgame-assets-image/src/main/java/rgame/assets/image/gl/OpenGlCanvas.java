package rgame.assets.image.gl;

import static org.lwjgl.opengl.GL33C.GL_COLOR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glClearBufferfv;
import static org.lwjgl.opengl.GL33C.glReadPixels;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;
import rgame.assets.image.Premultiplied;
import rgame.assets.image.View;
import rgame.assets.image.gl.context.ContextMark;
import rgame.assets.image.gl.context.PixelStore;
import rgame.assets.image.gl.draw.Batcher;
import rgame.assets.image.gl.draw.GameState;
import rgame.assets.image.gl.draw.Programs;
import rgame.assets.image.gl.draw.QuadCell;
import rgame.assets.image.gl.draw.Quads;

/**
 * Draws into the bound framebuffer of the current OpenGL 3.3 context, in batches: consecutive draws from up to four
 * textures, in one blend mode and filter, are one draw call. The framebuffer gets premultiplied colours.
 *
 * <pre>{@code
 * canvas.begin(framebufferWidth, framebufferHeight);
 * canvas.clear(0xff202030);
 * canvas.draw(hero.get(), x, y);
 * canvas.end();
 * }</pre>
 *
 * <p>{@link #end} gives the game its OpenGL state back. Scissor and stencil tests apply to the canvas too: call
 * {@link #flush} before changing them. In a new context the canvas makes its objects again by itself.
 */
public final class OpenGlCanvas implements Canvas, AutoCloseable {
    private final QuadCell cell = new QuadCell();
    private final View view = new View();
    private final GameState gameState = new GameState();
    private final float[] clearColor = new float[4];
    private @Nullable Batcher batcher;
    private @Nullable Batcher drawing;
    private int width;
    private int height;

    /** Creates one. It touches OpenGL only in {@link #begin}. */
    public OpenGlCanvas() {}

    /**
     * Starts drawing on a framebuffer of this size in pixels. The view stays as it was.
     *
     * @throws IllegalStateException if this thread has no current context, or drawing has already begun
     */
    public void begin(int framebufferWidth, int framebufferHeight) {
        if (drawing != null) {
            throw new IllegalStateException("the canvas has already begun. Call end first.");
        }
        if (framebufferWidth < 0 || framebufferHeight < 0) {
            throw new IllegalArgumentException("a canvas cannot be " + framebufferWidth + "x" + framebufferHeight);
        }
        if (batcher != null
                && batcher.context().isOnItsThread()
                && batcher.context().isCurrent()) {
            gameState.setAside();
        } else {
            ContextMark context = new ContextMark();
            context.hold();
            gameState.setAside();
            batcher = new Batcher(context);
        }
        width = framebufferWidth;
        height = framebufferHeight;
        batcher.begin(width, height);
        drawing = batcher;
    }

    /** Sends what has been drawn so far to OpenGL. */
    public void flush() {
        drawing().flush();
    }

    /** Sends what has been drawn to OpenGL, and puts the state back as {@link #begin} found it. */
    public void end() {
        Batcher ending = drawing();
        ending.context().checkThread();
        drawing = null;
        if (ending.context().isCurrent()) {
            ending.dropTextures();
            gameState.restore();
        } else {
            ending.forgetTextures();
            batcher = null;
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public View view() {
        return view;
    }

    @Override
    public void clear(int color) {
        settle();
        float alpha = (color >>> 24) / 255f;
        for (int channel = 0; channel < 3; channel++) {
            clearColor[channel] = (color >> (16 - 8 * channel) & 0xff) / 255f * alpha;
        }
        clearColor[3] = alpha;
        glClearBufferfv(GL_COLOR, 0, clearColor);
    }

    @Override
    public void draw(
            Image image,
            int sourceX,
            int sourceY,
            int sourceWidth,
            int sourceHeight,
            double a,
            double b,
            double c,
            double d,
            double x,
            double y,
            int tint,
            BlendMode blend) {
        Batcher batch = drawing();
        int slot = batch.slotOf(image);
        if (sourceWidth > 0 && sourceHeight > 0) {
            cell.place(view, sourceWidth, sourceHeight, a, b, c, d, x, y, tint);
            batch.add(cell, slot, image.x() + sourceX, image.y() + sourceY, blend);
        }
    }

    @Override
    public void drawRow(
            Image image,
            int[] sources,
            int count,
            int cellWidth,
            int cellHeight,
            double x,
            double y,
            int tint,
            BlendMode blend) {
        if (Programs.needsBackdrop(blend) || cellWidth < 1 || cellHeight < 1) {
            Canvas.super.drawRow(image, sources, count, cellWidth, cellHeight, x, y, tint, blend);
            return;
        }
        Batcher batch = drawing();
        int slot = batch.slotOf(image);
        int longest = Quads.longestOf(cellWidth);
        for (int from = 0; from < count; from += longest) {
            int to = Math.min(count, from + longest);
            cell.place(view, cellWidth, cellHeight, 1, 0, 0, 1, x + (double) from * cellWidth, y, tint);
            batch.roomFor(to - from, blend).addRow(cell, slot, image.x(), image.y(), sources, from, to);
        }
    }

    @Override
    public void fill(double a, double b, double c, double d, double x, double y, int color) {
        cell.place(view, 1, 1, a, b, c, d, x, y, color);
        drawing().add(cell, Quads.SOLID, 0, 0, BlendMode.NORMAL);
    }

    /** Reads back what has been drawn, before {@link #end}, as 8-bit RGBA with straight alpha, top row first. */
    public ByteBuffer pixels() {
        settle();
        ByteBuffer read = ByteBuffer.allocateDirect(Math.multiplyExact(4 * width, height));
        PixelStore store = PixelStore.packPlainly();
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, read);
        store.restore();
        byte[] rgba = new byte[read.capacity()];
        for (int y = 0; y < height; y++) {
            read.get(rgba, 4 * width * (height - 1 - y), 4 * width);
        }
        Premultiplied.undo(ByteBuffer.wrap(rgba));
        return ByteBuffer.wrap(rgba);
    }

    /** Frees the canvas's OpenGL objects, unless their context is gone. A later {@link #begin} makes new ones. */
    @Override
    public void close() {
        if (drawing != null) {
            end();
        }
        if (batcher != null) {
            batcher.context().checkThread();
            if (batcher.context().isCurrent()) {
                batcher.delete();
            }
            batcher = null;
        }
    }

    private void settle() {
        drawing().checkContext();
        flush();
    }

    private Batcher drawing() {
        if (drawing == null) {
            throw new IllegalStateException("the canvas is not drawing. Call begin first.");
        }
        return drawing;
    }
}
