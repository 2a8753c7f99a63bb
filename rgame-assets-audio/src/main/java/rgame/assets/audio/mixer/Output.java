package rgame.assets.audio.mixer;

import rgame.assets.audio.Mix;
import rgame.assets.audio.Track;

/**
 * Where a mixer is heard. It holds nothing that the mixer cannot give to another output. Its tracks have 1, 2, 4, 6, 7
 * or 8 channels for the usual speakers.
 */
public interface Output {
    String name();

    /** Tells whether it has been unplugged. What was playing then stands still. */
    boolean isLost();

    /** Frees it, with all its playheads and queues. */
    void close();

    /** Runs calls to the methods below and to what they return. One thread at a time may do so. */
    void use(Runnable calls);

    void setVolume(float volume);

    /** Starts a play of a clip that is not empty, from one of its frames. */
    Playhead play(SoundClip clip, Mix mix, boolean looping, long firstFrame);

    /** Lets go of a clip whose playheads are all closed. */
    void forget(SoundClip clip);

    ChunkQueue openQueue(Track track);

    /** One play of a clip. */
    interface Playhead {
        boolean isPlaying();

        /** Returns the frame that is heard next, while it is playing. */
        long frame();

        void setMix(Mix mix);

        void stopLooping();

        void close();
    }

    /** Plays pieces of a song end to end, and waits when it runs dry. */
    interface ChunkQueue {
        void add(short[] samples);

        /** Returns how many frames of all its chunks have been heard. */
        long framesPlayed();

        void setVolume(float volume);

        void close();
    }
}
