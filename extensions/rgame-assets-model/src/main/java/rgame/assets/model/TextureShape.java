package rgame.assets.model;

/**
 * All about a texture but its texels. Each count is at least 1.
 *
 * @param format how the texels lie in memory; for Basis and Radiance, what they were turned into
 * @param srgb whether a device decodes them from sRGB
 * @param width in texels, at level 0
 * @param height in texels, at level 0
 * @param depth the slices of a 3D texture, at level 0
 * @param levels the mip levels that are stored
 * @param layers the layers of an array
 * @param faces 6 for a cube map, and else 1
 * @param isArray whether it is an array, which it may be with one layer
 * @param needsMipmaps whether the device is to make the smaller levels from the one that is stored
 */
public record TextureShape(
        TextureFormat format,
        boolean srgb,
        int width,
        int height,
        int depth,
        int levels,
        int layers,
        int faces,
        boolean isArray,
        boolean needsMipmaps) {
    /** Returns the width at a level. */
    public int width(int level) {
        return Math.max(1, width >> level);
    }

    /** Returns the height at a level. */
    public int height(int level) {
        return Math.max(1, height >> level);
    }

    /** Returns the depth at a level. */
    public int depth(int level) {
        return Math.max(1, depth >> level);
    }

    /** Returns the bytes of one face of one layer at a level. */
    public long imageBytes(int level) {
        return format.bytes(width(level), height(level)) * depth(level);
    }

    /** Returns the bytes of all that is stored. */
    public long bytes() {
        long sum = 0;
        for (int level = 0; level < levels; level++) {
            sum += imageBytes(level) * layers * faces;
        }
        return sum;
    }
}
