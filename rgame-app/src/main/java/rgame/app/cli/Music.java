package rgame.app.cli;

import java.io.IOException;
import rgame.assets.audio.Song;
import rgame.assets.audio.Track;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Lease;
import rgame.core.spi.AssetFile;

/** Tells music from sound effects. It has a class of its own because the audio module may be absent. */
final class Music {
    private static final long SHORTEST_SECONDS = 20;
    private static final long SMALLEST_BYTES = 64 << 10;

    private Music() {}

    static boolean is(AssetManager assets, AssetFile file) {
        try {
            if (file.size() < SMALLEST_BYTES) {
                return false;
            }
            try (Lease<Song> song = assets.loadUncached(Song.class, file.path())) {
                Track track = song.handle().get().track();
                return track.frames() > SHORTEST_SECONDS * track.sampleRate();
            }
        } catch (IOException | AssetException | NoClassDefFoundError bakedOrBrokenOrAnotherModulesSong) {
            return false;
        }
    }
}
