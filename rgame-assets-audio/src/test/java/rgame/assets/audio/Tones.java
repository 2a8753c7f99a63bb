package rgame.assets.audio;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** The encoded files in the test resources, and the rising tones that went into them. */
final class Tones {
    /** One file for each decoder and each way of finding the length. */
    static final List<String> SAMPLE = List.of(
            "stereo.ogg",
            "mono.ogg",
            "surround.ogg",
            "stereo.opus",
            "surround.opus",
            "stereo.flac",
            "piped.flac",
            "32-bit.flac",
            "mono.mp3",
            "stereo.mp3",
            "no-header.mp3",
            "pcm_s24le.wav",
            "pcm_f32le.wav",
            "adpcm_ms.wav",
            "adpcm_ima_wav.wav",
            "rf64.wav",
            "flac.oga",
            "paged-flac.oga",
            "pcm_s16be.aiff",
            "pcm_f32be.aiff");

    private static final int[] HERTZ = {220, 330, 440, 30, 550, 660};

    private Tones() {}

    static byte[] file(String name) {
        try (InputStream in = Tones.class.getResourceAsStream("/tones/" + name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the files that damage and fuzzing start from: the sample, and one for each further reader. */
    static List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>(SAMPLE.stream().map(Tones::file).toList());
        seeds.add(Wav.join(file("paged-flac.oga"), file("paged-flac.oga")));
        seeds.add(Wav.join(file("mono.ogg"), file("mono.ogg")));
        seeds.add(AiffTest.looped());
        seeds.add(SpeakersTest.masked(3, 0xB, 0));
        return seeds;
    }

    /** Returns the root mean square of the difference from the tones in the worst channel, with full scale at 1. */
    static double error(short[] samples, Track track, int frames) {
        double worst = 0;
        for (int channel = 0; channel < track.channels(); channel++) {
            double squares = 0;
            for (int frame = 0; frame < frames; frame++) {
                double time = (double) frame / track.sampleRate();
                double tone = 0.4 * Math.sin(2 * Math.PI * (HERTZ[channel] + 40 * time) * time);
                squares += Math.pow(samples[frame * track.channels() + channel] / 32768.0 - tone, 2);
            }
            worst = Math.max(worst, Math.sqrt(squares / frames));
        }
        return worst;
    }
}
