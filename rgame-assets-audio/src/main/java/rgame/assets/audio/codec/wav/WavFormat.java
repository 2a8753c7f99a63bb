package rgame.assets.audio.codec.wav;

import java.io.IOException;
import java.nio.ByteOrder;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.pcm.Encoding;
import rgame.assets.audio.codec.pcm.Pcm;

/** What a {@code fmt} chunk says. */
record WavFormat(int channels, int sampleRate, long speakerMask, Encoding encoding) {
    private static final int INTEGER = 1;
    private static final int FLOAT = 3;
    private static final int A_LAW = 6;
    private static final int MU_LAW = 7;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final int BASIC_BYTES = 16;
    private static final int EXTENSIBLE_BYTES = 40;
    private static final int PREDICTORS_AT = 22;

    static WavFormat read(ByteWindow input, long size) throws IOException {
        int length = (int) Math.min(size, 2048);
        input.need(length, "its fmt chunk");
        int tag = length < BASIC_BYTES ? 0 : (int) input.little(0, 2);
        if (length < (tag == EXTENSIBLE ? EXTENSIBLE_BYTES : BASIC_BYTES)) {
            throw AudioFaults.damaged("its fmt chunk is too short");
        }
        int channels = (int) input.little(2, 2);
        if (channels < 1 || channels > Track.MAX_CHANNELS) {
            throw AudioFaults.unsupported("a WAV file with " + channels + " channels");
        }
        Encoding encoding = tag == EXTENSIBLE
                ? encoding(input, (int) input.little(24, 2), channels, 0)
                : encoding(input, tag, channels, length);
        if (encoding.blockBytes() == 0 || encoding.framesPerBlock() == 0) {
            throw AudioFaults.damaged("its blocks are too small to hold a sample");
        }
        return new WavFormat(channels, (int) input.little(4, 4), tag == EXTENSIBLE ? input.little(20, 4) : 0, encoding);
    }

    private static Encoding encoding(ByteWindow input, int tag, int channels, int predictorsEnd) throws IOException {
        int blockBytes = (int) input.little(12, 2);
        int bits = (int) input.little(14, 2);
        if (tag == ImaAdpcm.TAG && bits == 4) {
            return new ImaAdpcm(channels, blockBytes);
        }
        if (tag == MsAdpcm.TAG && bits == 4 && predictorsEnd > PREDICTORS_AT) {
            return new MsAdpcm(channels, blockBytes, input.copy(PREDICTORS_AT, predictorsEnd - PREDICTORS_AT));
        }
        int width = (bits + 7) / 8;
        Pcm.Kind kind = switch (tag) {
            case INTEGER -> width == 1 ? Pcm.Kind.UNSIGNED : Pcm.Kind.SIGNED;
            case FLOAT -> Pcm.Kind.FLOAT;
            case A_LAW -> Pcm.Kind.A_LAW;
            case MU_LAW -> Pcm.Kind.MU_LAW;
            default -> null;
        };
        Pcm pcm = kind == null ? null : new Pcm(kind, width, channels, ByteOrder.LITTLE_ENDIAN);
        if (pcm == null || !pcm.isSupported()) {
            throw AudioFaults.unsupported("WAV with " + bits + "-bit samples in " + name(tag));
        }
        // Too small a block size is a slip that every player overlooks. A larger one leaves the layout in doubt.
        if (blockBytes > width * channels) {
            throw AudioFaults.unsupported("WAV with " + bits + "-bit samples in frames of " + blockBytes + " bytes");
        }
        return pcm;
    }

    private static String name(int tag) {
        return switch (tag) {
            case INTEGER -> "PCM";
            case FLOAT -> "floating point";
            case MsAdpcm.TAG, ImaAdpcm.TAG -> "this kind of ADPCM";
            case 0x31 -> "GSM 6.10";
            case 0x50, 0x55 -> "MPEG audio (MP3)";
            case 0x161, 0x162 -> "WMA";
            case 0x165, 0x166 -> "XMA";
            case 0x674F, 0x6750, 0x6751, 0x676F, 0x6770, 0x6771 -> "Ogg Vorbis";
            default -> "the encoding 0x" + Integer.toHexString(tag);
        };
    }
}
