package rgame.assets.image;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Picture.Bounds;
import rgame.core.spi.Successor;

/**
 * One picture of a {@link SpriteSheet}. Its size and places are those of the picture that the artist drew, however it
 * was trimmed or turned for packing. Drawing allocates nothing.
 *
 * <p>A frame that is kept across a reload draws the frame that now has its name or, lacking a name of its own, its
 * index. If there is none, it draws nothing.
 */
public final class Frame {
    /** What the frames of one sheet share. The slices are by name, and then by the frame that each starts at. */
    record Family(@Nullable Successor<SpriteSheet> successor, Map<String, NavigableMap<Integer, Bounds>> slices) {}

    private final Family family;
    private final int index;
    private final String name;
    private final String uniqueName;
    private final Supplier<Image> page;
    private final PageRegion region;
    private final double pivotX;
    private final double pivotY;
    private final int durationMillis;

    Frame(
            Family family,
            int index,
            String name,
            String uniqueName,
            Supplier<Image> page,
            PageRegion region,
            double pivotX,
            double pivotY,
            int durationMillis) {
        this.family = family;
        this.index = index;
        this.name = name;
        this.uniqueName = uniqueName;
        this.page = page;
        this.region = region;
        this.pivotX = pivotX;
        this.pivotY = pivotY;
        this.durationMillis = durationMillis;
    }

    /** Returns its place in {@link SpriteSheet#frames()}. */
    public int index() {
        return index;
    }

    /** Returns its name in the file, which is empty where the format has none. */
    public String name() {
        return name;
    }

    /** Returns the untrimmed width. */
    public int width() {
        return region.sourceWidth();
    }

    /** Returns the untrimmed height. */
    public int height() {
        return region.sourceHeight();
    }

    /** Returns the pivot in pixels from the left edge, or 0 where the file has none. */
    public double pivotX() {
        return pivotX;
    }

    /** Returns the pivot in pixels from the top edge, or 0 where the file has none. */
    public double pivotY() {
        return pivotY;
    }

    /** Returns how long it shows, or 0 where the format does not say. */
    public int durationMillis() {
        return durationMillis;
    }

    /** Returns the rectangle of an Aseprite slice in this frame, such as a hit box, unless it is absent or hidden. */
    public Optional<Bounds> slice(String sliceName) {
        NavigableMap<Integer, Bounds> keys = family.slices.get(sliceName);
        Map.Entry<Integer, Bounds> key = keys == null ? null : keys.floorEntry(index);
        return key == null || key.getValue().width() <= 0 || key.getValue().height() <= 0
                ? Optional.empty()
                : Optional.of(key.getValue());
    }

    /** Returns the image that it lies in. */
    public Image page() {
        return page.get();
    }

    /**
     * Returns a new view of the trimmed picture in its page. Its corner lies at the {@linkplain #region() region's} offset
     * in the untrimmed one. The view keeps its rectangle across a reload, so keep the frame instead.
     *
     * @throws IllegalStateException if the packer turned it, as a view cannot be turned back
     */
    public Image image() {
        Frame shown = Objects.requireNonNullElse(present(), this);
        if (shown.region.rotation() != PageRegion.Rotation.NONE) {
            throw new IllegalStateException(this + " lies turned in " + shown.page()
                    + ", so it is no upright image. Use its draw or pixels, or pack without rotation.");
        }
        return shown.asPacked();
    }

    private Image asPacked() {
        return page().subImage(region.x(), region.y(), region.widthInPage(), region.heightInPage());
    }

    /** Returns where and how it lies in its page, for a game that draws by its own means. */
    public PageRegion region() {
        return region;
    }

    /**
     * Returns a copy of the trimmed picture, upright, in the form of {@link Image#pixels()}.
     *
     * @throws IllegalStateException unless its page {@linkplain Image#hasPixels() has pixels}
     */
    public ByteBuffer pixels() {
        ByteBuffer packed = asPacked().pixels();
        if (region.rotation() == PageRegion.Rotation.NONE) {
            return packed;
        }
        ByteBuffer upright = ByteBuffer.allocate(packed.remaining());
        for (int v = 0; v < region.height(); v++) {
            for (int u = 0; u < region.width(); u++) {
                int column = region.pageX(u, v, 1, 1) - region.x();
                int row = region.pageY(u, v, 1, 1) - region.y();
                upright.putInt(packed.getInt(4 * (row * region.widthInPage() + column)));
            }
        }
        return upright.flip().asReadOnlyBuffer();
    }

    /** Draws it with its top left corner at a point. */
    public void draw(Canvas canvas, double x, double y) {
        drawFlipped(canvas, x, y, false, false);
    }

    /** Draws it mirrored in place: it covers the same rectangle as it would unmirrored. */
    public void drawFlipped(Canvas canvas, double x, double y, boolean horizontally, boolean vertically) {
        Frame shown = present();
        if (shown != null) {
            double left = horizontally ? x + shown.width() : x;
            double top = vertically ? y + shown.height() : y;
            shown.paint(canvas, horizontally ? -1 : 1, 0, 0, vertically ? -1 : 1, left, top, Canvas.WHITE);
        }
    }

    /** Draws it with its pivot at a point. */
    public void drawAtPivot(Canvas canvas, double x, double y) {
        drawAtPivot(canvas, x, y, 1, 1, 0, Canvas.WHITE);
    }

    /**
     * Draws it tinted, with its pivot at a point: scaled about the pivot, and then turned clockwise about it. A
     * negative scale mirrors it.
     */
    public void drawAtPivot(Canvas canvas, double x, double y, double scaleX, double scaleY, double radians, int tint) {
        Frame shown = present();
        if (shown != null) {
            double cos = Math.cos(radians);
            double sin = Math.sin(radians);
            double a = cos * scaleX;
            double b = sin * scaleX;
            double c = -sin * scaleY;
            double d = cos * scaleY;
            double left = x - a * shown.pivotX - c * shown.pivotY;
            double top = y - b * shown.pivotX - d * shown.pivotY;
            shown.paint(canvas, a, b, c, d, left, top, tint);
        }
    }

    /** Returns the name that finds this very frame, or an empty string. */
    String uniqueName() {
        return uniqueName;
    }

    private @Nullable Frame present() {
        SpriteSheet successor = family.successor == null ? null : family.successor.find();
        return successor == null ? this : successor.counterpartOf(this);
    }

    private void paint(Canvas canvas, double a, double b, double c, double d, double x, double y, int tint) {
        region.draw(canvas, page(), a, b, c, d, x, y, tint);
    }

    @Override
    public String toString() {
        return "frame " + index + (name.isEmpty() ? "" : " \"" + name + "\"");
    }
}
