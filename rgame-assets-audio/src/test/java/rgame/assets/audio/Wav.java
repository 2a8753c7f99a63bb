package rgame.assets.audio;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.function.IntUnaryOperator;

/** Writes WAV files, chunk by chunk. */
final class Wav {
    static final int RATE = 16_000;

    private Wav() {}

    /** A mono file in which frame n has the value n + 1, so that what is heard tells where it came from. */
    static byte[] ramp(int frames) {
        return file(format(1), data(frames, n -> n + 1));
    }

    static byte[] ramp(int frames, int loopStart, int loopEnd) {
        return file(format(1), data(frames, n -> n + 1), loop(loopStart, loopEnd));
    }

    static byte[] level(int frames, int value) {
        return file(format(1), data(frames, n -> value));
    }

    static byte[] format(int channels) {
        return format(1, channels, 16);
    }

    static byte[] format(int tag, int channels, int bits) {
        int frameBytes = channels * bits / 8;
        return chunk("fmt ", ints(tag | channels << 16, RATE, RATE * frameBytes, frameBytes | bits << 16));
    }

    static byte[] extensible(int channels, int speakerMask) {
        int frameBytes = 2 * channels;
        return chunk(
                "fmt ",
                ints(
                        0xFFFE | channels << 16,
                        RATE,
                        RATE * frameBytes,
                        frameBytes | 16 << 16,
                        22 | 16 << 16,
                        speakerMask,
                        1,
                        0x00100000,
                        0xAA000080,
                        0x719B3800));
    }

    static byte[] data(int samples, IntUnaryOperator value) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * samples).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < samples; i++) {
            bytes.putShort((short) value.applyAsInt(i));
        }
        return chunk("data", bytes.array());
    }

    static byte[] loop(int start, int end) {
        return chunk("smpl", ints(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, start, end - 1, 0, 0));
    }

    static byte[] file(byte[]... chunks) {
        return chunk("RIFF", join(ascii("WAVE"), join(chunks)));
    }

    static byte[] chunk(String id, byte[] body) {
        return join(ascii(id), ints(body.length), body, new byte[body.length % 2]);
    }

    static byte[] ints(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(values);
        return bytes.array();
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    static byte[] join(byte[]... pieces) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (byte[] piece : pieces) {
            joined.writeBytes(piece);
        }
        return joined.toByteArray();
    }
}
