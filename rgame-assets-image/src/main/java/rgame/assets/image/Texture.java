package rgame.assets.image;

import java.nio.ByteBuffer;

/**
 * An image's pixels on a {@link GraphicsDevice}. A game reads its {@link #id()}; the other methods are the manager's.
 * A reload replaces the texture, so ask {@link Image#texture()} each frame instead of keeping it.
 */
public interface Texture {
    /** Returns the device's name for it: with OpenGL, what {@code glBindTexture} takes. */
    int id();

    /**
     * Takes the next strip of whole rows. Strips come from top to bottom, so the last one completes the texture. Only a
     * {@link DynamicImage} sends rows again after that.
     *
     * @param rgba 8-bit RGBA with straight alpha, from its position to its limit; it must not be read after the call
     */
    void upload(int firstRow, int rows, ByteBuffer rgba);

    /** Frees the device's memory. It is called once, also on a texture that was never completed. */
    void dispose();
}
