package rgame.assets.tilemap;

import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;

/**
 * How a layer is drawn.
 *
 * @param opacity from 0 to 1
 * @param offsetX in pixels
 * @param parallaxX how fast it scrolls: 1 with the map, 0 not at all
 * @param tint multiplies its colours, as {@code 0xAARRGGBB}
 * @param above whether it comes after the actors, which the custom property {@code above} says
 */
public record LayerStyle(
        boolean visible,
        double opacity,
        double offsetX,
        double offsetY,
        double parallaxX,
        double parallaxY,
        int tint,
        BlendMode blend,
        boolean above) {
    /** The style that changes nothing. */
    public static final LayerStyle PLAIN = new LayerStyle(true, 1, 0, 0, 1, 1, Canvas.WHITE, BlendMode.NORMAL, false);

    /** Returns this style compounded with that of the group around it. */
    public LayerStyle within(LayerStyle group) {
        int product = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int channel = (((tint >>> shift) & 0xff) * ((group.tint >>> shift) & 0xff) + 127) / 255;
            product |= channel << shift;
        }
        return new LayerStyle(
                visible && group.visible,
                opacity * group.opacity,
                offsetX + group.offsetX,
                offsetY + group.offsetY,
                parallaxX * group.parallaxX,
                parallaxY * group.parallaxY,
                product,
                blend,
                above || group.above);
    }

    /** Returns the tint with the opacity, and a tile's or an object's own, in its alpha. */
    public int color(double ownOpacity) {
        double strength = Math.max(0, Math.min(1, opacity * ownOpacity));
        return ((int) Math.round((tint >>> 24) * strength) << 24) | (tint & 0xffffff);
    }
}
