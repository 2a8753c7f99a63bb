package rgame.assets.tilemap;

import java.util.List;
import java.util.Optional;

/** What a {@link MapObject} is. Its size, where it has one, is the object's. */
public sealed interface Shape {
    /** The shapes that the object's place and size describe in full. */
    enum Plain implements Shape {
        /** The object's box. */
        RECTANGLE,
        /** The ellipse inside the box. */
        ELLIPSE,
        /** The box with its short sides rounded to half circles. */
        CAPSULE,
        /** The object's place. */
        POINT
    }

    /** A closed line through points that are relative to the object. */
    record Polygon(List<Point> points) implements Shape {
        /** Copies the points. */
        public Polygon {
            points = List.copyOf(points);
        }
    }

    /** An open line through points that are relative to the object. */
    record Polyline(List<Point> points) implements Shape {
        /** Copies the points. */
        public Polyline {
            points = List.copyOf(points);
        }
    }

    /** A tile, by its {@link Gid}, stretched to the object's size and placed by its tileset's alignment. */
    record TileImage(int gid) implements Shape {}

    /**
     * A text in the object's box, which a renderer draws once it has a {@linkplain TilemapRenderer#font font}.
     *
     * @param horizontalAlignment {@code left}, {@code center}, {@code right} or {@code justify}
     * @param verticalAlignment {@code top}, {@code center} or {@code bottom}
     */
    record Text(String text, Font font, int argb, boolean wrap, String horizontalAlignment, String verticalAlignment)
            implements Shape {}

    /** The font of a {@link Text}. */
    record Font(
            String family,
            int pixelSize,
            boolean bold,
            boolean italic,
            boolean underline,
            boolean strikeout,
            boolean kerning) {}

    /**
     * An LDtk entity, which fills the object's box.
     *
     * @param pivot its anchor, from 0, 0 for the top left corner to 1, 1
     * @param tile what the editor shows for it
     * @param fit how the tile fills the box
     * @param borders for {@link Fit#NINE_SLICE}, the widths of the tile's top, right, bottom and left border
     */
    record Entity(Point pivot, List<String> tags, Optional<PropertyValue.TileRef> tile, Fit fit, List<Integer> borders)
            implements Shape {
        /** Copies the lists. */
        public Entity {
            tags = List.copyOf(tags);
            borders = List.copyOf(borders);
            if (fit == Fit.NINE_SLICE && borders.size() != 4) {
                throw new IllegalArgumentException("nine slices need four borders, not " + borders);
            }
        }
    }

    /** How the tile of an {@link Entity} fills its box. Where the two differ in size, they meet at the pivot. */
    enum Fit {
        /** As large as fits, in proportion. */
        FIT_INSIDE,
        /** As small as covers the box, in proportion, and cut at its edges. */
        COVER,
        /** Over the whole box. */
        STRETCH,
        /** Side by side, from the top left. */
        REPEAT,
        /** At its own size, cut at the box's edges. */
        FULL_SIZE_CROPPED,
        /** At its own size. */
        FULL_SIZE_UNCROPPED,
        /** With its corners in the box's, and its sides and middle repeated between them. */
        NINE_SLICE
    }
}
