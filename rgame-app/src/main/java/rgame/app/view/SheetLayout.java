package rgame.app.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import rgame.assets.image.Animation;
import rgame.assets.image.Frame;
import rgame.assets.image.Picture.Bounds;
import rgame.assets.image.SpriteSheet;

/** Lays a sheet out in rows: its animations, and below them its frames, each with room for a name under it. */
final class SheetLayout {
    /** How many of the font's pixels a typical frame is taken to be high when it is looked at. */
    private static final double FRAME_IN_LETTERS = 40;

    private static final double LONGEST_NAME = 110;

    /**
     * A frame or an animation.
     *
     * @param height that of its picture alone
     * @param frameAt the frame that it shows at a time
     */
    record Item(String name, String facts, boolean isAnimation, int width, int height, DoubleFunction<Frame> frameAt) {}

    /** An item at its place. Its name may be as wide as the place is. */
    record Cell(Item item, Bounds place) {}

    private final List<Cell> cells = new ArrayList<>();
    private final Bounds bounds;
    private final double letterPixel;

    SheetLayout(SpriteSheet sheet) {
        List<Item> items = new ArrayList<>();
        sheet.animations().values().forEach(animation -> items.add(itemOf(animation)));
        sheet.frames().forEach(frame -> items.add(itemOf(frame)));

        int typicalSide = items.stream()
                .mapToInt(item -> Math.max(item.width(), item.height()))
                .sorted()
                .toArray()[items.size() / 2];
        letterPixel = Math.max(8, typicalSide) / FRAME_IN_LETTERS;
        int gap = (int) Math.ceil(4 * letterPixel);
        int below = (int) Math.ceil(Labels.HEIGHT * letterPixel) + gap;
        int[] widths = items.stream()
                .mapToInt(item -> (int) Math.ceil(
                        Math.max(item.width(), Math.min(LONGEST_NAME, Labels.widthOf(item.name())) * letterPixel)))
                .toArray();
        double area = 0;
        for (int i = 0; i < widths.length; i++) {
            area += ((double) widths[i] + gap) * ((double) items.get(i).height() + below);
        }
        bounds = flow(items, widths, Math.sqrt(2 * area), gap, below);
    }

    private Bounds flow(List<Item> items, int[] widths, double rowWidth, int gap, int below) {
        int x = gap;
        int y = gap;
        int right = 0;
        int bottom = 0;
        for (int i = 0; i < widths.length; i++) {
            Item item = items.get(i);
            if (i > 0 && (items.get(i - 1).isAnimation() != item.isAnimation() || x + widths[i] > rowWidth)) {
                x = gap;
                y = bottom;
            }
            cells.add(new Cell(item, new Bounds(x, y, widths[i], item.height())));
            x += widths[i] + gap;
            right = Math.max(right, x);
            bottom = Math.max(bottom, y + item.height() + below);
        }
        return new Bounds(0, 0, right, bottom);
    }

    private static Item itemOf(Animation animation) {
        List<Frame> frames = animation.frames();
        return new Item(
                animation.name(),
                String.format(Locale.ROOT, "%d frames in %.2f s", frames.size(), animation.seconds()),
                true,
                frames.stream().mapToInt(Frame::width).max().orElse(0),
                frames.stream().mapToInt(Frame::height).max().orElse(0),
                animation::frameAt);
    }

    private static Item itemOf(Frame frame) {
        String name = frame.name().isEmpty() ? String.valueOf(frame.index()) : frame.name();
        String facts = "frame " + frame.index() + ", " + frame.width() + "x" + frame.height()
                + (frame.durationMillis() > 0 ? ", " + frame.durationMillis() + " ms" : "");
        return new Item(name, facts, false, frame.width(), frame.height(), seconds -> frame);
    }

    List<Cell> cells() {
        return cells;
    }

    /** Returns how large a pixel of the font may be for the names to fit. */
    double letterPixel() {
        return letterPixel;
    }

    Bounds bounds() {
        return bounds;
    }
}
