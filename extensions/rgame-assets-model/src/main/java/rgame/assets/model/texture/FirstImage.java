package rgame.assets.model.texture;

import rgame.assets.image.Canvas;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.TextureShape;
import rgame.assets.model.common.Srgb;
import rgame.core.AssetException;

/** Draws the first image of a texture on a canvas, for tools that have no display. */
final class FirstImage {
    private FirstImage() {}

    static void draw(GpuTexture texture, Canvas canvas) {
        TextureShape shape = texture.shape();
        if (!Colors.canRead(shape.format())) {
            throw new AssetException(
                    texture + ": only a graphics device decodes this format.\nLook at it with rgame view.");
        }
        boolean floats = Colors.isFloat(shape.format());
        Colors.forEach(texture.texels(0, 0, 0), shape, 1, (x, y, rgba, at) -> {
            int color = floats
                    ? Srgb.argb(
                            Srgb.fromLinear(rgba[at]),
                            Srgb.fromLinear(rgba[at + 1]),
                            Srgb.fromLinear(rgba[at + 2]),
                            rgba[at + 3])
                    : Srgb.argb(rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3]);
            canvas.fillRect(x, y, 1, 1, color);
        });
    }
}
