package rgame.assets.tilemap.geometry;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.Image;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.Orientation;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.Tile;
import rgame.assets.tilemap.Tileset;

/**
 * Which pixels a tile shows and where they land: the one statement of tile geometry, for drawing and for collision
 * shapes. The tile's pixel (u, v) lands on (x + a*u + c*v, y + b*u + d*v). It is reused, so drawing allocates nothing.
 */
public final class Placement {
    // Keeps a rounding error from cutting off a row of pixels.
    private static final double SLACK = 1e-6;

    public int sourceX;
    public int sourceY;
    public int width;
    public int height;
    public double a;
    public double b;
    public double c;
    public double d;
    public double x;
    public double y;
    // The size that the tile takes in a cell, which in an animation is not the frame's.
    private int ownWidth;
    private int ownHeight;

    // The box around the tile as placed.
    private double left;
    private double top;
    private double right;
    private double bottom;

    /** Finds a tile's rectangle and returns its image, or null if it has no pixels there. */
    public @Nullable Image cut(Tileset tileset, int id) {
        Tileset.Header header = tileset.header();
        if (header.sheet().isPresent()) {
            return cut(header.sheet().get(), header.tileWidth(), header.tileHeight(), id);
        }
        Tile.Source source = tileset.sourceOf(id).orElse(null);
        if (source == null) {
            return null;
        }
        Image image = source.image().get();
        sourceX = source.x();
        sourceY = source.y();
        width = source.whole() ? image.width() : Math.min(source.width(), image.width() - sourceX);
        height = source.whole() ? image.height() : Math.min(source.height(), image.height() - sourceY);
        return width > 0 && height > 0 ? image : null;
    }

    /** As {@link #cut(Tileset, int)}, for the frame that a tile shows at a time. It is drawn at the tile's own size. */
    public @Nullable Image cutAt(Tileset tileset, int id, double seconds) {
        Image own = cut(tileset, id);
        ownWidth = width;
        ownHeight = height;
        int shown = tileset.idAt(id, seconds);
        Image frame = shown == id ? own : cut(tileset, shown);
        if (own == null) {
            ownWidth = width;
            ownHeight = height;
        }
        return frame;
    }

    private @Nullable Image cut(Tileset.Sheet sheet, int tileWidth, int tileHeight, int id) {
        Image image = sheet.image().get();
        int columns = sheet.columns() > 0 ? sheet.columns() : sheet.fit(image.width(), tileWidth);
        if (id < 0 || columns == 0) {
            return null;
        }
        long sourceLeft = sheet.margin() + id % columns * ((long) tileWidth + sheet.spacing());
        long sourceTop = sheet.margin() + id / columns * ((long) tileHeight + sheet.spacing());
        sourceX = (int) Math.min(sourceLeft, image.width());
        sourceY = (int) Math.min(sourceTop, image.height());
        width = Math.min(tileWidth, image.width() - sourceX);
        height = Math.min(tileHeight, image.height() - sourceY);
        return width > 0 && height > 0 ? image : null;
    }

    /** Takes a tile's size as its file declares it, without loading its image. */
    public void measure(Tileset tileset, Tile tile) {
        width = Math.max(1, tileset.widthOf(tile));
        height = Math.max(1, tileset.heightOf(tile));
        ownWidth = width;
        ownHeight = height;
    }

    /** Takes any rectangle of an image, scaled about its top left corner. */
    public void stretch(
            int sourceLeft, int sourceTop, int sourceWidth, int sourceHeight, double scaleX, double scaleY) {
        sourceX = sourceLeft;
        sourceY = sourceTop;
        width = sourceWidth;
        height = sourceHeight;
        a = scaleX;
        b = 0;
        c = 0;
        d = scaleY;
        x = 0;
        y = 0;
        enclose();
    }

    /** Places the tile as a layer does, relative to the bottom left corner of its cell. */
    public void inCell(int gid, Tileset.Look look, Grid grid) {
        double boxWidth = look.gridSized() ? grid.tileWidth() : ownWidth;
        double boxHeight = look.gridSized() ? grid.tileHeight() : ownHeight;
        inBox(gid, look, grid, boxWidth, boxHeight);
        y -= boxHeight;
        enclose();
    }

    /** Places the tile as an object, relative to the origin of its layer. */
    public void asObject(int gid, Tileset.Look look, Grid grid, MapObject object) {
        inBox(gid, look, grid, object.width(), object.height());
        Point anchor = look.anchorOn(grid);
        x -= anchor.x() * object.width();
        y -= anchor.y() * object.height();
        turn(object.rotation());
        x += grid.pixelX(object.x(), object.y());
        y += grid.pixelY(object.x(), object.y());
        enclose();
    }

    /** Tells whether the tile, as {@link #inCell} placed it, is unturned and covers just its rectangular cell. */
    public boolean fillsCellOf(Grid grid) {
        return grid.orientation() == Orientation.ORTHOGONAL
                && width == grid.tileWidth()
                && height == grid.tileHeight()
                && a == 1
                && d == 1
                && x == 0
                && y == -height;
    }

    /** Tells whether any of the tile lies in a box. */
    public boolean overlaps(double boxLeft, double boxTop, double boxRight, double boxBottom) {
        return right > boxLeft && left < boxRight && bottom > boxTop && top < boxBottom;
    }

    /** Tells whether all of the tile lies in a box. */
    public boolean isWithin(double boxLeft, double boxTop, double boxRight, double boxBottom) {
        return left >= boxLeft && right <= boxRight && top >= boxTop && bottom <= boxBottom;
    }

    /** Becomes the whole pixels of an unscaled tile that lie in a box, and tells whether there are any. */
    public boolean crop(Placement whole, double boxLeft, double boxTop, double boxRight, double boxBottom) {
        a = whole.a;
        b = whole.b;
        c = whole.c;
        d = whole.d;
        // Flips and quarter turns are undone by their transpose.
        double fromU = a * (boxLeft - whole.x) + b * (boxTop - whole.y);
        double toU = a * (boxRight - whole.x) + b * (boxBottom - whole.y);
        double fromV = c * (boxLeft - whole.x) + d * (boxTop - whole.y);
        double toV = c * (boxRight - whole.x) + d * (boxBottom - whole.y);
        int firstU = (int) Math.max(0, Math.ceil(Math.min(fromU, toU) - SLACK));
        int firstV = (int) Math.max(0, Math.ceil(Math.min(fromV, toV) - SLACK));
        width = (int) (Math.min(whole.width, Math.floor(Math.max(fromU, toU) + SLACK)) - firstU);
        height = (int) (Math.min(whole.height, Math.floor(Math.max(fromV, toV) + SLACK)) - firstV);
        sourceX = whole.sourceX + firstU;
        sourceY = whole.sourceY + firstV;
        x = whole.x + a * firstU + c * firstV;
        y = whole.y + b * firstU + d * firstV;
        enclose();
        return width > 0 && height > 0;
    }

    private void enclose() {
        left = x + Math.min(0, a * width) + Math.min(0, c * height);
        top = y + Math.min(0, b * width) + Math.min(0, d * height);
        right = left + Math.abs(a) * width + Math.abs(c) * height;
        bottom = top + Math.abs(b) * width + Math.abs(d) * height;
    }

    private void inBox(int gid, Tileset.Look look, Grid grid, double boxWidth, double boxHeight) {
        double scaleX = boxWidth == width ? 1 : boxWidth / width;
        double scaleY = boxHeight == height ? 1 : boxHeight / height;
        if (look.keepsAspect()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        double centerX = boxWidth / 2 + look.offsetX() * scaleX;
        double centerY = boxHeight / 2 + look.offsetY() * scaleY;
        boolean hexagonal = grid.orientation() == Orientation.HEXAGONAL;
        boolean diagonal = (gid & Gid.FLIP_DIAGONAL) != 0;
        boolean swapsAxes = diagonal && !hexagonal;
        int signX = (gid & Gid.FLIP_HORIZONTAL) == 0 ? 1 : -1;
        int signY = (gid & Gid.FLIP_VERTICAL) == 0 ? 1 : -1;
        a = swapsAxes ? 0 : signX * scaleX;
        b = swapsAxes ? signY * scaleX : 0;
        c = swapsAxes ? signX * scaleY : 0;
        d = swapsAxes ? 0 : signY * scaleY;
        x = -(a * width + c * height) / 2;
        y = -(b * width + d * height) / 2;
        if (hexagonal) {
            turn((diagonal ? 60 : 0) + ((gid & Gid.TURN_120) == 0 ? 0 : 120));
        }
        // A tile that lies on its side still stands on the bottom left corner of its box.
        double slide = swapsAxes ? (boxHeight - boxWidth) / 2 : 0;
        x += centerX + slide;
        y += centerY + slide;
    }

    private void turn(double degrees) {
        if (degrees == 0) {
            return;
        }
        double cos = cos(degrees);
        double sin = sin(degrees);
        double turnedA = cos * a - sin * b;
        double turnedC = cos * c - sin * d;
        double turnedX = cos * x - sin * y;
        b = sin * a + cos * b;
        d = sin * c + cos * d;
        y = sin * x + cos * y;
        a = turnedA;
        c = turnedC;
        x = turnedX;
    }

    /** Is exact at quarter turns, so that their edges stay on whole pixels. */
    public static double sin(double degrees) {
        double sin = Math.sin(Math.toRadians(degrees));
        return degrees % 90 == 0 ? Math.rint(sin) : sin;
    }

    public static double cos(double degrees) {
        return sin(degrees + 90);
    }
}
