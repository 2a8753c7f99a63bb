package rgame.assets.image.decode;

import java.util.Arrays;
import rgame.core.BadFileException;

/** What the samples of a PNG mean: its colour type, depth, palette and transparent colour. */
final class PngColors {
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int INDEXED = 3;
    private static final int GREY_ALPHA = 4;
    private static final int RGBA = 6;

    private final int depth;
    private final int type;
    private final int channels;

    /** The colour of each value, where a pixel is one sample of at most 8 bits. Otherwise empty. */
    private final int[] palette;

    private boolean hasPalette;

    /** The bytes of the pixel that is transparent, where there is one and no palette. Otherwise empty. */
    private byte[] transparent = new byte[0];

    PngColors(Input in, int depth, int type) throws BadFileException {
        this.depth = depth;
        this.type = type;
        this.channels = switch (type) {
            case GREY, INDEXED -> 1;
            case GREY_ALPHA -> 2;
            case RGB -> 3;
            case RGBA -> 4;
            default -> throw in.damaged("there is no colour type " + type);
        };
        if (Integer.bitCount(depth) != 1 || depth > (type == INDEXED ? 8 : 16) || (depth < 8 && channels > 1)) {
            throw in.damaged("colour type " + type + " has no depth of " + depth + " bits");
        }
        palette = new int[channels == 1 && depth <= 8 ? 1 << depth : 0];
        for (int i = 0; i < palette.length; i++) {
            palette[i] = type == GREY ? Rgba.grey(i * 0xff / (palette.length - 1), 0xff) : Rgba.OPAQUE;
        }
    }

    int bitsPerPixel() {
        return depth * channels;
    }

    boolean isRgba8() {
        return type == RGBA && depth == 8;
    }

    boolean lacksPalette() {
        return type == INDEXED && !hasPalette;
    }

    void readPalette(byte[] file, int at, int length) {
        hasPalette = true;
        for (int i = 0; type == INDEXED && i < Math.min(palette.length, length / 3); i++, at += 3) {
            palette[i] = Rgba.of(file[at], file[at + 1], file[at + 2], palette[i] >> 24);
        }
    }

    void readTransparency(byte[] file, int at, int length) {
        if (type == INDEXED) {
            for (int i = 0; i < Math.min(palette.length, length); i++) {
                palette[i] = (palette[i] & ~Rgba.OPAQUE) | file[at + i] << 24;
            }
        } else if ((type == GREY || type == RGB) && length == 2 * channels) {
            if (palette.length > 0) {
                palette[file[at + 1] & (palette.length - 1)] &= ~Rgba.OPAQUE;
            } else if (depth == 8) {
                transparent = new byte[] {file[at + 1], file[at + 3], file[at + 5]};
            } else {
                transparent = Arrays.copyOfRange(file, at, at + length);
            }
        }
    }

    /** Turns an unfiltered row into {@link Rgba} pixels. A 16-bit sample keeps its high byte. */
    void convert(byte[] row, int[] pixels) {
        if (palette.length > 0) {
            Rgba.lookUp(row, 0, depth, palette, pixels, pixels.length);
        } else if (channels <= 2) {
            convertGrey(row, pixels, depth / 8, channels == 2);
        } else {
            convertColor(row, pixels, depth / 8, channels == 4);
        }
        for (int x = 0, size = transparent.length; size > 0 && x < pixels.length; x++) {
            if (Arrays.equals(row, x * size, (x + 1) * size, transparent, 0, size)) {
                pixels[x] &= ~Rgba.OPAQUE;
            }
        }
    }

    private void convertGrey(byte[] row, int[] pixels, int sample, boolean alpha) {
        for (int x = 0, at = 0; x < pixels.length; x++, at += channels * sample) {
            pixels[x] = Rgba.grey(row[at], alpha ? row[at + sample] : 0xff);
        }
    }

    private void convertColor(byte[] row, int[] pixels, int sample, boolean alpha) {
        for (int x = 0, at = 0; x < pixels.length; x++, at += channels * sample) {
            pixels[x] = Rgba.of(row[at], row[at + sample], row[at + 2 * sample], alpha ? row[at + 3 * sample] : 0xff);
        }
    }
}
