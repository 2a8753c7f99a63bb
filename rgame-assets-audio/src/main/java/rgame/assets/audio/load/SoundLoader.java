package rgame.assets.audio.load;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.audio.SampleStream;
import rgame.assets.audio.Sound;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.ogg.VorbisPool;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads a {@link Sound}: reads the file whole and decodes all of it. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw interface.
public final class SoundLoader extends AudioLoader<Sound> {
    static final int RANK = 20;

    @Override
    public Class<Sound> type() {
        return Sound.class;
    }

    @Override
    public String name() {
        return "sound";
    }

    @Override
    public List<Limit> limits() {
        return List.of(Sound.DECODED_SIZE);
    }

    @Override
    public int rank(AssetFile file) {
        return RANK;
    }

    @Override
    public Sound load(LoadContext context) throws IOException {
        byte[] bytes = context.bytes();
        VorbisPool pool = context.shared(VorbisPool.class, VorbisPool::new);
        try (SampleStream stream = AudioFormats.open(new ByteWindow(bytes), pool)) {
            checkSize(stream.track(), context);
            return Sound.of(stream.track(), AudioFormats.readAll(stream, bytes.length), context);
        }
    }

    @Override
    Sound fromSamples(Track track, ShortBuffer samples, LoadContext context) throws IOException {
        checkSize(track, context);
        short[] copy = new short[samples.remaining()];
        samples.get(copy);
        return Sound.of(track, copy, context);
    }

    private static void checkSize(Track track, LoadContext context) throws BadFileException {
        long bytes = 2 * track.frames() * track.channels();
        String what = "a sound that decodes to " + bytes + " bytes (a Song would stream it)";
        context.limits().check(Sound.DECODED_SIZE, bytes, what);
        if (bytes > Integer.MAX_VALUE) {
            throw new BadFileException(what + " is larger than any buffer");
        }
    }

    @Override
    public Map<String, Object> describe(Sound sound) throws IOException {
        Optional<ShortBuffer> samples = sound.samples();
        return samples.isPresent()
                ? AudioFacts.of(new MemoryStream(sound.track(), samples.get()))
                : AudioFacts.of(sound.track());
    }
}
