package rgame.assets.image.decode;

import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import rgame.core.BadFileException;

/** The rows of a PNG, inflated a strip at a time so that they stay in the cache, and unfiltered. */
final class PngRows implements AutoCloseable {
    private static final int STRIP_BYTES = 128 * 1024;
    private static final int ZLIB_HEADER = 2;

    private final Input in;
    private final int bitsPerPixel;
    private final byte[] strip;

    /** It skips zlib's framing, whose checksum is slow and adds nothing to those of the chunks. */
    private final Inflater inflater = new Inflater(true);

    private int headerLeft = ZLIB_HEADER;
    private int stripStart;
    private int stripEnd;
    private byte[] row = new byte[0];
    private byte[] above = row;

    /** Reads from a file whose chunks have been checked, at the start of the first with pixels. */
    PngRows(Input in, PngColors colors, int width, int height) {
        this.in = in;
        this.bitsPerPixel = colors.bitsPerPixel();
        long stride = 1L + rowBytes(width);
        // zlib takes its fast path only while there is room for the longest match.
        this.strip = new byte[Math.toIntExact(Math.max(stride, Math.min(stride * height + 258, STRIP_BYTES)))];
    }

    private int rowBytes(int pixels) {
        return Math.toIntExact(((long) pixels * bitsPerPixel + 7) / 8);
    }

    void startPass(int pixelsPerRow) {
        row = new byte[rowBytes(pixelsPerRow)];
        above = new byte[row.length];
    }

    /** Returns the next row's samples, which last until the next call. */
    byte[] next() throws BadFileException {
        byte[] reused = above;
        above = row;
        row = reused;
        if (stripEnd - stripStart <= row.length) {
            refill();
        }
        int filter = strip[stripStart];
        System.arraycopy(strip, stripStart + 1, row, 0, row.length);
        stripStart += 1 + row.length;
        if (!PngFilters.undo(filter, row, above, (bitsPerPixel + 7) / 8)) {
            throw in.damaged("there is no row filter " + (filter & 0xff));
        }
        return row;
    }

    private void refill() throws BadFileException {
        System.arraycopy(strip, stripStart, strip, 0, stripEnd - stripStart);
        stripEnd -= stripStart;
        stripStart = 0;
        try {
            while (stripEnd <= row.length) {
                int inflated = inflater.inflate(strip, stripEnd, strip.length - stripEnd);
                stripEnd += inflated;
                if (inflated == 0 && (inflater.finished() || (inflater.needsInput() && !feedNextChunk()))) {
                    throw in.damaged("its pixel data is truncated");
                }
            }
        } catch (DataFormatException e) {
            throw in.damaged("its pixel data does not inflate (" + e.getMessage() + ")");
        }
    }

    private boolean feedNextChunk() throws BadFileException {
        int length = in.i32BigEndian();
        if (in.i32BigEndian() != PngDecoder.IDAT) {
            return false;
        }
        int skipped = Math.min(headerLeft, length);
        headerLeft -= skipped;
        inflater.setInput(in.bytes(), in.take(length + 4L) + skipped, length - skipped);
        return true;
    }

    @Override
    public void close() {
        inflater.end();
    }
}
