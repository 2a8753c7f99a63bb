package rgame.assets.audio;

import java.io.IOException;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.BadFileException;

/** Holds any bytes to the rule: a value, or an error that names the file and that a decoder meant to give. */
final class Hostile {
    private Hostile() {}

    /** Loads the file as a sound, and as a song that it seeks in. Returns whether the sound loaded. */
    static boolean load(AssetManager.Builder builder) {
        try (AssetManager assets = builder.build()) {
            if (assets.types().size() > 1) {
                survives(() -> seekAndRead(assets.get(Song.class, Decoded.NAME).get()));
            }
            return survives(() -> assets.get(Sound.class, Decoded.NAME));
        }
    }

    private static void seekAndRead(Song song) throws IOException {
        try (SampleStream stream = song.open()) {
            stream.seek(stream.track().frames() * 2 / 3);
            stream.read(new short[100 * stream.track().channels()], 0, 100);
        }
    }

    private interface Attempt {
        void run() throws IOException;
    }

    private static boolean survives(Attempt attempt) {
        try {
            attempt.run();
            return true;
        } catch (BadFileException e) {
            return false;
        } catch (AssetException e) {
            boolean meant = e.getCause() == null || e.getCause() instanceof BadFileException;
            if (!meant || !e.getMessage().contains(Decoded.NAME)) {
                throw new AssertionError(e);
            }
            return false;
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
