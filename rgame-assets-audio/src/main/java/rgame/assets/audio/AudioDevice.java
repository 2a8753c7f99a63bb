package rgame.assets.audio;

/**
 * Where sounds and songs play. Give one to the manager with {@code builder.service(AudioDevice.class, device)}. Every
 * call, on the device and on what it returns, may come from any thread.
 */
public interface AudioDevice {
    /** Takes a sound's interleaved samples, on the thread that decoded them. The device may keep the array. */
    Buffer upload(Track track, short[] samples);

    /** Starts to play what a feed gives, in the track's channels and sample rate, with no help from the game. */
    Stream stream(Track track, Feed feed);

    /** A sound's samples on the device. */
    interface Buffer {
        /** Starts a play beside those under way. One that loops honours the track's loop points. */
        Voice play(Mix mix, boolean looping);

        /** Stops all of its plays. */
        void stop();

        /** Lets its plays run to their end, those that loop without another repeat, and then frees the memory. */
        void free();
    }

    /** A song's samples, which the device asks for a little ahead of time. */
    interface Feed {
        /** Fills the array with whole frames and returns how many. Fewer than fit means that they are the last. */
        int read(short[] samples);

        /** Returns the volume once so many frames have been heard. Ask about every 10 ms; it never blocks. */
        float volumeAt(long framesPlayed);

        /** Lets go of its file. A device that closes while the feed is playing calls it; more calls are harmless. */
        default void close() {}
    }

    /** A feed as it plays. */
    interface Stream {
        /** Returns how many of the feed's frames have been heard. */
        long framesPlayed();

        /** Tells whether it has neither played its last frame nor been stopped. */
        boolean isPlaying();

        /** Ends it at once. */
        void stop();
    }
}
