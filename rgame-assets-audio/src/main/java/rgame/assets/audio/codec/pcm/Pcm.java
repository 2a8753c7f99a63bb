package rgame.assets.audio.codec.pcm;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import rgame.assets.audio.codec.FloatSamples;

/**
 * The encodings in which each sample stands alone: integers, floats, and the two laws of G.711.
 *
 * @param width the bytes of one sample
 */
public record Pcm(Kind kind, int width, int channels, ByteOrder order) implements Encoding {
    public enum Kind {
        SIGNED,
        UNSIGNED,
        FLOAT,
        A_LAW,
        MU_LAW
    }

    public boolean isSupported() {
        return switch (kind) {
            case SIGNED -> width >= 1 && width <= 4;
            case FLOAT -> width == 4 || width == 8;
            case UNSIGNED, A_LAW, MU_LAW -> width == 1;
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
        ByteBuffer data = ByteBuffer.wrap(bytes, offset, length).order(order);
        int count = (int) framesIn(length) * channels;
        if (kind == Kind.SIGNED && width == 2) {
            data.asShortBuffer().get(samples, 0, count);
            return;
        }
        if (kind == Kind.FLOAT) {
            float[] values = new float[count];
            for (int i = 0, at = offset; i < count; i++, at += width) {
                values[i] = width == 4 ? data.getFloat(at) : (float) data.getDouble(at);
            }
            FloatSamples.fromFloats(values, 0, count, samples, 0, 1);
            return;
        }
        int highBytesAt = order.equals(ByteOrder.LITTLE_ENDIAN) ? width - 2 : 0;
        for (int i = 0, at = offset; i < count; i++, at += width) {
            samples[i] = switch (kind) {
                case SIGNED -> width == 1 ? (short) (bytes[at] << 8) : data.getShort(at + highBytesAt);
                case UNSIGNED -> (short) ((bytes[at] ^ 0x80) << 8);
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
