package rgame.assets.audio.load;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32;
import rgame.assets.audio.SampleStream;
import rgame.assets.audio.Track;

/** What {@code rgame inspect} prints of a sound or a song. */
final class AudioFacts {
    private static final int FRAMES_AT_ONCE = 4096;

    private AudioFacts() {}

    static Map<String, Object> of(Track track) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("channels", track.channels());
        facts.put("sampleRate", track.sampleRate());
        facts.put("frames", track.frames());
        facts.put("seconds", Math.round(1000.0 * track.frames() / track.sampleRate()) / 1000.0);
        if (track.loopPoints().isPresent()) {
            facts.put("loopStart", track.loopStart());
            facts.put("loopEnd", track.loopEnd());
        }
        if (!track.hasUsualSpeakers()) {
            facts.put(
                    "speakers",
                    track.speakers().stream()
                            .map(speaker -> speaker.name().toLowerCase(Locale.ROOT))
                            .toList());
        }
        return facts;
    }

    /** Adds what reading the stream to its end shows. */
    static Map<String, Object> of(SampleStream stream) throws IOException {
        Track track = stream.track();
        short[] samples = new short[FRAMES_AT_ONCE * track.channels()];
        ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        CRC32 crc = new CRC32();
        double squares = 0;
        for (int count; (count = stream.read(samples, 0, FRAMES_AT_ONCE) * track.channels()) > 0; ) {
            bytes.asShortBuffer().put(samples, 0, count);
            crc.update(bytes.array(), 0, 2 * count);
            for (int i = 0; i < count; i++) {
                squares += (double) samples[i] * samples[i];
            }
        }
        double rms = Math.sqrt(squares / Math.max(track.frames() * track.channels(), 1)) / 32768;
        Map<String, Object> facts = of(track);
        facts.put("crc32", HexFormat.of().toHexDigits((int) crc.getValue()));
        facts.put("rms", Math.round(rms * 1e6) / 1e6);
        return facts;
    }
}
