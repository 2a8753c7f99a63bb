package rgame.app.demo;

import rgame.app.cli.Modules;
import rgame.core.AssetManager;

/** What the game sounds like. It is an interface only so that the game also runs without the audio module. */
interface Audio {
    void playMusic(Level level);

    void playFootstep();

    static Audio of(AssetManager assets) {
        if (Modules.hasAudio()) {
            return new Soundtrack(assets);
        }
        // The levels' manifests list songs, so that type needs a loader still.
        assets.addLoader(Silence.class, "song", context -> new Silence());
        return new Silence();
    }

    /** Stands in for the soundtrack, and for each song. */
    final class Silence implements Audio {
        @Override
        public void playMusic(Level level) {}

        @Override
        public void playFootstep() {}
    }
}
