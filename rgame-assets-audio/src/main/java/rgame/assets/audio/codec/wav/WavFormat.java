package rgame.assets.audio.codec.wav;

import java.io.IOException;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.Faults;
import rgame.assets.audio.codec.Input;

/** What a {@code fmt} chunk says. */
record WavFormat(int channels, int sampleRate, Encoding encoding) {
    private static final int EXTENSIBLE = 0xFFFE;
    private static final int BASIC_BYTES = 16;
    private static final int EXTENSIBLE_BYTES = 40;
    private static final int PREDICTORS_AT = 22;

    static WavFormat read(Input input, long size) throws IOException {
        int length = (int) Math.min(size, 2048);
        input.need(length, "its fmt chunk");
        int tag = length < BASIC_BYTES ? 0 : (int) input.little(0, 2);
        if (length < (tag == EXTENSIBLE ? EXTENSIBLE_BYTES : BASIC_BYTES)) {
            throw Faults.damaged("its fmt chunk is too short");
        }
        int channels = (int) input.little(2, 2);
        if (channels < 1 || channels > Track.MAX_CHANNELS) {
            throw Faults.unsupported("a WAV file with " + channels + " channels");
        }
        Encoding encoding = tag == EXTENSIBLE
                ? encoding(input, (int) input.little(24, 2), channels, 0)
                : encoding(input, tag, channels, length);
        if (encoding.blockBytes() == 0 || encoding.framesIn(encoding.blockBytes()) == 0) {
            throw Faults.damaged("its blocks are too small to hold a sample");
        }
        return new WavFormat(channels, (int) input.little(4, 4), encoding);
    }

    private static Encoding encoding(Input input, int tag, int channels, int predictorsEnd) throws IOException {
        int blockBytes = (int) input.little(12, 2);
        int bits = (int) input.little(14, 2);
        if (tag == ImaAdpcm.TAG && bits == 4) {
            return new ImaAdpcm(channels, blockBytes);
        }
        if (tag == MsAdpcm.TAG && bits == 4 && predictorsEnd > PREDICTORS_AT) {
            return new MsAdpcm(channels, blockBytes, input.copy(PREDICTORS_AT, predictorsEnd - PREDICTORS_AT));
        }
        int width = (bits + 7) / 8;
        if (!Pcm.supports(tag, width)) {
            throw Faults.unsupported("WAV with " + bits + "-bit samples in " + name(tag));
        }
        // Too small a block size is a slip that every player overlooks. A larger one leaves the layout in doubt.
        if (blockBytes > width * channels) {
            throw Faults.unsupported("WAV with " + bits + "-bit samples in frames of " + blockBytes + " bytes");
        }
        return new Pcm(tag, width, channels);
    }

    private static String name(int tag) {
        return switch (tag) {
            case Pcm.INTEGER -> "PCM";
            case Pcm.FLOAT -> "floating point";
            case MsAdpcm.TAG, ImaAdpcm.TAG -> "this kind of ADPCM";
            case 0x31 -> "GSM 6.10";
            case 0x50, 0x55 -> "MPEG audio (MP3)";
            case 0x161, 0x162 -> "WMA";
            case 0x165, 0x166 -> "XMA";
            default -> "the encoding 0x" + Integer.toHexString(tag);
        };
    }
}
