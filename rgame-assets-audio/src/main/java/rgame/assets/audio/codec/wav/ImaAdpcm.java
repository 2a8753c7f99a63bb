package rgame.assets.audio.codec.wav;

import rgame.core.BadFileException;

/** IMA ADPCM. The channels take turns with four bytes each, the first of which are their headers. */
final class ImaAdpcm extends Adpcm {
    static final int TAG = 0x11;

    private static final int[] INDEX_CHANGES = {-1, -1, -1, -1, 2, 4, 6, 8};
    private static final int[] STEPS = {
        7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
        107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796,
        876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871,
        5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623,
        27086, 29794, 32767
    };

    ImaAdpcm(int channels, int blockBytes) {
        super(channels, blockBytes);
    }

    @Override
    int framesInBlock(int bytes) {
        int turns = bytes / (4 * channels);
        return turns == 0 ? 0 : 1 + (turns - 1) * 8;
    }

    @Override
    void decodeChannel(byte[] bytes, int block, int channel, int frames, short[] samples, int to)
            throws BadFileException {
        int header = block + 4 * channel;
        short sample = (short) int16(bytes, header);
        int index = checkIndex(bytes[header + 2] & 0xFF, STEPS.length);
        samples[to] = sample;
        for (int i = 0; i < frames - 1; i++) {
            int code = bytes[header + (i / 8 + 1) * 4 * channels + i % 8 / 2] >> (i % 2 * 4);
            int step = STEPS[index];
            int change = (step >> 3)
                    + ((code & 4) != 0 ? step : 0)
                    + ((code & 2) != 0 ? step >> 1 : 0)
                    + ((code & 1) != 0 ? step >> 2 : 0);
            sample = clip((code & 8) != 0 ? sample - change : sample + change);
            index = Math.max(0, Math.min(index + INDEX_CHANGES[code & 7], STEPS.length - 1));
            samples[to + (i + 1) * channels] = sample;
        }
    }
}
