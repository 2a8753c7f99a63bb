package rgame.app.view;

import java.util.List;
import java.util.Optional;
import rgame.app.cli.Terminal;
import rgame.app.window.Lettering;
import rgame.assets.image.Canvas;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.View;
import rgame.assets.image.gl.Showcase.Control;
import rgame.core.Handle;

/** A sheet's animations, playing, and its frames, each with its name. */
final class SheetExhibit implements Exhibit {
    static final int ANIMATION = 0xff9cf0a8;
    static final int FRAME = 0xffc8d8ff;

    private static final double SMALLEST_LETTER_PIXEL = 0.6;

    private final Handle<?> asset;
    private SpriteSheet laidOut;
    private SheetLayout layout;
    private boolean showsNames = true;

    SheetExhibit(Handle<?> asset) {
        this.asset = asset;
        laidOut = (SpriteSheet) asset.get();
        layout = new SheetLayout(laidOut);
    }

    private SheetLayout layout() {
        if (asset.get() instanceof SpriteSheet sheet && sheet != laidOut) {
            laidOut = sheet;
            layout = new SheetLayout(sheet);
        }
        return layout;
    }

    @Override
    public Bounds bounds() {
        return layout().bounds();
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        View view = canvas.view();
        // From afar the names would hide the next row.
        double letterPixel = layout().letterPixel() * view.zoom();
        boolean namesFit = letterPixel >= SMALLEST_LETTER_PIXEL;
        int textZoom = Math.max(1, Math.min((int) letterPixel, Lettering.zoomFor(canvas)));
        Labels labels = new Labels(canvas, textZoom);
        for (SheetLayout.Cell cell : layout().cells()) {
            Bounds place = cell.place();
            double left = view.toCanvasX(place.x());
            double right = view.toCanvasX(place.x() + place.width());
            double bottom = view.toCanvasY(place.y() + place.height());
            if (right > 0 && bottom > 0 && left < canvas.width() && view.toCanvasY(place.y()) < canvas.height()) {
                SheetLayout.Item item = cell.item();
                item.frameAt().apply(seconds).draw(canvas, place.x(), place.y());
                if (showsNames && namesFit && right <= canvas.width()) {
                    double room = (right - Math.max(0, left)) / textZoom;
                    labels.add(nameOf(item, room), left, bottom, room, item.isAnimation() ? ANIMATION : FRAME);
                }
            }
        }
        labels.draw();
    }

    /** Where room is short, the extension that all names share goes first. */
    private static String nameOf(SheetLayout.Item item, double room) {
        return Labels.widthOf(item.name()) <= room ? item.name() : item.name().replaceFirst("\\.\\p{Alpha}+$", "");
    }

    @Override
    public String size() {
        return Terminal.count(laidOut.frames().size(), "frame");
    }

    @Override
    public Optional<String> describe(double x, double y) {
        return layout().cells().stream()
                .filter(cell -> x >= cell.place().x()
                        && x < cell.place().x() + cell.place().width())
                .filter(cell -> y >= cell.place().y()
                        && y < cell.place().y() + cell.place().height())
                .findFirst()
                .map(cell -> cell.item().name() + ": " + cell.item().facts());
    }

    @Override
    public List<Control> controls() {
        return List.of(new Control("N", "names", showsNames));
    }

    @Override
    public void type(char key) {
        showsNames ^= key == 'n';
    }
}
