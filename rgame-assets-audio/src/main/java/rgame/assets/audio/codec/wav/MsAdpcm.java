package rgame.assets.audio.codec.wav;

import rgame.core.BadFileException;

/** Microsoft ADPCM. Each field of a block's header, and then each sample, stands once for every channel. */
final class MsAdpcm extends Adpcm {
    static final int TAG = 2;

    private static final int HEADER_BYTES = 7;
    private static final int MAX_STEP = Integer.MAX_VALUE / 768;
    private static final int[] ADAPTATION = {
        230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230
    };

    private final byte[] predictors;

    /** Takes the file's predictors: two 16-bit weights each. */
    MsAdpcm(int channels, int blockBytes, byte[] predictors) {
        super(channels, blockBytes);
        this.predictors = predictors;
    }

    @Override
    int framesInBlock(int bytes) {
        int body = bytes - HEADER_BYTES * channels;
        return body < 0 ? 0 : 2 + body * 2 / channels;
    }

    @Override
    void decodeChannel(byte[] bytes, int block, int channel, int frames, short[] samples, int to)
            throws BadFileException {
        int predictor = checkIndex(bytes[block + channel] & 0xFF, predictors.length / 4);
        long lastWeight = int16(predictors, 4 * predictor);
        long earlierWeight = int16(predictors, 4 * predictor + 2);
        int step = int16(bytes, block + channels + 2 * channel);
        short last = (short) int16(bytes, block + 3 * channels + 2 * channel);
        short earlier = (short) int16(bytes, block + 5 * channels + 2 * channel);
        samples[to] = earlier;
        samples[to + channels] = last;
        for (int frame = 2, nibble = channel; frame < frames; frame++, nibble += channels) {
            int code = bytes[block + HEADER_BYTES * channels + nibble / 2] >> (nibble % 2 == 0 ? 4 : 0) & 15;
            long signedCode = code < 8 ? code : code - 16;
            short sample = clip(((last * lastWeight + earlier * earlierWeight) >> 8) + signedCode * step);
            earlier = last;
            last = sample;
            step = Math.max(16, Math.min((ADAPTATION[code] * step) >> 8, MAX_STEP));
            samples[to + frame * channels] = sample;
        }
    }
}
