package rgame.assets.image.decode;

import static rgame.assets.image.decode.PngChunks.FDAT;
import static rgame.assets.image.decode.PngChunks.IDAT;
import static rgame.assets.image.decode.PngChunks.IEND;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.pixels.Raster;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** The frames of an APNG. Its default image is one of them only if a frame's header comes before it. */
final class ApngReader implements FrameReader {
    private static final int ANIMATION = 0x6163544c; // acTL
    private static final int FRAME = 0x6663544c; // fcTL
    private static final int FRAME_HEADER = 26;

    private final PngDecoder png;
    private final ImageInput in;
    private final PngChunks chunks;
    private boolean inChunk;
    private long framesLeft;
    private int plays;
    private boolean begun;

    ApngReader(byte[] file, Limits limits) throws BadFileException {
        png = new PngDecoder(file, limits);
        in = png.in;
        chunks = new PngChunks(file, PngChunks.FIRST);
        for (inChunk = chunks.next(); inChunk && chunks.type() != FRAME; inChunk = chunks.next()) {
            readCounts();
        }
    }

    static boolean isAnimated(byte[] file) {
        return firstOfAnimationAndPixels(file) == ANIMATION;
    }

    /** Tells whether the first bytes of a PNG show that it is not animated. */
    static boolean isPlain(byte[] head) {
        return firstOfAnimationAndPixels(head) == IDAT;
    }

    private static int firstOfAnimationAndPixels(byte[] file) {
        PngChunks chunks = new PngChunks(file, PngChunks.FIRST);
        boolean whole = chunks.next();
        while (whole && chunks.type() != ANIMATION && chunks.type() != IDAT) {
            whole = chunks.next();
        }
        return chunks.type();
    }

    private void readCounts() throws BadFileException {
        if (chunks.type() == ANIMATION) {
            ImageInput counts = in.at(chunks.data());
            framesLeft += Integer.toUnsignedLong(counts.i32BigEndian());
            plays = Math.max(0, counts.i32BigEndian());
        }
    }

    @Override
    public int width() {
        return png.width;
    }

    @Override
    public int height() {
        return png.height;
    }

    @Override
    public int plays() {
        return plays;
    }

    @Override
    public @Nullable Change next() throws BadFileException {
        if (!inChunk) {
            // The count may be wrong in a file that is whole, and the end mark missing, but not both.
            if (framesLeft > 0 && chunks.type() != IEND) {
                throw in.truncated();
            }
            if (!begun) {
                throw in.damaged("its animation has no frame");
            }
            return null;
        }
        chunks.verify(in);
        if (chunks.length() < FRAME_HEADER) {
            throw in.damaged("the header of a frame is too short");
        }
        ImageInput header = in.at(chunks.data() + 4);
        begun = true;
        framesLeft--;
        return frame(header, passData());
    }

    private PngData.Span passData() throws BadFileException {
        int from = chunks.start();
        int type = FDAT;
        for (inChunk = chunks.next(); inChunk && chunks.type() != FRAME; inChunk = chunks.next()) {
            readCounts();
            if (chunks.type() == IDAT) {
                type = IDAT;
            } else if (chunks.type() == FDAT) {
                chunks.verify(in);
            }
        }
        return new PngData.Span(type, from, chunks.start());
    }

    private Change frame(ImageInput header, PngData.Span data) throws BadFileException {
        int columns = header.i32BigEndian();
        int rows = header.i32BigEndian();
        int left = header.i32BigEndian();
        int top = header.i32BigEndian();
        if (columns < 1 || rows < 1 || left < 0 || top < 0 || columns > png.width - left || rows > png.height - top) {
            throw in.damaged("a frame is empty or does not fit its canvas");
        }
        int numerator = header.u16BigEndian();
        int denominator = header.u16BigEndian();
        int duration = (int) Math.round(1000.0 * numerator / (denominator == 0 ? 100 : denominator));
        Disposal disposal = switch (header.u8()) {
            case 1 -> Disposal.CLEAR;
            case 2 -> Disposal.RESTORE;
            default -> Disposal.KEEP;
        };
        Raster.Decoder painter = raster -> png.paint(data, columns, rows, raster);
        return new Change(left, top, columns, rows, duration, header.u8() != 0, disposal, painter);
    }
}
