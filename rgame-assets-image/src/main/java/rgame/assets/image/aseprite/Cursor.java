package rgame.assets.image.aseprite;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** Reads the format's little-endian fields from one range of a file, and never past it. */
final class Cursor {
    private static final int BEST_DEFLATE_RATIO = 1032;
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    private final byte[] file;
    private final int end;
    private final String name;
    private final boolean wholeFile;
    private int position;

    Cursor(byte[] file) {
        this(file, 0, file.length, "the file", true);
    }

    private Cursor(byte[] file, int start, int end, String name, boolean wholeFile) {
        this.file = file;
        this.position = start;
        this.end = end;
        this.name = name;
        this.wholeFile = wholeFile;
    }

    static BadFileException damaged(String reason) {
        return new BadFileException("the Aseprite file is damaged: " + reason);
    }

    int unsignedByte() throws BadFileException {
        return file[advance(1)] & 0xFF;
    }

    int word() throws BadFileException {
        return unsignedByte() | unsignedByte() << 8;
    }

    int signedWord() throws BadFileException {
        return (short) word();
    }

    int dword() throws BadFileException {
        return word() | word() << 16;
    }

    long unsignedDword() throws BadFileException {
        return Integer.toUnsignedLong(dword());
    }

    String string() throws BadFileException {
        int length = word();
        return new String(file, advance(length), length, StandardCharsets.UTF_8);
    }

    void skip(int count) throws BadFileException {
        advance(count);
    }

    /** Moves past the next bytes, and returns a cursor over them alone. */
    Cursor take(long count, String what) throws BadFileException {
        if (count < 0) {
            throw damaged(what + " is shorter than its own header");
        }
        int start = advance(count);
        return new Cursor(file, start, position, what, false);
    }

    /** Copies the next bytes without moving. */
    byte[] copy(long size) throws BadFileException {
        require(size);
        return Arrays.copyOfRange(file, position, position + (int) size);
    }

    /** Refuses a size that the zlib stream which starts here cannot have, or may not. */
    void checkInflated(long size, Limits limits) throws BadFileException {
        limits.check(Limit.INFLATED_SIZE, size, name + " of " + size + " bytes");
        if (size > Math.min((long) (end - position) * BEST_DEFLATE_RATIO, LONGEST_ARRAY)) {
            throw tooFewPixels();
        }
    }

    /** Inflates the zlib stream that starts here, without moving. */
    byte[] inflate(long size, Limits limits) throws BadFileException {
        checkInflated(size, limits);
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(file, position, end - position);
            byte[] inflated = new byte[(int) size];
            if (inflater.inflate(inflated) < size) {
                throw tooFewPixels();
            }
            // Asking for more also makes zlib compare the checksum.
            if (inflater.inflate(new byte[1]) > 0) {
                throw damaged(name + " holds more pixels than its size says");
            }
            return inflated;
        } catch (DataFormatException e) {
            throw damaged("the pixels of " + name + " do not inflate (" + e.getMessage() + ")");
        } finally {
            inflater.end();
        }
    }

    private BadFileException tooFewPixels() {
        return damaged(name + " holds fewer pixels than its size says");
    }

    private int advance(long count) throws BadFileException {
        require(count);
        int start = position;
        position += (int) count;
        return start;
    }

    void require(long count) throws BadFileException {
        if (count > end - position) {
            throw wholeFile
                    ? new BadFileException("the Aseprite file is truncated: it ends after " + end + " bytes")
                            .suggest("Save or copy it again.")
                    : damaged(name + " ends too early, at byte " + end);
        }
    }
}
