package rgame.assets.tilemap;

/** One layer of a {@link Tilemap}. */
public sealed interface Layer permits TileLayer, IntGridLayer, ObjectLayer, ImageLayer, GroupLayer {
    /**
     * What layers of every kind have.
     *
     * @param id its number in the map, or 0 in an old file
     * @param style as set on this layer
     * @param effectiveStyle compounded with the styles of its groups
     */
    record Info(
            int id,
            String name,
            String className,
            LayerStyle style,
            LayerStyle effectiveStyle,
            MapProperties properties) {}

    /** Returns what layers of every kind have. */
    Info info();

    /** Returns its number in the map, or 0 in an old file. */
    default int id() {
        return info().id();
    }

    /** Returns its name in the editor. */
    default String name() {
        return info().name();
    }

    /** Returns its class, or an empty string. */
    default String className() {
        return info().className();
    }

    /** Returns how it is drawn, as set on this layer. */
    default LayerStyle style() {
        return info().style();
    }

    /** Returns how it is drawn, compounded with the styles of its groups. */
    default LayerStyle effectiveStyle() {
        return info().effectiveStyle();
    }

    /** Returns its custom properties. */
    default MapProperties properties() {
        return info().properties();
    }
}
