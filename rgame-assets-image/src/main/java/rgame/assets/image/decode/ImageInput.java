package rgame.assets.image.decode;

import rgame.core.BadFileException;

/** A place in an image file, which reads numbers and words the errors. Reading past the end is a truncated file. */
final class ImageInput {
    private final String format;
    private final byte[] bytes;
    private int position;

    ImageInput(String format, byte[] bytes) {
        this.format = format;
        this.bytes = bytes;
    }

    static boolean matches(byte[] bytes, int offset, String latin1) {
        for (int i = 0; i < latin1.length(); i++) {
            if (offset + i >= bytes.length || (bytes[offset + i] & 0xff) != latin1.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Returns another place in the same file. */
    ImageInput at(int offset) throws BadFileException {
        ImageInput other = new ImageInput(format, bytes);
        other.seek(offset);
        return other;
    }

    byte[] bytes() {
        return bytes;
    }

    int position() {
        return position;
    }

    int remaining() {
        return bytes.length - position;
    }

    void seek(long offset) throws BadFileException {
        if (offset < 0 || offset > bytes.length) {
            throw truncated();
        }
        position = (int) offset;
    }

    /** Steps over some bytes, and returns where they start. */
    int take(long count) throws BadFileException {
        if (count < 0 || count > remaining()) {
            throw truncated();
        }
        int start = position;
        position += (int) count;
        return start;
    }

    int u8() throws BadFileException {
        if (position == bytes.length) {
            throw truncated();
        }
        return bytes[position++] & 0xff;
    }

    int u16() throws BadFileException {
        return u8() | u8() << 8;
    }

    int u24() throws BadFileException {
        return u16() | u8() << 16;
    }

    int i32() throws BadFileException {
        return u16() | u16() << 16;
    }

    int u16BigEndian() throws BadFileException {
        return u8() << 8 | u8();
    }

    int i32BigEndian() throws BadFileException {
        return u16BigEndian() << 16 | u16BigEndian();
    }

    BadFileException truncated() {
        return new BadFileException("the " + format + " is truncated: it ends early, after " + bytes.length + " bytes")
                .suggest("Export or copy it again.");
    }

    BadFileException damaged(String fault) {
        return new BadFileException("the " + format + " is damaged: " + fault).suggest("Export or copy it again.");
    }

    BadFileException unsupported(String feature) {
        return new BadFileException("a " + format + " with " + feature + " is not supported")
                .suggest("Save it as an ordinary PNG.");
    }
}
