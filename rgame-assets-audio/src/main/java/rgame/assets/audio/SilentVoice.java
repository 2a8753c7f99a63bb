package rgame.assets.audio;

/** A play with no device, which has ended as soon as it starts. */
record SilentVoice(Mix mix) implements Voice {
    @Override
    public boolean isPlaying() {
        return false;
    }

    @Override
    public void stop() {}

    @Override
    public void setMix(Mix mix) {}
}
