package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Map;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** Decodes files through a manager that has no device. */
final class Decoded {
    static final String NAME = "file.wav";

    private Decoded() {}

    static AssetManager.Builder holding(byte[] file) {
        return AssetManager.builder().mount(Source.memory(Map.of(NAME, file)));
    }

    static short[] samples(byte[] file) {
        try (AssetManager assets = holding(file).build()) {
            return samples(assets.get(Sound.class, NAME).get());
        }
    }

    static Track track(byte[] file) {
        try (AssetManager assets = holding(file).build()) {
            return assets.get(Sound.class, NAME).get().track();
        }
    }

    static Track songTrack(byte[] file) {
        try (AssetManager assets = holding(file).build()) {
            return assets.get(Song.class, NAME).get().track();
        }
    }

    /** Holds a file to its samples as a sound, as a song, and after a seek. */
    static void assertPlaysAs(byte[] file, short[] expected) throws IOException {
        assertThat(Arrays.mismatch(samples(file), expected))
                .as("first difference as a sound")
                .isEqualTo(-1);
        assertThat(Arrays.mismatch(streamed(file), expected))
                .as("first difference as a song")
                .isEqualTo(-1);
        try (AssetManager assets = holding(file).build();
                SampleStream stream = assets.get(Song.class, NAME).get().open()) {
            int channels = stream.track().channels();
            for (int tenth = 9; tenth > 0; tenth -= 2) {
                int frame = (int) stream.track().frames() * tenth / 10;
                short[] part = new short[50 * channels];
                stream.seek(frame);
                for (int i = stream.read(part, 0, 50) * channels - 1; i >= 0; i--) {
                    assertThat(part[i] - expected[frame * channels + i])
                            .as("at frame %d", frame)
                            .isBetween(-1, 1);
                }
            }
        }
    }

    /** Holds a file to being refused when it loads, as either type. */
    static void assertRefused(byte[] file, String words) {
        assertThatThrownBy(() -> samples(file)).hasMessageContainingAll(NAME, words);
        assertThatThrownBy(() -> songTrack(file)).hasMessageContainingAll(NAME, words);
    }

    static short[] streamed(byte[] file) throws IOException {
        try (AssetManager assets = holding(file).build();
                SampleStream stream = assets.get(Song.class, NAME).get().open()) {
            int frames = (int) stream.track().frames();
            short[] samples = new short[frames * stream.track().channels()];
            for (int done = 0; done < frames; ) {
                done += stream.read(samples, done * stream.track().channels(), Math.min(777, frames - done));
            }
            return samples;
        }
    }

    static short[] samples(Sound sound) {
        ShortBuffer view = sound.samples().orElseThrow();
        short[] samples = new short[view.remaining()];
        view.get(samples);
        return samples;
    }
}
