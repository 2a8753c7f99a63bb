package rgame.assets.image.software;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;
import rgame.assets.image.Picture;
import rgame.assets.image.View;
import rgame.assets.image.software.paint.Blending;
import rgame.assets.image.software.paint.Coverage;
import rgame.assets.image.software.paint.Sampler;

/**
 * A canvas in memory, for tools, servers and tests. It starts transparent. It draws images that
 * {@linkplain Image#hasPixels() have their pixels}, and one drawn at a whole place over nothing comes back unchanged.
 */
public final class SoftwareCanvas implements Canvas {
    private final int width;
    private final int height;
    private final int[] argb;
    private final int[] line;
    private final View view = new View();
    private final Coverage coverage = new Coverage();
    private final Sampler sampler = new Sampler();

    /** Creates a transparent canvas. */
    public SoftwareCanvas(int width, int height) {
        if (width < 1 || height < 1 || (long) width * height > Integer.MAX_VALUE / 4) {
            throw new IllegalArgumentException("a canvas cannot be " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.argb = new int[width * height];
        this.line = new int[width];
    }

    /** Returns a canvas of a picture's size, at least 1x1, that shows it at a time. */
    public static SoftwareCanvas of(Picture picture, double seconds) {
        Picture.Bounds bounds = picture.bounds();
        SoftwareCanvas canvas = new SoftwareCanvas(Math.max(1, bounds.width()), Math.max(1, bounds.height()));
        canvas.view.set(bounds.x(), bounds.y(), 1);
        picture.draw(canvas, seconds);
        return canvas;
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
        Arrays.fill(argb, color);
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
        boolean covers = coverage.place(view, a, b, c, d, x, y, sourceWidth, sourceHeight);
        if (!sampler.select(image, sourceX, sourceY, sourceWidth, sourceHeight, coverage.stride()) || !covers) {
            return;
        }
        for (int row = coverage.firstRow(), endRow = coverage.endRow(height); row < endRow; row++) {
            coverage.enterRow(row, width);
            int first = coverage.firstColumn();
            int count = coverage.endColumn() - first;
            sampler.row(coverage, first, count, line);
            for (int i = 0, at = row * width + first; i < count; i++, at++) {
                argb[at] = Blending.blend(blend, Blending.tint(line[i], tint), argb[at]);
            }
        }
    }

    @Override
    public void fill(double a, double b, double c, double d, double x, double y, int color) {
        if (!coverage.place(view, a, b, c, d, x, y, 1, 1)) {
            return;
        }
        for (int row = coverage.firstRow(), endRow = coverage.endRow(height); row < endRow; row++) {
            coverage.enterRow(row, width);
            for (int at = row * width + coverage.firstColumn(); at < row * width + coverage.endColumn(); at++) {
                argb[at] = Blending.blend(BlendMode.NORMAL, color, argb[at]);
            }
        }
    }

    /** Returns one pixel as {@code 0xAARRGGBB}. */
    public int argb(int x, int y) {
        return argb[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /** Returns a copy of the pixels as 8-bit RGBA with straight alpha, top row first. */
    public ByteBuffer pixels() {
        ByteBuffer rgba = ByteBuffer.allocate(4 * argb.length);
        IntBuffer pixels = rgba.asIntBuffer();
        for (int y = 0; y < height; y++) {
            putRow(y, pixels);
        }
        return rgba;
    }

    private void putRow(int y, IntBuffer rgba) {
        for (int x = 0; x < width; x++) {
            line[x] = Integer.rotateLeft(argb[y * width + x], 8);
        }
        rgba.put(line);
    }

    /** Writes the picture as a PNG file, in place of any that is there. */
    public void writePng(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            writePng(out);
        }
    }

    /** Writes the picture as a PNG, and leaves the stream open. */
    public void writePng(OutputStream out) throws IOException {
        PngWriter.write(width, height, (y, row) -> putRow(y, row.asIntBuffer()), out);
    }
}
