package rgame.app.demo;

import java.time.Duration;
import rgame.assets.audio.Song;
import rgame.assets.audio.Sound;
import rgame.core.AssetManager;
import rgame.core.Handle;

/** Music and footsteps. */
final class Soundtrack implements Audio {
    private final Handle<Sound> footstep;
    private boolean leftFoot;

    Soundtrack(AssetManager assets) {
        footstep = assets.get(Sound.class, "hero/step.wav");
    }

    /** The song streams by itself, and stops when the level's group is released. */
    @Override
    public void playMusic(Level level) {
        String file = level.map().properties().getFile("music");
        Song song = level.group().get(Song.class, file).get();
        song.setVolume(0);
        song.loop();
        song.fadeTo(0.6f, Duration.ofSeconds(1));
    }

    @Override
    public void playFootstep() {
        leftFoot = !leftFoot;
        footstep.get().play(0.4f, leftFoot ? 0.92f : 1.08f, leftFoot ? -0.1f : 0.1f);
    }
}
