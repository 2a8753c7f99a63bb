package rgame.assets.audio.codec.wav;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import rgame.assets.audio.codec.Samples;

/** The encodings in which each sample stands alone: integers, floats, and the two laws of G.711. */
final class Pcm implements Encoding {
    static final int INTEGER = 1;
    static final int FLOAT = 3;
    static final int A_LAW = 6;
    static final int MU_LAW = 7;

    private final int tag;
    private final int width;
    private final int channels;

    Pcm(int tag, int width, int channels) {
        this.tag = tag;
        this.width = width;
        this.channels = channels;
    }

    static boolean supports(int tag, int width) {
        return switch (tag) {
            case INTEGER -> width >= 1 && width <= 4;
            case FLOAT -> width == 4 || width == 8;
            case A_LAW, MU_LAW -> width == 1;
            default -> false;
        };
    }

    @Override
    public int blockBytes() {
        return width * channels;
    }

    @Override
    public long framesIn(long bytes) {
        return bytes / blockBytes();
    }

    @Override
    public void decode(byte[] bytes, int offset, int length, short[] samples) {
        ByteBuffer data = ByteBuffer.wrap(bytes, offset, length).order(ByteOrder.LITTLE_ENDIAN);
        int count = (int) framesIn(length) * channels;
        if (tag == INTEGER && width == 2) {
            data.asShortBuffer().get(samples, 0, count);
            return;
        }
        if (tag == FLOAT) {
            float[] values = new float[count];
            for (int i = 0, at = offset; i < count; i++, at += width) {
                values[i] = width == 4 ? data.getFloat(at) : (float) data.getDouble(at);
            }
            Samples.fromFloats(values, 0, count, samples, 0, 1);
            return;
        }
        for (int i = 0, at = offset; i < count; i++, at += width) {
            samples[i] = switch (tag) {
                case INTEGER -> width == 1 ? (short) ((bytes[at] ^ 0x80) << 8) : data.getShort(at + width - 2);
                case A_LAW -> aLaw(bytes[at] ^ 0x55);
                default -> muLaw(~bytes[at]);
            };
        }
    }

    private static short aLaw(int code) {
        int exponent = code >> 4 & 7;
        int mantissa = (code & 15) << 4 | 8;
        int magnitude = exponent == 0 ? mantissa : (mantissa + 256) << (exponent - 1);
        return (short) ((code & 0x80) != 0 ? magnitude : -magnitude);
    }

    private static short muLaw(int code) {
        int bias = 0x84;
        int magnitude = ((((code & 15) << 3) + bias) << (code >> 4 & 7)) - bias;
        return (short) ((code & 0x80) != 0 ? -magnitude : magnitude);
    }
}
