package rgame.assets.image.decode;

import rgame.core.BadFileException;

/** The LZW stream of a GIF frame, as palette indices. */
final class GifLzw {
    private static final int MOST_BITS = 12;
    private static final int MOST_CODES = 1 << MOST_BITS;
    private static final int NONE = -1;

    private final ImageInput in;
    private final byte[] data;
    private final int literalBits;
    private final int clearCode;

    /** Each code's string is that of its prefix, and one index more. */
    private final short[] prefixes = new short[MOST_CODES];

    private final byte[] suffixes = new byte[MOST_CODES];

    /** The string that is being given out, its next index last. */
    private final byte[] pending = new byte[MOST_CODES + 1];

    private int pendingCount;
    private int position;
    private int bits;
    private int bitCount;
    private int codeBits;
    private int nextCode;
    private int previous;
    private byte firstOfPrevious;

    GifLzw(ImageInput in, int literalBits, byte[] data) throws BadFileException {
        if (literalBits < 1 || literalBits > 8) {
            throw in.damaged("its indices cannot have " + literalBits + " bits");
        }
        this.in = in;
        this.data = data;
        this.literalBits = literalBits;
        this.clearCode = 1 << literalBits;
        clear();
    }

    void readRow(int[] palette, int[] row) throws BadFileException {
        for (int x = 0; x < row.length; x++) {
            while (pendingCount == 0) {
                expand(readCode());
            }
            row[x] = palette[pending[--pendingCount] & 0xff];
        }
    }

    private void clear() {
        codeBits = literalBits + 1;
        nextCode = clearCode + 2;
        previous = NONE;
    }

    private int readCode() throws BadFileException {
        for (; bitCount < codeBits && position < data.length; bitCount += 8) {
            bits |= (data[position++] & 0xff) << bitCount;
        }
        int code = bits & ((1 << codeBits) - 1);
        if (bitCount < codeBits || code == clearCode + 1) {
            throw in.damaged("its pixel data is truncated");
        }
        bits >>= codeBits;
        bitCount -= codeBits;
        return code;
    }

    private void expand(int code) throws BadFileException {
        if (code == clearCode) {
            clear();
            return;
        }
        if (code > nextCode || (code == nextCode && previous == NONE)) {
            throw in.damaged("its pixel data uses a code before defining it");
        }
        int link = code;
        if (code == nextCode) {
            pending[pendingCount++] = firstOfPrevious;
            link = previous;
        }
        for (; link > clearCode; link = prefixes[link]) {
            pending[pendingCount++] = suffixes[link];
        }
        firstOfPrevious = (byte) link;
        pending[pendingCount++] = firstOfPrevious;
        if (previous != NONE && nextCode < MOST_CODES) {
            prefixes[nextCode] = (short) previous;
            suffixes[nextCode++] = firstOfPrevious;
        }
        if (nextCode >= 1 << codeBits && codeBits < MOST_BITS) {
            codeBits++;
        }
        previous = code;
    }
}
