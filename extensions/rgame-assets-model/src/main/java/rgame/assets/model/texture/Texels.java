package rgame.assets.model.texture;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import rgame.assets.image.Pixels;
import rgame.assets.model.ColorSpace;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;

/**
 * A texture in memory.
 *
 * @param storedAs what the file calls its format
 * @param images for each level, those of each layer's faces in turn
 */
public record Texels(TextureShape shape, String storedAs, List<List<ByteBuffer>> images) {
    /** Returns those of an ordinary image, which is sRGB and has no mipmaps yet. */
    public static Texels of(Pixels pixels) {
        TextureShape shape =
                new TextureShape(TextureFormat.RGBA8, true, pixels.width(), pixels.height(), 1, 1, 1, 1, false, true);
        return ofLevels(shape, TextureFormat.RGBA8.name(), List.of(pixels.rgba()));
    }

    /** Returns those of levels that each hold all their images, with no padding. */
    static Texels ofLevels(TextureShape shape, String storedAs, List<ByteBuffer> levels) {
        List<List<ByteBuffer>> images = new ArrayList<>();
        for (int level = 0; level < shape.levels(); level++) {
            ByteBuffer all = levels.get(level);
            int size = (int) shape.imageBytes(level);
            images.add(new ArrayList<>());
            for (int image = 0; image < shape.layers() * shape.faces(); image++) {
                images.get(level).add(all.slice(all.position() + image * size, size));
            }
        }
        return new Texels(shape, storedAs, images);
    }

    ByteBuffer image(int level, int layer, int face) {
        return images.get(level)
                .get(Objects.checkIndex(layer, shape.layers()) * shape.faces()
                        + Objects.checkIndex(face, shape.faces()));
    }

    /** Returns the same texels, to be read in a colour space. */
    Texels in(ColorSpace space) {
        boolean srgb = space == ColorSpace.AS_STORED ? shape.srgb() : space == ColorSpace.SRGB;
        return new Texels(Shapes.as(shape, shape.format(), srgb), storedAs, images);
    }
}
