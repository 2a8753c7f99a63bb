package rgame.assets.image.aseprite;

import rgame.core.BadFileException;

/** The first 128 bytes of a file. */
record Header(
        int frameCount, int width, int height, int bytesPerPixel, int flags, int speedMillis, int transparentIndex) {
    private static final int SIZE = 128;

    static boolean matches(byte[] file) {
        return file.length >= 6 && file[4] == (byte) 0xE0 && file[5] == (byte) 0xA5;
    }

    static Header read(Cursor file) throws BadFileException {
        Cursor in = file.take(SIZE, "the header");
        in.skip(6);
        int frameCount = in.word();
        int width = in.word();
        int height = in.word();
        int depth = in.word();
        int flags = in.dword();
        int speedMillis = in.word();
        in.skip(8);
        if (depth != 8 && depth != 16 && depth != 32) {
            throw Cursor.damaged("its colour depth is " + depth + " bits, not 8, 16 or 32");
        }
        if (frameCount == 0 || width == 0 || height == 0) {
            throw Cursor.damaged("it has " + frameCount + " frames of " + width + "x" + height);
        }
        return new Header(frameCount, width, height, depth / 8, flags, speedMillis, in.unsignedByte());
    }

    long area() {
        return (long) width * height;
    }

    boolean isIndexed() {
        return bytesPerPixel == 1;
    }

    boolean hasLayerOpacity() {
        return (flags & 1) != 0;
    }

    /** Tells whether each group is drawn apart, and then blended as one layer. */
    boolean composesGroups() {
        return (flags & 2) != 0;
    }
}
