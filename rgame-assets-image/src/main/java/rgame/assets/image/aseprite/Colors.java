package rgame.assets.image.aseprite;

/**
 * Turns stored pixels of any depth into {@code 0xAABBGGRR}.
 *
 * @param transparentIndex the palette entry that is clear, or -1 on a background layer
 */
record Colors(int bytesPerPixel, Palette palette, int transparentIndex) {
    int at(byte[] stored, int pixel) {
        int at = pixel * bytesPerPixel;
        int first = stored[at] & 0xFF;
        if (bytesPerPixel == 4) {
            return first | (stored[at + 1] & 0xFF) << 8 | (stored[at + 2] & 0xFF) << 16 | stored[at + 3] << 24;
        }
        if (bytesPerPixel == 2) {
            return first * 0x010101 | stored[at + 1] << 24;
        }
        return first == transparentIndex ? 0 : palette.color(first);
    }
}
