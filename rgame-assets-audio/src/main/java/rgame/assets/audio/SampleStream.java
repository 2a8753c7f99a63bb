package rgame.assets.audio;

import java.io.Closeable;
import java.io.IOException;

/** A recording that is decoded as it is read, by one thread at a time. */
public interface SampleStream extends Closeable {
    /** Returns the shape of the whole recording. */
    Track track();

    /**
     * Reads the next frames, interleaved, and returns how many. They are fewer than asked for only at the end.
     *
     * @param offset the index in the array of the first sample to write
     */
    int read(short[] samples, int offset, int frames) throws IOException;

    /** Makes a frame, from 0 to the length, the next to be read. */
    void seek(long frame) throws IOException;

    /** Where a song's streams come from. */
    @FunctionalInterface
    interface Opener {
        /** Opens a new stream at its first frame, on any thread. The caller closes it. */
        SampleStream open() throws IOException;
    }
}
