package rgame.assets.model;

import java.nio.ByteBuffer;
import java.util.Optional;
import rgame.core.spi.Device;

/**
 * Where models and their textures are uploaded. Give one to {@link rgame.core.AssetManager.Builder#service}: an
 * {@code OpenGlModelDevice}, or your own for Vulkan. All but {@link #supports} is called on the manager's main thread, within
 * a {@linkplain Device run}. Sizes, offsets and indices have been checked. An exception fails the one asset, with its message.
 */
public interface ModelDevice extends Device {
    /** Something that takes up room on the device. */
    interface Resource {
        /** Returns the device's name for it. */
        int id();

        /** Frees it. The manager calls this once, also if it was never filled. */
        void dispose();
    }

    /** The vertices and indices of one file. */
    interface Buffer extends Resource {
        /** Takes up to 256 KiB, from their position to their limit. They may be on the heap, and serve only in the call. */
        void write(int offset, ByteBuffer bytes);
    }

    /** The texels of one {@link GpuTexture}. */
    interface Texture extends Resource {
        /** Takes the texels or blocks of a strip, with no padding. They may be on the heap, and serve only in the call. */
        void write(Strip strip, ByteBuffer texels);

        /** Is called after the last strip. It makes the mipmaps if the shape {@linkplain TextureShape#needsMipmaps needs them}. */
        void complete();
    }

    /**
     * Some whole rows of a texture.
     *
     * @param level the mip level
     * @param layer the layer of an array
     * @param face the face of a cube map
     * @param slice the slice of a 3D texture
     * @param firstRow in texels, at the edge of a block
     * @param rows in texels: whole blocks, unless the strip ends at the image's edge
     */
    record Strip(int level, int layer, int face, int slice, int firstRow, int rows) {}

    /** Tells whether it takes textures of a format. Workers ask this, to choose what Basis is transcoded to. */
    boolean supports(TextureFormat format, boolean srgb);

    /** Makes a buffer of some bytes, which the manager then fills. */
    Buffer createBuffer(int size);

    /** Makes a texture in a format that it supports, which the manager then fills. */
    Texture createTexture(TextureShape shape);

    /**
     * Makes whatever ties a primitive's {@link Attribute}s and indices to the filled buffer. By default that is nothing, as in
     * Vulkan, where a draw call names the {@linkplain Accessor#offset() offsets}.
     */
    default Optional<Resource> createVertexArray(Buffer buffer, Primitive primitive) {
        return Optional.empty();
    }
}
