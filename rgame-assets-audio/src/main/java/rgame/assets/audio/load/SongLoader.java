package rgame.assets.audio.load;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.Map;
import rgame.assets.audio.SampleStream;
import rgame.assets.audio.Song;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.Input;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads a {@link Song}: checks the headers, finds the length, and leaves the file closed until it plays. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw interface.
public final class SongLoader extends AudioLoader<Song> {
    @Override
    public Class<Song> type() {
        return Song.class;
    }

    @Override
    public String name() {
        return "song";
    }

    @Override
    public Song load(LoadContext context) throws IOException {
        FileOpener opener = new FileOpener(context.file());
        try (SampleStream stream = opener.open()) {
            return Song.of(stream.track(), opener, context);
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
            return Facts.of(stream);
        }
    }

    private record FileOpener(AssetFile file) implements SampleStream.Opener {
        @Override
        public SampleStream open() throws IOException {
            return Formats.open(new Input(file));
        }
    }
}
