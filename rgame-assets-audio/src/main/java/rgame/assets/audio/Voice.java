package rgame.assets.audio;

/** One play of a {@link Sound}. It is safe from any thread, and once the play has ended its calls do nothing. */
public interface Voice {
    /** Tells whether it has neither ended, been stopped, nor given way to a later play. */
    boolean isPlaying();

    /** Ends this play at once. */
    void stop();

    /** Returns the volume, pitch and pan that it was last given. */
    Mix mix();

    /** Changes volume, pitch and pan together. */
    void setMix(Mix mix);

    /** Changes the volume, from 0 to 1. */
    default void setVolume(float volume) {
        setMix(new Mix(volume, mix().pitch(), mix().pan()));
    }

    /** Changes the speed: 1 is as recorded. */
    default void setPitch(float pitch) {
        setMix(new Mix(mix().volume(), pitch, mix().pan()));
    }

    /** Changes the pan, from -1 (left) to 1 (right). */
    default void setPan(float pan) {
        setMix(new Mix(mix().volume(), mix().pitch(), pan));
    }
}
