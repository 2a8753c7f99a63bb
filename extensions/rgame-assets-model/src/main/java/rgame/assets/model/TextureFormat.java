package rgame.assets.model;

/** How texels lie in memory. Channels are named in the order of their bytes, except in the packed formats that say so. */
public enum TextureFormat {
    R8(1, 1, 1, 9, 15),
    RG8(1, 1, 2, 16, 22),
    RGB8(1, 1, 3, 23, 29),
    BGR8(1, 1, 3, 30, 36),
    RGBA8(1, 1, 4, 37, 43),
    BGRA8(1, 1, 4, 44, 50),
    R16(1, 1, 2, 70, 0),
    RG16(1, 1, 4, 77, 0),
    RGB16(1, 1, 6, 84, 0),
    RGBA16(1, 1, 8, 91, 0),
    R16F(1, 1, 2, 76, 0),
    RG16F(1, 1, 4, 83, 0),
    RGB16F(1, 1, 6, 90, 0),
    RGBA16F(1, 1, 8, 97, 0),
    R32F(1, 1, 4, 100, 0),
    RG32F(1, 1, 8, 103, 0),
    RGB32F(1, 1, 12, 106, 0),
    RGBA32F(1, 1, 16, 109, 0),
    /** Packed in 16 bits, with red in the highest. */
    RGB565(1, 1, 2, 4, 0),
    /** Packed in 32 bits, with red in the lowest. */
    RGB10A2(1, 1, 4, 64, 0),
    /** Unsigned floats packed in 32 bits, with red in the lowest. */
    RG11B10F(1, 1, 4, 122, 0),
    /** Three mantissas and their exponent packed in 32 bits, with red in the lowest. */
    RGB9E5(1, 1, 4, 123, 0),
    /** BC1 in which no texel is transparent. */
    BC1_RGB(4, 4, 8, 131, 132),
    BC1(4, 4, 8, 133, 134),
    BC2(4, 4, 16, 135, 136),
    BC3(4, 4, 16, 137, 138),
    BC4(4, 4, 8, 139, 0),
    BC4_SIGNED(4, 4, 8, 140, 0),
    BC5(4, 4, 16, 141, 0),
    BC5_SIGNED(4, 4, 16, 142, 0),
    BC6H(4, 4, 16, 143, 0),
    BC6H_SIGNED(4, 4, 16, 144, 0),
    BC7(4, 4, 16, 145, 146),
    ETC2_RGB(4, 4, 8, 147, 148),
    ETC2_RGB_A1(4, 4, 8, 149, 150),
    ETC2_RGBA(4, 4, 16, 151, 152),
    EAC_R11(4, 4, 8, 153, 0),
    EAC_R11_SIGNED(4, 4, 8, 154, 0),
    EAC_RG11(4, 4, 16, 155, 0),
    EAC_RG11_SIGNED(4, 4, 16, 156, 0),
    ASTC_4x4(4, 4, 16, 157, 158),
    ASTC_5x4(5, 4, 16, 159, 160),
    ASTC_5x5(5, 5, 16, 161, 162),
    ASTC_6x5(6, 5, 16, 163, 164),
    ASTC_6x6(6, 6, 16, 165, 166),
    ASTC_8x5(8, 5, 16, 167, 168),
    ASTC_8x6(8, 6, 16, 169, 170),
    ASTC_8x8(8, 8, 16, 171, 172),
    ASTC_10x5(10, 5, 16, 173, 174),
    ASTC_10x6(10, 6, 16, 175, 176),
    ASTC_10x8(10, 8, 16, 177, 178),
    ASTC_10x10(10, 10, 16, 179, 180),
    ASTC_12x10(12, 10, 16, 181, 182),
    ASTC_12x12(12, 12, 16, 183, 184);

    private final int blockWidth;
    private final int blockHeight;
    private final int blockBytes;
    private final int vkLinear;
    private final int vkSrgb;

    TextureFormat(int blockWidth, int blockHeight, int blockBytes, int vkLinear, int vkSrgb) {
        this.blockWidth = blockWidth;
        this.blockHeight = blockHeight;
        this.blockBytes = blockBytes;
        this.vkLinear = vkLinear;
        this.vkSrgb = vkSrgb;
    }

    /** Returns the texels across one block, which is 1 if it is not compressed. */
    public int blockWidth() {
        return blockWidth;
    }

    /** Returns the texels down one block. */
    public int blockHeight() {
        return blockHeight;
    }

    /** Tells whether it is stored in blocks of several texels. */
    public boolean isCompressed() {
        return blockWidth > 1;
    }

    /** Tells whether it has an sRGB form. */
    public boolean hasSrgb() {
        return vkSrgb != 0;
    }

    /** Returns its {@code VkFormat}: that of its sRGB form, if that is asked for and it has one. */
    public int vkFormat(boolean srgb) {
        return srgb && hasSrgb() ? vkSrgb : vkLinear;
    }

    /** Returns the bytes of a rectangle of texels, in whole blocks. */
    public long bytes(int width, int height) {
        return ((width + blockWidth - 1L) / blockWidth) * ((height + blockHeight - 1L) / blockHeight) * blockBytes;
    }
}
