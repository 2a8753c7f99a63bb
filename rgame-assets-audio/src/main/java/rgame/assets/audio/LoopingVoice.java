package rgame.assets.audio;

/** A looping play, which moves to the new samples when its sound is reloaded. */
final class LoopingVoice implements Voice {
    private Voice voice;

    LoopingVoice(Voice voice) {
        this.voice = voice;
    }

    synchronized void moveTo(AudioDevice.Buffer buffer) {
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
