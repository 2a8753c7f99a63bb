package rgame.assets.audio.codec;

import java.io.IOException;
import rgame.assets.audio.Track;

/** What a format has to do: decode one block after another, from a place near any frame. */
public interface Blocks {
    Track track();

    /**
     * Moves to a block at or before a frame, far enough ahead for the frame to decode right, and returns the block's
     * first frame. That is negative within an encoder's delay. It is called before the first {@link #next()}.
     */
    long seekBefore(long frame) throws IOException;

    /** Decodes the next block and returns its frames, which may be 0, or -1 at the end of the file. */
    int next() throws IOException;

    /** Returns the interleaved samples of the last block. */
    short[] samples();

    /** Frees native memory. It is called once. */
    default void close() {}
}
