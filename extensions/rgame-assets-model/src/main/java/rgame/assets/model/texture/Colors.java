package rgame.assets.model.texture;

import java.nio.ByteBuffer;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;

/** Decodes texels for tools, as RGBA from 0 to 1. A float colour v counts as v / (1 + v). */
public final class Colors {
    private Colors() {}

    public static boolean canRead(TextureFormat format) {
        return switch (format) {
            case BC1_RGB, BC1, BC2, BC3, BC4, BC4_SIGNED, BC5, BC5_SIGNED -> true;
            default -> !format.isCompressed();
        };
    }

    /** Tells whether a format holds floats, which may be past 1. */
    public static boolean isFloat(TextureFormat format) {
        return format.name().matches(".*\\dF|RGB9E5|BC6H.*");
    }

    /** Takes one texel, whose four channels start at a place in an array. */
    interface Visitor {
        void visit(int x, int y, float[] rgba, int at);
    }

    /** Decodes the texels in the first slices of an image of level 0. */
    static void forEach(ByteBuffer image, TextureShape shape, int slices, Visitor visitor) {
        TextureFormat format = shape.format();
        int side = format.blockWidth();
        int blockBytes = (int) format.bytes(1, 1);
        float[] block = new float[4 * side * side];
        int at = 0;
        for (int slice = 0; slice < slices; slice++) {
            for (int y = 0; y < shape.height(); y += side) {
                for (int x = 0; x < shape.width(); x += side, at += blockBytes) {
                    read(format, image, at, block);
                    for (int row = 0; row < Math.min(side, shape.height() - y); row++) {
                        for (int column = 0; column < Math.min(side, shape.width() - x); column++) {
                            visitor.visit(x + column, y + row, block, 4 * (row * side + column));
                        }
                    }
                }
            }
        }
    }

    /** Decodes one texel, or one block row by row. */
    public static void read(TextureFormat format, ByteBuffer in, int at, float[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = i % 4 == 3 ? 1 : 0;
        }
        if (format.isCompressed()) {
            readBlock(format, in, at, out);
            return;
        }
        int size = (int) format.bytes(1, 1);
        switch (format) {
            case R8, RG8, RGB8, RGBA8, BGR8, BGRA8 -> {
                boolean swapped = format == TextureFormat.BGR8 || format == TextureFormat.BGRA8;
                for (int i = 0; i < size; i++) {
                    out[swapped && i < 3 ? 2 - i : i] = (in.get(at + i) & 0xff) / 255f;
                }
            }
            case R16, RG16, RGB16, RGBA16 -> {
                for (int i = 0; i < size / 2; i++) {
                    out[i] = (in.getShort(at + 2 * i) & 0xffff) / 65535f;
                }
            }
            case R16F, RG16F, RGB16F, RGBA16F -> {
                for (int i = 0; i < size / 2; i++) {
                    short half = in.getShort(at + 2 * i);
                    out[i] = squeezed(half < 0 ? 0 : smallFloat(half, 10), i);
                }
            }
            case R32F, RG32F, RGB32F, RGBA32F -> {
                for (int i = 0; i < size / 4; i++) {
                    out[i] = squeezed(in.getFloat(at + 4 * i), i);
                }
            }
            case RGB565 -> read565(in.getShort(at), out, 0);
            default -> readPacked(format, in.getInt(at), out);
        }
    }

    private static void readPacked(TextureFormat format, int texel, float[] out) {
        for (int i = 0; i < 3; i++) {
            out[i] = switch (format) {
                case RGB10A2 -> ((texel >>> (10 * i)) & 0x3ff) / 1023f;
                case RG11B10F -> squeezed(smallFloat((texel >>> (11 * i)) & 0x7ff, i < 2 ? 6 : 5), i);
                default -> squeezed(Math.scalb((float) ((texel >>> (9 * i)) & 0x1ff), (texel >>> 27) - 24), i);
            };
        }
        out[3] = format == TextureFormat.RGB10A2 ? (texel >>> 30) / 3f : 1;
    }

    /** Returns an unsigned float that has five bits of exponent. */
    private static float smallFloat(int bits, int mantissaBits) {
        int exponent = bits >> mantissaBits;
        int mantissa = bits & (1 << mantissaBits) - 1;
        if (exponent == 31) {
            return mantissa == 0 ? Float.POSITIVE_INFINITY : Float.NaN;
        }
        return Math.scalb(
                (float) (exponent == 0 ? 2 * mantissa : mantissa + (1 << mantissaBits)), exponent - 15 - mantissaBits);
    }

    private static float squeezed(float value, int channel) {
        return !(value > 0) ? 0 : channel == 3 ? Math.min(value, 1) : 1 - 1 / (1 + value);
    }

    private static void read565(int color, float[] out, int at) {
        out[at] = (color >> 11 & 31) / 31f;
        out[at + 1] = (color >> 5 & 63) / 63f;
        out[at + 2] = (color & 31) / 31f;
    }

    private static void readBlock(TextureFormat format, ByteBuffer in, int at, float[] out) {
        boolean signed = format == TextureFormat.BC4_SIGNED || format == TextureFormat.BC5_SIGNED;
        switch (format) {
            case BC1, BC1_RGB -> readColors(format, in, at, out);
            case BC2 -> {
                readColors(format, in, at + 8, out);
                for (int texel = 0; texel < 16; texel++) {
                    out[4 * texel + 3] = ((in.getLong(at) >>> (4 * texel)) & 15) / 15f;
                }
            }
            case BC3 -> {
                readColors(format, in, at + 8, out);
                readRamp(in.getLong(at), false, out, 3);
            }
            default -> {
                for (int channel = 0; channel < format.bytes(1, 1) / 8; channel++) {
                    readRamp(in.getLong(at + 8 * channel), signed, out, channel);
                }
            }
        }
    }

    private static void readColors(TextureFormat format, ByteBuffer in, int at, float[] out) {
        int first = in.getShort(at) & 0xffff;
        int second = in.getShort(at + 2) & 0xffff;
        boolean hasFour = first > second || format == TextureFormat.BC2 || format == TextureFormat.BC3;
        float[] ends = new float[6];
        read565(first, ends, 0);
        read565(second, ends, 3);
        for (int texel = 0; texel < 16; texel++) {
            int code = (in.getInt(at + 4) >>> (2 * texel)) & 3;
            if (code == 3 && !hasFour) {
                out[4 * texel + 3] = format == TextureFormat.BC1 ? 0 : 1;
                continue;
            }
            float way = code < 2 ? code : hasFour ? (code - 1) / 3f : 0.5f;
            for (int channel = 0; channel < 3; channel++) {
                out[4 * texel + channel] = ends[channel] + way * (ends[3 + channel] - ends[channel]);
            }
        }
    }

    /** A signed ramp runs from 0 for -1 to 1 for 1. */
    private static void readRamp(long block, boolean signed, float[] out, int channel) {
        int first = ((int) block & 0xff) ^ (signed ? 0x80 : 0);
        int second = (((int) block >> 8) & 0xff) ^ (signed ? 0x80 : 0);
        for (int texel = 0; texel < 16; texel++) {
            int code = (int) (block >>> (16 + 3 * texel)) & 7;
            float way = code < 2 ? code : (code - 1) / (first > second ? 7f : 5f);
            out[4 * texel + channel] = first <= second && code > 5 ? code - 6 : (first + way * (second - first)) / 255;
        }
    }
}
