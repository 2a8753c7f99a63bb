package rgame.assets.image.pixels;

import java.io.IOException;

/** The frames of a file that holds its own pixels, all of one size. */
public interface Reel {
    int width();

    int height();

    /** Returns the number of frames, at least 1. */
    int frameCount();

    /** Returns how long a frame shows, or 0 if the file does not say. */
    int durationMillis(int frame);

    /** Returns a frame's {@link Rgba} pixels, top row first, which last until the next call. Frames are taken in order. */
    int[] flatten(int frame) throws IOException;
}
