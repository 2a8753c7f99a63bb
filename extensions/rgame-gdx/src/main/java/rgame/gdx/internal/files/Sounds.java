package rgame.gdx.internal.files;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import rgame.assets.audio.Sound;
import rgame.assets.audio.Track;
import rgame.core.AssetManager;
import rgame.core.Lease;
import rgame.core.source.Source;

/** Decodes sounds with rgame into the one form in which every backend of libGDX takes samples, a WAV file. */
public final class Sounds {
    private static final int HEADER_SIZE = 44;

    private Sounds() {}

    /** Decodes the content of a file that has this name. */
    public static byte[] toWav(String name, byte[] content) {
        try (AssetManager decoder = AssetManager.builder()
                .mount(Source.memory(Map.of(name, content)))
                .build()) {
            return toWav(decoder, name);
        }
    }

    static byte[] toWav(AssetManager files, String path) {
        try (Lease<Sound> sound = files.loadUncached(Sound.class, path)) {
            return wav(sound.get().track(), sound.get().samples().orElseThrow());
        }
    }

    private static byte[] wav(Track track, ShortBuffer samples) {
        int size = Short.BYTES * samples.remaining();
        int frameSize = Short.BYTES * track.channels();
        ByteBuffer wav = ByteBuffer.allocate(HEADER_SIZE + size).order(ByteOrder.LITTLE_ENDIAN);
        wav.put(ascii("RIFF")).putInt(HEADER_SIZE - 8 + size).put(ascii("WAVEfmt "));
        wav.putInt(16).putShort((short) 1).putShort((short) track.channels());
        wav.putInt(track.sampleRate()).putInt(track.sampleRate() * frameSize);
        wav.putShort((short) frameSize).putShort((short) Short.SIZE);
        wav.put(ascii("data")).putInt(size).asShortBuffer().put(samples);
        return wav.array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
