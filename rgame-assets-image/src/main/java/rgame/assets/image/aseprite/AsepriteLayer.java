package rgame.assets.image.aseprite;

import org.jspecify.annotations.Nullable;

/**
 * An image layer, a tilemap layer or a group.
 *
 * @param level how many groups it lies in
 * @param order its place among the layers that it is drawn with, which a cel's z-index is added to
 * @param shown whether it and all its groups are visible, and it is no reference layer
 * @param tileset the id of a tilemap layer's tileset
 */
record AsepriteLayer(
        String name,
        int index,
        int type,
        @Nullable AsepriteLayer group,
        int level,
        int order,
        boolean shown,
        boolean background,
        int blendMode,
        int opacity,
        int tileset) {
    static final int GROUP = 1;
    static final int TILEMAP = 2;

    /** Returns the group around this layer that lies at a level, or this layer if it lies no deeper. */
    AsepriteLayer ancestorAt(int outerLevel) {
        AsepriteLayer layer = this;
        while (layer.level > outerLevel && layer.group != null) {
            layer = layer.group;
        }
        return layer;
    }
}
