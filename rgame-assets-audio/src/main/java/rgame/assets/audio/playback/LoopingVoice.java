package rgame.assets.audio.playback;

import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.Mix;
import rgame.assets.audio.Voice;

/** A looping play, which moves to the new samples when its sound is reloaded. */
public final class LoopingVoice implements Voice {
    private Voice voice;

    public LoopingVoice(Voice voice) {
        this.voice = voice;
    }

    public synchronized void moveTo(AudioDevice.Buffer buffer) {
        if (voice.isPlaying()) {
            voice.stop();
            voice = buffer.play(voice.mix(), true);
        }
    }

    @Override
    public synchronized boolean isPlaying() {
        return voice.isPlaying();
    }

    @Override
    public synchronized void stop() {
        voice.stop();
    }

    @Override
    public synchronized Mix mix() {
        return voice.mix();
    }

    @Override
    public synchronized void setMix(Mix mix) {
        voice.setMix(mix);
    }
}
