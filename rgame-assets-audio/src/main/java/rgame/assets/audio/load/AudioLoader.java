package rgame.assets.audio.load;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Optional;
import rgame.assets.audio.Track;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

/** What sounds and songs share: the same files, one baked form, and silence as the placeholder. */
abstract class AudioLoader<T> implements AssetLoader<T>, Baker<T> {
    /** Makes the asset from samples that are already decoded. */
    abstract T fromSamples(Track track, ShortBuffer samples, LoadContext context) throws IOException;

    @Override
    public final List<String> extensions() {
        return List.of("wav", "ogg", "oga", "opus", "flac", "mp3", "aiff", "aif", "aifc");
    }

    @Override
    public final Optional<T> placeholder(LoadContext context) throws IOException {
        return Optional.of(fromSamples(new Track(1, 44_100, 0), ShortBuffer.allocate(0), context));
    }

    @Override
    public final Optional<Baker<T>> baker() {
        return Optional.of(this);
    }

    @Override
    public final String format() {
        return "rgame.sound";
    }

    @Override
    public final int version() {
        return 1;
    }

    @Override
    public final Optional<byte[]> bake(AssetFile file) throws IOException {
        return BakedSound.bake(file);
    }

    @Override
    public final T load(ByteBuffer baked, int version, LoadContext context) throws IOException {
        Track track = BakedSound.readHeader(baked);
        return fromSamples(track, baked.asShortBuffer(), context);
    }
}
