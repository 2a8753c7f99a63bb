package rgame.assets.model.texture;

import rgame.assets.model.GpuTexture;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** Checks the shapes that files declare. */
final class Shapes {
    private Shapes() {}

    /** Returns a shape in another format. */
    static TextureShape as(TextureShape shape, TextureFormat format, boolean srgb) {
        return new TextureShape(
                format,
                srgb && format.hasSrgb(),
                shape.width(),
                shape.height(),
                shape.depth(),
                shape.levels(),
                shape.layers(),
                shape.faces(),
                shape.isArray(),
                shape.needsMipmaps() && canFilterDown(format));
    }

    /** Tells whether every device can draw into a format, which is how it makes mipmaps. */
    private static boolean canFilterDown(TextureFormat format) {
        return switch (format) {
            case R8,
                    RG8,
                    RGBA8,
                    BGRA8,
                    R16,
                    RG16,
                    RGBA16,
                    R16F,
                    RG16F,
                    RGBA16F,
                    R32F,
                    RG32F,
                    RGBA32F,
                    RGB10A2,
                    RG11B10F -> true;
            default -> false;
        };
    }

    /** Refuses a shape that no texture has, or that is past a limit. Its counts may be unsigned numbers that overflowed. */
    static TextureShape checked(TextureShape shape, Limits limits) throws BadFileException {
        String what = "a texture of " + Integer.toUnsignedString(shape.width()) + "x"
                + Integer.toUnsignedString(shape.height())
                + (shape.depth() == 1 ? "" : "x" + Integer.toUnsignedString(shape.depth()))
                + (shape.layers() == 1 ? "" : " in " + Integer.toUnsignedString(shape.layers()) + " layers");
        double bytes = shape.format().bytes(1, 1)
                * (double) shape.faces()
                / shape.format().blockWidth()
                / shape.format().blockHeight();
        for (int count : new int[] {shape.width(), shape.height(), shape.depth(), shape.layers()}) {
            if (count == 0) {
                throw new BadFileException(what + " has no texels");
            }
            limits.check(GpuTexture.SIDE, Integer.toUnsignedLong(count), what);
            bytes *= Integer.toUnsignedLong(count);
        }
        // As a double first, since the exact sum could overflow.
        limits.check(GpuTexture.BYTES, (long) bytes, what);
        int mostLevels = 32 - Integer.numberOfLeadingZeros(shape.width() | shape.height() | shape.depth());
        if (shape.levels() < 1 || shape.levels() > mostLevels) {
            throw new BadFileException(
                    what + " cannot have " + Integer.toUnsignedString(shape.levels()) + " mip levels");
        }
        if (bytes > Integer.MAX_VALUE || shape.bytes() > Integer.MAX_VALUE - 8) {
            throw new BadFileException(what + " needs over 2 GiB");
        }
        limits.check(GpuTexture.BYTES, shape.bytes(), what);
        if (shape.faces() != 1 && (shape.faces() != 6 || shape.width() != shape.height() || shape.depth() != 1)) {
            throw new BadFileException(
                    what + " with " + shape.faces() + " faces is no cube map, which has 6 square ones");
        }
        if (shape.depth() > 1 && shape.isArray()) {
            throw new BadFileException(what + " is an array of 3D textures, which no device has");
        }
        return shape;
    }

    static BadFileException truncated(String where) {
        return new BadFileException("the file is truncated: it ends " + where).suggest("Export or copy it again.");
    }
}
