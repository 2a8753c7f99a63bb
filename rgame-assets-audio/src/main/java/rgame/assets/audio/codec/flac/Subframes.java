package rgame.assets.audio.codec.flac;

import java.io.IOException;
import java.util.Arrays;
import rgame.assets.audio.codec.AudioFaults;
import rgame.core.BadFileException;

/** Decodes one channel of a FLAC frame (RFC 9639, section 9.2). Samples are longs, as a side channel can have 33 bits. */
final class Subframes {
    private static final int CONSTANT = 0;
    private static final int VERBATIM = 1;
    private static final int FIXED = 8;
    private static final int LINEAR = 32;
    private static final long[][] FIXED_WEIGHTS = {{}, {1}, {2, -1}, {3, -3, 1}, {4, -6, 4, -1}};

    private Subframes() {}

    static void decode(FlacBits bits, int sampleBits, long[] samples, int count) throws IOException {
        int type = bits.unsigned(7);
        int wastedBits = bits.unsigned(1) == 1 ? bits.unary() + 1 : 0;
        int width = sampleBits - wastedBits;
        require(width > 0);
        if (type == CONSTANT) {
            Arrays.fill(samples, 0, count, bits.signed(width));
        } else if (type == VERBATIM) {
            readPlain(bits, width, samples, 0, count);
        } else {
            decodePredicted(bits, type, width, samples, count);
        }
        for (int i = 0; wastedBits > 0 && i < count; i++) {
            samples[i] <<= wastedBits;
        }
    }

    private static void decodePredicted(FlacBits bits, int type, int width, long[] samples, int count)
            throws IOException {
        boolean linear = type >= LINEAR;
        int order = linear ? type - LINEAR + 1 : type - FIXED;
        require(order >= 0 && order <= (linear ? 32 : 4) && order <= count);
        readPlain(bits, width, samples, 0, order);
        long[] weights = linear ? new long[order] : FIXED_WEIGHTS[order];
        int shift = 0;
        if (linear) {
            int precision = bits.unsigned(4) + 1;
            shift = (int) bits.signed(5);
            require(precision < 16 && shift >= 0);
            readPlain(bits, precision, weights, 0, order);
        }
        readResidual(bits, order, samples, count);
        predict(weights, shift, samples, count);
    }

    private static void predict(long[] weights, int shift, long[] samples, int count) {
        for (int i = weights.length; i < count; i++) {
            long sum = 0;
            for (int k = 0; k < weights.length; k++) {
                sum += weights[k] * samples[i - 1 - k];
            }
            samples[i] += sum >> shift;
        }
    }

    private static void readResidual(FlacBits bits, int order, long[] samples, int count) throws IOException {
        int parameterBits = 4 + bits.unsigned(2);
        int partitions = 1 << bits.unsigned(4);
        int size = count / partitions;
        require(parameterBits <= 5 && size * partitions == count && size >= order);
        for (int from = order, to = size; to <= count; from = to, to += size) {
            int parameter = bits.unsigned(parameterBits);
            if (parameter == (1 << parameterBits) - 1) {
                readPlain(bits, bits.unsigned(5), samples, from, to);
            } else {
                readRice(bits, parameter, samples, from, to);
            }
        }
    }

    private static void readRice(FlacBits bits, int parameter, long[] samples, int from, int to) throws IOException {
        for (int i = from; i < to; i++) {
            long folded = (long) bits.unary() << parameter | bits.unsigned(parameter);
            samples[i] = folded >>> 1 ^ -(folded & 1);
        }
    }

    private static void readPlain(FlacBits bits, int width, long[] values, int from, int to) throws IOException {
        for (int i = from; i < to; i++) {
            values[i] = bits.signed(width);
        }
    }

    private static void require(boolean valid) throws BadFileException {
        if (!valid) {
            throw AudioFaults.damaged("a FLAC frame does not decode");
        }
    }
}
