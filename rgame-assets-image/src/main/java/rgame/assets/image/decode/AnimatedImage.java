package rgame.assets.image.decode;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.decode.FrameReader.Change;
import rgame.assets.image.decode.FrameReader.Disposal;
import rgame.assets.image.pixels.PixelLimits;
import rgame.assets.image.pixels.Raster;
import rgame.assets.image.pixels.Reel;
import rgame.assets.image.pixels.Rgba;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** Plays a GIF, an APNG or an animated WebP as a browser does, on a canvas that starts transparent. */
public final class AnimatedImage implements Reel {
    /** The canvas times the frames. */
    public static final Limit PIXELS = new Limit("animated-image-pixels", 1L << 27);

    private final FrameReader reader;
    private final List<Change> changes = new ArrayList<>();
    private final int fileLength;
    private final Limits limits;
    private int[] canvas = new int[0];
    private int[] before = new int[0];

    private AnimatedImage(FrameReader reader, int fileLength, Limits limits) {
        this.reader = reader;
        this.fileLength = fileLength;
        this.limits = limits;
    }

    /** Tells from its first bytes whether a file could have frames. If so, only the whole file can tell. */
    public static boolean mayHaveFrames(byte[] head) {
        return Decoders.isPng(head) ? !ApngReader.isPlain(head) : hasFrames(head);
    }

    /** Tells whether a file is stored as frames, be it only one. Every GIF is. */
    public static boolean hasFrames(byte[] file) {
        return Decoders.isGif(file)
                || (Decoders.isPng(file) && ApngReader.isAnimated(file))
                || (Decoders.isWebp(file) && WebpDecoder.isAnimated(file));
    }

    /** Tells whether a file has several frames, or is broken and says that it is animated. */
    public static boolean moves(byte[] file, Limits limits) {
        try {
            FrameReader reader = readerOf(file, limits);
            return reader != null && reader.next() != null && reader.next() != null;
        } catch (BadFileException broken) {
            return !Decoders.isGif(file);
        }
    }

    /** Checks a file's structure and holds it against the limits. Returns null unless it {@link #hasFrames}. */
    public static @Nullable AnimatedImage read(byte[] file, Limits limits, Limit mostFrames) throws BadFileException {
        FrameReader reader = readerOf(file, limits);
        if (reader == null) {
            return null;
        }
        AnimatedImage image = new AnimatedImage(reader, file.length, limits);
        long pixels = 0;
        for (Change change = reader.next(); change != null; change = reader.next()) {
            image.changes.add(change);
            PixelLimits.check(limits, image.width(), image.height());
            // A frame of a GIF may reach past its canvas, and is decoded whole.
            pixels += Math.max((long) image.width() * image.height(), (long) change.width() * change.height());
            limits.check(
                    PIXELS,
                    pixels,
                    "an animation of " + image.frameCount() + " or more frames of " + image.width() + "x"
                            + image.height());
            limits.check(mostFrames, image.frameCount(), "the number of frames");
        }
        return image;
    }

    private static @Nullable FrameReader readerOf(byte[] file, Limits limits) throws BadFileException {
        if (!hasFrames(file)) {
            return null;
        }
        if (Decoders.isGif(file)) {
            return new GifDecoder(file);
        }
        return Decoders.isPng(file) ? new ApngReader(file, limits) : new WebpDecoder(file);
    }

    @Override
    public int width() {
        return reader.width();
    }

    @Override
    public int height() {
        return reader.height();
    }

    @Override
    public int frameCount() {
        return changes.size();
    }

    @Override
    public int durationMillis(int frame) {
        return changes.get(frame).durationMillis();
    }

    /** Returns how often it is meant to play, or 0 for ever. */
    public int plays() {
        return reader.plays();
    }

    @Override
    public int[] flatten(int frame) throws IOException {
        Change change = changes.get(frame);
        Raster raster = Raster.onHeap(limits);
        if (change.width() > 0 && change.height() > 0) {
            raster.fill(fileLength, change.pixels());
        }
        if (frame == 0) {
            canvas = new int[width() * height()];
        } else {
            dispose(changes.get(frame - 1));
        }
        if (change.disposal() == Disposal.RESTORE) {
            before = canvas.clone();
        }
        // Over nothing, replacing looks the same, and keeps the colours of transparent pixels as an Image does.
        draw(change, raster.rgba().asIntBuffer(), change.blends() && frame > 0);
        return canvas;
    }

    private void dispose(Change shown) {
        if (shown.disposal() == Disposal.RESTORE) {
            canvas = before;
        }
        for (int y = 0; shown.disposal() == Disposal.CLEAR && y < rowsOf(shown); y++) {
            int start = (shown.top() + y) * width() + shown.left();
            Arrays.fill(canvas, start, start + columnsOf(shown), 0);
        }
    }

    private void draw(Change change, IntBuffer pixels, boolean blends) {
        int[] row = new int[columnsOf(change)];
        for (int y = 0; y < rowsOf(change); y++) {
            pixels.get(y * change.width(), row);
            for (int x = 0, at = (change.top() + y) * width() + change.left(); x < row.length; x++, at++) {
                canvas[at] = blends ? Rgba.over(row[x], canvas[at]) : row[x];
            }
        }
    }

    private int columnsOf(Change change) {
        return Math.max(0, Math.min(change.width(), width() - change.left()));
    }

    private int rowsOf(Change change) {
        return columnsOf(change) == 0 ? 0 : Math.min(change.height(), height() - change.top());
    }
}
