package rgame.assets.image.aseprite;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named rectangle of the canvas, which may change from frame to frame. */
public record Slice(String name, List<Key> keys) {
    /**
     * The slice from one frame until the next key. Empty bounds hide it.
     *
     * @param center the middle of a nine-slice, from the corner of the bounds
     * @param pivot a point, from the corner of the bounds
     */
    public record Key(
            int frame,
            Box bounds,
            @Nullable Box center,
            @Nullable Point pivot) {}

    /** A rectangle in pixels. */
    public record Box(int x, int y, int width, int height) {}

    /** A point in pixels. */
    public record Point(int x, int y) {}
}
