package rgame.assets.audio.codec.aiff;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.pcm.Encoding;
import rgame.assets.audio.codec.pcm.Pcm;
import rgame.assets.audio.codec.pcm.Pcm.Kind;
import rgame.core.BadFileException;

/** What a {@code COMM} chunk says. */
record AiffFormat(int channels, int sampleRate, long frames, Encoding encoding) {
    private static final int BYTES = 18;
    private static final int EXPONENT_BIAS = 16_383;

    /** Reads the chunk's body at the position. In AIFF-C it goes on with the name of its compression. */
    static AiffFormat read(ByteWindow input, long size, boolean aiffC) throws IOException {
        if (size < BYTES) {
            throw AudioFaults.damaged("its COMM chunk is too short");
        }
        boolean named = aiffC && size >= BYTES + 4;
        input.need(named ? BYTES + 4 : BYTES, "its COMM chunk");
        int channels = (int) input.big(0, 2);
        if (channels < 1 || channels > Track.MAX_CHANNELS) {
            throw AudioFaults.unsupported("an AIFF file with " + channels + " channels");
        }
        String compression = named ? new String(input.copy(BYTES, 4), StandardCharsets.ISO_8859_1) : "NONE";
        Encoding encoding = encoding(compression, (int) input.big(6, 2), channels);
        // The rate is an 80-bit float, whose first 32 bits of mantissa are plenty.
        double rate = Math.scalb((double) input.big(10, 4), (int) input.big(8, 2) - EXPONENT_BIAS - 31);
        return new AiffFormat(channels, (int) Math.rint(rate), input.big(2, 4), encoding);
    }

    private static Encoding encoding(String compression, int bits, int channels) throws BadFileException {
        int width = (bits + 7) / 8;
        Pcm pcm = switch (compression.toLowerCase(Locale.ROOT)) {
            case "none", "twos" -> new Pcm(Kind.SIGNED, width, channels, BIG_ENDIAN);
            case "in24" -> new Pcm(Kind.SIGNED, 3, channels, BIG_ENDIAN);
            case "in32" -> new Pcm(Kind.SIGNED, 4, channels, BIG_ENDIAN);
            case "sowt" -> new Pcm(Kind.SIGNED, width, channels, LITTLE_ENDIAN);
            case "raw " -> new Pcm(Kind.UNSIGNED, width, channels, BIG_ENDIAN);
            case "fl32" -> new Pcm(Kind.FLOAT, 4, channels, BIG_ENDIAN);
            case "fl64" -> new Pcm(Kind.FLOAT, 8, channels, BIG_ENDIAN);
            case "alaw" -> new Pcm(Kind.A_LAW, 1, channels, BIG_ENDIAN);
            case "ulaw" -> new Pcm(Kind.MU_LAW, 1, channels, BIG_ENDIAN);
            default ->
                throw AudioFaults.unsupported("AIFF-C compressed as \"" + compression.replaceAll("[^ -~]", "?") + '"');
        };
        if (!pcm.isSupported()) {
            throw AudioFaults.unsupported("AIFF with " + bits + "-bit samples");
        }
        return pcm;
    }
}
