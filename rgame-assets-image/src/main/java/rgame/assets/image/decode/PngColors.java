package rgame.assets.image.decode;

import java.util.Arrays;
import rgame.assets.image.pixels.Rgba;
import rgame.core.BadFileException;

/**
 * What the samples of a PNG mean: its colour type, depth, palette and transparent colour. Rows come as words, with
 * their first byte lowest. A word is a sample of 16 bits, a pixel of 8-bit samples, or a byte of smaller pixels.
 */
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

    /** The words of the pixel that is transparent, where there is one and no palette. Otherwise empty. */
    private int[] transparent = new int[0];

    PngColors(ImageInput in, int depth, int type) throws BadFileException {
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

    int rowBytes(int pixels) {
        return Math.toIntExact(((long) pixels * depth * channels + 7) / 8);
    }

    int wordBytes() {
        return depth == 16 ? 2 : channels;
    }

    int wordsPerPixel() {
        return depth == 16 ? channels : 1;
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
                transparent = new int[] {Rgba.of(file[at + 1], file[at + 3], file[at + 5], 0)};
            } else {
                transparent = new int[channels];
                for (int i = 0; i < channels; i++) {
                    transparent[i] = (file[at + 2 * i] & 0xff) | (file[at + 2 * i + 1] & 0xff) << 8;
                }
            }
        }
    }

    /** Returns a row as {@link Rgba} pixels: its own words if that is what they are, or else {@code pixels}, filled. */
    int[] convert(int[] words, int[] pixels) {
        if (type == RGBA && depth == 8) {
            return words;
        }
        for (int from = 0; from < pixels.length; from += PngRows.SPAN) {
            int to = Math.min(from + PngRows.SPAN, pixels.length);
            if (palette.length > 0 && depth == 8) {
                lookUpBytes(words, pixels, from, to);
            } else if (palette.length > 0) {
                lookUpBits(words, pixels, from, to);
            } else if (depth == 16) {
                keepHighBytes(words, pixels, from, to);
            } else {
                widen(words, pixels, from, to);
            }
            if (transparent.length > 0) {
                clearTransparent(words, pixels, from, to);
            }
        }
        return pixels;
    }

    private void lookUpBytes(int[] words, int[] pixels, int from, int to) {
        for (int x = from; x < to; x++) {
            pixels[x] = palette[words[x]];
        }
    }

    private void lookUpBits(int[] words, int[] pixels, int from, int to) {
        for (int x = from, bit = from * depth; x < to; x++, bit += depth) {
            pixels[x] = palette[words[bit >> 3] >> (8 - depth - (bit & 7)) & (palette.length - 1)];
        }
    }

    private void widen(int[] words, int[] pixels, int from, int to) {
        for (int x = from; x < to; x++) {
            pixels[x] = type == RGB ? words[x] | Rgba.OPAQUE : Rgba.grey(words[x], words[x] >> 8);
        }
    }

    private void keepHighBytes(int[] words, int[] pixels, int from, int to) {
        for (int x = from, at = from * channels; x < to; x++, at += channels) {
            int alpha = type == GREY_ALPHA || type == RGBA ? words[at + channels - 1] : 0xff;
            pixels[x] = channels <= 2
                    ? Rgba.grey(words[at], alpha)
                    : Rgba.of(words[at], words[at + 1], words[at + 2], alpha);
        }
    }

    private void clearTransparent(int[] words, int[] pixels, int from, int to) {
        for (int x = from, size = transparent.length; x < to; x++) {
            if (Arrays.equals(words, x * size, (x + 1) * size, transparent, 0, size)) {
                pixels[x] &= ~Rgba.OPAQUE;
            }
        }
    }
}
