package rgame.assets.audio.playback;

import rgame.assets.audio.Mix;
import rgame.assets.audio.Voice;

/** A play with no device, which has ended as soon as it starts. */
public record SilentVoice(Mix mix) implements Voice {
    @Override
    public boolean isPlaying() {
        return false;
    }

    @Override
    public void stop() {}

    @Override
    public void setMix(Mix mix) {}
}
