package rgame.assets.image;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.layout.SliceAxis;
import rgame.core.spi.Successor;

/**
 * A picture that fills a rectangle of any size: its corners stay as they are, and its edges and centre repeat. Drawing
 * allocates nothing. Kept across a reload, it draws the nine-slice that now has its name, or else nothing.
 */
public final class NineSlice {
    /**
     * The widths of the four borders, in the page's pixels.
     *
     * @param left the left border
     * @param right the right border
     * @param top the top border
     * @param bottom the bottom border
     */
    public record Border(int left, int right, int top, int bottom) {}

    private static final double LARGEST_SIDE = 1e9;

    private final String name;
    private final Supplier<Image> page;
    private final PageRegion region;
    private final Border border;
    private final int scale;
    private final SliceAxis across;
    private final SliceAxis down;
    private final @Nullable Successor<UiAtlas> successor;

    NineSlice(
            String name,
            Supplier<Image> page,
            PageRegion region,
            Border border,
            int scale,
            @Nullable Successor<UiAtlas> successor) {
        this.name = name;
        this.page = page;
        this.region = region;
        this.border = border;
        this.scale = scale;
        this.across = new SliceAxis(border.left, region.sourceWidth(), border.right);
        this.down = new SliceAxis(border.top, region.sourceHeight(), border.bottom);
        this.successor = successor;
    }

    /** Returns its name. */
    public String name() {
        return name;
    }

    /** Returns the image that it lies in. */
    public Image page() {
        return page.get();
    }

    /** Returns where it lies in its page. */
    public PageRegion region() {
        return region;
    }

    /** Returns its borders. Times the {@link #scale()}, they are the margin to leave around a panel's content. */
    public Border border() {
        return border;
    }

    /** Returns how many pixels wide each of its own is drawn. */
    public int scale() {
        return scale;
    }

    /** Fills a rectangle. In one that is smaller than the borders, they are squeezed to fit. */
    public void draw(Canvas canvas, double x, double y, double width, double height) {
        draw(canvas, x, y, width, height, Canvas.WHITE);
    }

    /** Fills a rectangle, tinted. */
    public void draw(Canvas canvas, double x, double y, double width, double height, int tint) {
        if (width > LARGEST_SIDE || height > LARGEST_SIDE) {
            throw new IllegalArgumentException(this + " cannot be drawn at " + width + "x" + height);
        }
        UiAtlas later = successor == null ? null : successor.find();
        NineSlice shown = later == null ? this : later.nineSlices().get(name);
        if (shown != null && width > 0 && height > 0) {
            shown.paint(canvas, x, y, width, height, tint);
        }
    }

    /** Draws the pieces that the view shows. Lengths and places along the axes are in the page's pixels. */
    private void paint(Canvas canvas, double x, double y, double width, double height, int tint) {
        Image image = page();
        View view = canvas.view();
        double scaleX = across.fit(scale, width);
        double scaleY = down.fit(scale, height);
        double columns = width / scaleX;
        double rows = height / scaleY;
        double firstU = across.pieceBefore((view.left() - x) / scaleX, columns);
        double firstV = down.pieceBefore((view.top() - y) / scaleY, rows);
        double endU = Math.min(columns, (view.toWorldX(canvas.width()) - x) / scaleX) - SliceAxis.SLACK;
        double endV = Math.min(rows, (view.toWorldY(canvas.height()) - y) / scaleY) - SliceAxis.SLACK;
        for (double v = firstV; v < endV; v += down.span(v, rows)) {
            int top = down.source(v, rows);
            int h = down.count(v, rows);
            double d = scaleY * down.span(v, rows) / h;
            for (double u = firstU; u < endU; u += across.span(u, columns)) {
                int left = across.source(u, columns);
                int w = across.count(u, columns);
                double a = scaleX * across.span(u, columns) / w;
                region.drawPart(canvas, image, left, top, w, h, a, 0, 0, d, x + u * scaleX, y + v * scaleY, tint);
            }
        }
    }

    @Override
    public String toString() {
        return "nine-slice \"" + name + "\"";
    }
}
