package rgame.assets.audio.codec.mp3;

import org.jspecify.annotations.Nullable;

/**
 * The four bytes that start each block of MPEG audio, which MPEG calls a frame.
 *
 * @param bytes the length of the block, with this header
 */
record Mp3Header(int layer, int sampleRate, int channels, int bytes) {
    static final int BYTES = 4;

    private static final int[] SAMPLE_RATES = {44_100, 48_000, 32_000};
    private static final int[] LAYER_2_KILOBITS = {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384};
    private static final int[] LAYER_3_KILOBITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320};
    private static final int[] LOW_RATE_KILOBITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};

    /** Returns null unless the bits are a header of layer II or III with a stated bit rate. */
    static @Nullable Mp3Header parse(int bits) {
        int version = bits >> 19 & 3;
        int layer = 4 - (bits >> 17 & 3);
        int bitRate = bits >> 12 & 15;
        int rate = bits >> 10 & 3;
        if (bits >> 21 != -1 || version == 1 || layer == 1 || layer == 4 || bitRate % 15 == 0 || rate == 3) {
            return null;
        }
        boolean mpeg1 = version == 3;
        int sampleRate = SAMPLE_RATES[rate] / (mpeg1 ? 1 : version == 2 ? 2 : 4);
        int kilobits = (!mpeg1 ? LOW_RATE_KILOBITS : layer == 2 ? LAYER_2_KILOBITS : LAYER_3_KILOBITS)[bitRate];
        int bytes = (mpeg1 || layer == 2 ? 144_000 : 72_000) * kilobits / sampleRate + (bits >> 9 & 1);
        return new Mp3Header(layer, sampleRate, (bits >> 6 & 3) == 3 ? 1 : 2, bytes);
    }

    private boolean isMpeg1() {
        return sampleRate >= 32_000;
    }

    int frames() {
        return isMpeg1() ? 1152 : 576;
    }

    /** A block may keep its data in those before it: at the lowest bit rates, in up to this many. */
    int preRollBlocks() {
        return isMpeg1() ? 12 : 96;
    }

    /** Returns the offset after the side information, where an encoder's info tag stands. */
    int tagOffset() {
        return BYTES + (isMpeg1() ? (channels == 1 ? 17 : 32) : (channels == 1 ? 9 : 17));
    }

    boolean matches(Mp3Header other) {
        return layer == other.layer && sampleRate == other.sampleRate && channels == other.channels;
    }
}
