package rgame.assets.audio;

import java.io.IOException;
import java.nio.ShortBuffer;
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
