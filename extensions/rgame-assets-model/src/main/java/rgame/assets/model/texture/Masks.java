package rgame.assets.model.texture;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.TextureFormat;
import rgame.core.BadFileException;

/** Texels of one to four bytes, in which each channel has some bits. A mask of 0 is a channel that is absent. */
record Masks(int bytes, int red, int green, int blue, int alpha) {
    static Masks of(int bits, int red, int green, int blue, int alpha) throws BadFileException {
        if (bits != 8 && bits != 16 && bits != 24 && bits != 32) {
            throw new BadFileException("its texels of " + Integer.toUnsignedString(bits) + " bits are not supported");
        }
        if (red == green && bits <= 16 && (red | alpha) >>> bits != 0) {
            // Some writers of greyscale give the masks of a 32-bit texel.
            return new Masks(bits / 8, 0xff, 0xff, 0xff, bits == 16 ? 0xff00 : 0);
        }
        return new Masks(bits / 8, red, green, blue, alpha);
    }

    /** Returns the format that has this very layout. */
    @Nullable
    TextureFormat format() {
        if (is(4, 0xff, 0xff00, 0xff0000, 0xff000000) || is(3, 0xff, 0xff00, 0xff0000, 0)) {
            return bytes == 4 ? TextureFormat.RGBA8 : TextureFormat.RGB8;
        }
        if (is(4, 0xff0000, 0xff00, 0xff, 0xff000000) || is(3, 0xff0000, 0xff00, 0xff, 0)) {
            return bytes == 4 ? TextureFormat.BGRA8 : TextureFormat.BGR8;
        }
        if (is(4, 0xffff, 0xffff0000, 0, 0)) {
            return TextureFormat.RG16;
        }
        return is(2, 0xf800, 0x7e0, 0x1f, 0) ? TextureFormat.RGB565 : null;
    }

    private boolean is(int otherBytes, int otherRed, int otherGreen, int otherBlue, int otherAlpha) {
        return bytes == otherBytes
                && red == otherRed
                && green == otherGreen
                && blue == otherBlue
                && alpha == otherAlpha;
    }

    /** Returns its name as Direct3D spells one, from the highest bits down, such as {@code A1R5G5B5}. */
    String name() {
        StringBuilder name = new StringBuilder();
        for (int bit = 8 * bytes - 1; bit >= 0; ) {
            char letter = letterAt(bit);
            int top = bit;
            while (bit >= 0 && letterAt(bit) == letter) {
                bit--;
            }
            name.append(letter).append(top - bit);
        }
        return name.toString();
    }

    private char letterAt(int bit) {
        int[] masks = {red & green, red, green, blue, alpha};
        for (int channel = 0; channel < masks.length; channel++) {
            if ((masks[channel] >>> bit & 1) != 0) {
                return "LRGBA".charAt(channel);
            }
        }
        return 'X';
    }

    /** Returns the smallest format that keeps all its bits. A height map has 16 of grey. */
    TextureFormat widened() {
        boolean deep = IntStream.of(red, green, blue, alpha).anyMatch(mask -> Integer.bitCount(mask) > 8);
        return deep ? TextureFormat.RGBA16 : TextureFormat.RGBA8;
    }

    /** Returns texels in the {@link #widened} format. */
    ByteBuffer widen(ByteBuffer stored) {
        int size = widened() == TextureFormat.RGBA16 ? 2 : 1;
        int full = (1 << (8 * size)) - 1;
        byte[] in = stored.array();
        byte[] out = new byte[stored.remaining() / bytes * 4 * size];
        int[] masks = {red, green, blue, alpha};
        for (int channel = 0; channel < 4; channel++) {
            int shift = Integer.numberOfTrailingZeros(masks[channel]);
            long most = Integer.toUnsignedLong(masks[channel] >>> shift);
            float scale = most == 0 ? 0 : (float) full / most;
            float bias = most == 0 && channel == 3 ? full : 0.5f;
            for (int from = stored.arrayOffset(), to = channel * size; to < out.length; from += bytes, to += 4 * size) {
                long texel = 0;
                for (int i = 0; i < bytes; i++) {
                    texel |= (in[from + i] & 0xffL) << (8 * i);
                }
                int value = (int) ((texel >>> shift & most) * scale + bias);
                out[to] = (byte) value;
                if (size == 2) {
                    out[to + 1] = (byte) (value >> 8);
                }
            }
        }
        return ByteBuffer.wrap(out);
    }
}
