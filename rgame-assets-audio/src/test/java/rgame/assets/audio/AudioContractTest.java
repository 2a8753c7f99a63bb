package rgame.assets.audio;

import java.util.List;
import org.junit.jupiter.api.Nested;
import rgame.assets.audio.load.SongLoader;
import rgame.assets.audio.load.SoundLoader;
import rgame.core.spi.AssetLoader;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class AudioContractTest {
    abstract static class OfEachFormat<T> extends LoaderContract<T> {
        @Override
        protected void addFiles(SampleFiles files) {
            files.sample("looped.wav", Wav.ramp(400, 100, 300));
            for (String name :
                    List.of("mono.ogg", "stereo.opus", "stereo.flac", "mono.mp3", "flac.oga", "pcm_s16be.aiff")) {
                files.sample(name, Tones.file(name));
            }
        }

        @Override
        protected boolean hasPlaceholder() {
            return true;
        }
    }

    @Nested
    class OfSounds extends OfEachFormat<Sound> {
        @Override
        protected AssetLoader<Sound> loader() {
            return new SoundLoader();
        }
    }

    @Nested
    class OfSongs extends OfEachFormat<Song> {
        @Override
        protected AssetLoader<Song> loader() {
            return new SongLoader();
        }
    }
}
