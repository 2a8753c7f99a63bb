package rgame.assets.model.texture;

import org.jspecify.annotations.Nullable;
import rgame.assets.model.TextureFormat;
import rgame.core.BadFileException;

/**
 * What a DDS file's three ways of naming a format come to.
 *
 * @param toWiden the layout of texels that no device reads as they are, and that become RGBA8 or RGBA16
 */
record DdsFormat(
        String name,
        TextureFormat format,
        boolean srgb,
        @Nullable Masks toWiden) {
    private static DdsFormat of(TextureFormat format, boolean srgb) {
        return new DdsFormat(format.name(), format, srgb, null);
    }

    static DdsFormat ofMasks(Masks masks, boolean srgb) {
        TextureFormat same = masks.format();
        return same != null ? of(same, srgb) : new DdsFormat(masks.name(), masks.widened(), srgb, masks);
    }

    static DdsFormat ofFourCc(String letters, int number) throws BadFileException {
        TextureFormat format = switch (letters) {
            case "DXT1" -> TextureFormat.BC1;
            case "DXT2", "DXT3" -> TextureFormat.BC2;
            case "DXT4", "DXT5" -> TextureFormat.BC3;
            case "ATI1", "BC4U" -> TextureFormat.BC4;
            case "BC4S" -> TextureFormat.BC4_SIGNED;
            case "ATI2", "BC5U" -> TextureFormat.BC5;
            case "BC5S" -> TextureFormat.BC5_SIGNED;
            default -> ofDirect3d9(letters, number);
        };
        return of(format, false);
    }

    private static TextureFormat ofDirect3d9(String letters, int number) throws BadFileException {
        return switch (number) {
            case 36 -> TextureFormat.RGBA16;
            case 111 -> TextureFormat.R16F;
            case 112 -> TextureFormat.RG16F;
            case 113 -> TextureFormat.RGBA16F;
            case 114 -> TextureFormat.R32F;
            case 115 -> TextureFormat.RG32F;
            case 116 -> TextureFormat.RGBA32F;
            default ->
                throw unsupported(
                        letters.matches("[ -~]{4}") ? letters : "D3DFORMAT " + Integer.toUnsignedString(number));
        };
    }

    /** A typeless format counts as its unsigned, linear form. */
    static DdsFormat ofDxgi(int dxgi) throws BadFileException {
        return switch (dxgi) {
            case 2 -> of(TextureFormat.RGBA32F, false);
            case 6 -> of(TextureFormat.RGB32F, false);
            case 10 -> of(TextureFormat.RGBA16F, false);
            case 11 -> of(TextureFormat.RGBA16, false);
            case 16 -> of(TextureFormat.RG32F, false);
            case 23, 24 -> of(TextureFormat.RGB10A2, false);
            case 26 -> of(TextureFormat.RG11B10F, false);
            case 27, 28, 29 -> of(TextureFormat.RGBA8, dxgi == 29);
            case 34 -> of(TextureFormat.RG16F, false);
            case 35 -> of(TextureFormat.RG16, false);
            case 41 -> of(TextureFormat.R32F, false);
            case 48, 49 -> of(TextureFormat.RG8, false);
            case 54 -> of(TextureFormat.R16F, false);
            case 56 -> of(TextureFormat.R16, false);
            case 60, 61 -> of(TextureFormat.R8, false);
            case 65 -> ofMasks(Masks.of(8, 0, 0, 0, 0xff), false);
            case 67 -> of(TextureFormat.RGB9E5, false);
            case 70, 71, 72 -> of(TextureFormat.BC1, dxgi == 72);
            case 73, 74, 75 -> of(TextureFormat.BC2, dxgi == 75);
            case 76, 77, 78 -> of(TextureFormat.BC3, dxgi == 78);
            case 79, 80 -> of(TextureFormat.BC4, false);
            case 81 -> of(TextureFormat.BC4_SIGNED, false);
            case 82, 83 -> of(TextureFormat.BC5, false);
            case 84 -> of(TextureFormat.BC5_SIGNED, false);
            case 85 -> of(TextureFormat.RGB565, false);
            case 86 -> ofMasks(Masks.of(16, 0x7c00, 0x3e0, 0x1f, 0x8000), false);
            case 87, 90, 91 -> of(TextureFormat.BGRA8, dxgi == 91);
            case 88, 92, 93 -> ofMasks(Masks.of(32, 0xff0000, 0xff00, 0xff, 0), dxgi == 93);
            case 94, 95 -> of(TextureFormat.BC6H, false);
            case 96 -> of(TextureFormat.BC6H_SIGNED, false);
            case 97, 98, 99 -> of(TextureFormat.BC7, dxgi == 99);
            case 115 -> ofMasks(Masks.of(16, 0xf00, 0xf0, 0xf, 0xf000), false);
            default -> throw unsupported("DXGI_FORMAT " + Integer.toUnsignedString(dxgi));
        };
    }

    private static BadFileException unsupported(String format) {
        return new BadFileException("its format, " + format + ", is not supported")
                .suggest("Save it as BC1 to BC7, or as RGBA.");
    }
}
