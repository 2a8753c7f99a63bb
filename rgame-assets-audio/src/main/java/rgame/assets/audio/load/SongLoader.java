package rgame.assets.audio.load;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import rgame.assets.audio.SampleStream;
import rgame.assets.audio.Song;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.ByteWindow;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads a {@link Song}: checks the headers, finds the length, and leaves the file closed until it plays. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw interface.
public final class SongLoader extends AudioLoader<Song> {
    private static final long SMALLEST_MUSIC_BYTES = 64 << 10;
    private static final Duration LONGEST_EFFECT = Duration.ofSeconds(20);

    @Override
    public Class<Song> type() {
        return Song.class;
    }

    @Override
    public String name() {
        return "song";
    }

    @Override
    public boolean streams() {
        return true;
    }

    @Override
    public List<Limit> limits() {
        return List.of(Limit.FILE_SIZE);
    }

    /** Music is more likely meant as a song than as a sound, and anything else less so. */
    @Override
    public int rank(AssetFile file) throws IOException {
        return isMusic(file) ? SoundLoader.RANK + 5 : SoundLoader.RANK - 10;
    }

    private static boolean isMusic(AssetFile file) throws IOException {
        try {
            return file.size() >= SMALLEST_MUSIC_BYTES && durationOf(file).compareTo(LONGEST_EFFECT) > 0;
        } catch (BadFileException brokenOrBaked) {
            return false;
        }
    }

    private static Duration durationOf(AssetFile file) throws IOException {
        try (SampleStream stream = open(file)) {
            return stream.track().duration();
        }
    }

    @Override
    public Song load(LoadContext context) throws IOException {
        AssetFile file = context.file();
        try (SampleStream stream = open(file)) {
            return Song.of(stream.track(), () -> open(file), context);
        }
    }

    @Override
    Song fromSamples(Track track, ShortBuffer samples, LoadContext context) {
        Song song = Song.of(track, () -> new MemoryStream(track, samples), context);
        context.weight(2L * samples.remaining());
        return song;
    }

    @Override
    public Map<String, Object> describe(Song song) throws IOException {
        try (SampleStream stream = song.open()) {
            return AudioFacts.of(stream);
        }
    }

    private static SampleStream open(AssetFile file) throws IOException {
        return AudioFormats.open(new ByteWindow(file));
    }
}
