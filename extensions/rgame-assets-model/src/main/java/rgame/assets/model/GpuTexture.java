package rgame.assets.model;

import java.nio.ByteBuffer;
import rgame.core.Limit;

/**
 * A texture for 3D, in the form that a device reads: from KTX2, DDS or Radiance HDR as it is stored, or from an ordinary
 * image with mipmaps. Its first row is the file's first, which is the top. Its key takes the options {@link ColorSpace} and
 * {@link KeepData}.
 *
 * <p>One that is kept across a reload or an eviction goes on to give the asset's present content. Every method is safe from
 * any thread.
 */
public interface GpuTexture {
    /** Bytes of one texture with all its levels, layers and faces, once it is unpacked. */
    Limit BYTES = new Limit("texture-bytes", 1L << 30);

    /** Texels along one side, and layers in an array. */
    Limit SIDE = new Limit("texture-side", 1 << 16);

    /** Returns its format and its sizes. */
    TextureShape shape();

    /** Tells whether the texels can be read: there is no device, or the key has {@link KeepData#ON}. */
    boolean isReadable();

    /**
     * Returns the texels or blocks of one image, read-only and with no padding: row by row, and then slice by slice.
     *
     * @param face from 0 to 5 in a cube map, for +x, -x, +y, -y, +z and -z; and else 0
     * @throws IllegalStateException unless it {@link #isReadable()}
     */
    ByteBuffer texels(int level, int layer, int face);

    /**
     * Returns it as the device has it. With OpenGL, its id is for {@code glBindTexture}. A reload replaces it, so ask in each
     * frame.
     *
     * @throws IllegalStateException if it has no device, is not yet uploaded, or has been released
     */
    ModelDevice.Texture onDevice();
}
