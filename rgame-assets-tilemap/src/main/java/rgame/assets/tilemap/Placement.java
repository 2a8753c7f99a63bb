package rgame.assets.tilemap;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.Image;

/**
 * Which pixels a tile shows and where they land: the one statement of tile geometry, for drawing and for collision
 * shapes. The tile's pixel (u, v) lands on (x + a*u + c*v, y + b*u + d*v). It is reused, so drawing allocates nothing.
 */
final class Placement {
    int sourceX;
    int sourceY;
    int width;
    int height;
    double a;
    double b;
    double c;
    double d;
    double x;
    double y;
    // The box around the tile as placed.
    private double left;
    private double top;
    private double right;
    private double bottom;

    /** Finds a tile's rectangle and returns its image, or null if it has no pixels there. */
    @Nullable
    Image cut(Tileset tileset, int id) {
        Tileset.Header header = tileset.header();
        if (header.sheet().isPresent()) {
            return cut(header.sheet().get(), header.tileWidth(), header.tileHeight(), id);
        }
        Tile tile = tileset.listed(id);
        if (tile == null || tile.image().isEmpty()) {
            return null;
        }
        Tile.Source source = tile.image().get();
        Image image = source.image().get();
        sourceX = source.x();
        sourceY = source.y();
        width = source.whole() ? image.width() : Math.min(source.width(), image.width() - sourceX);
        height = source.whole() ? image.height() : Math.min(source.height(), image.height() - sourceY);
        return width > 0 && height > 0 ? image : null;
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
    void measure(Tileset tileset, Tile tile) {
        width = Math.max(1, tileset.widthOf(tile));
        height = Math.max(1, tileset.heightOf(tile));
    }

    /** Takes any rectangle of an image, scaled about its top left corner. */
    void stretch(int sourceLeft, int sourceTop, int sourceWidth, int sourceHeight, double scaleX, double scaleY) {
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
    void inCell(int gid, Tileset.Look look, Grid grid) {
        double boxWidth = look.gridSized() ? grid.tileWidth() : width;
        double boxHeight = look.gridSized() ? grid.tileHeight() : height;
        inBox(gid, look, grid, boxWidth, boxHeight);
        y -= boxHeight;
        enclose();
    }

    /** Places the tile as an object, relative to the origin of its layer. */
    void asObject(int gid, Tileset.Look look, Grid grid, MapObject object) {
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
    boolean fillsCellOf(Grid grid) {
        return grid.orientation() == Orientation.ORTHOGONAL
                && width == grid.tileWidth()
                && height == grid.tileHeight()
                && a == 1
                && d == 1
                && x == 0
                && y == -height;
    }

    /** Tells whether the tile, moved by an offset, reaches into a view. */
    boolean isSeen(double offsetX, double offsetY, Viewport view) {
        return offsetX + right > view.left
                && offsetX + left < view.right
                && offsetY + bottom > view.top
                && offsetY + top < view.bottom;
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
    static double sin(double degrees) {
        double sin = Math.sin(Math.toRadians(degrees));
        return degrees % 90 == 0 ? Math.rint(sin) : sin;
    }

    static double cos(double degrees) {
        return sin(degrees + 90);
    }
}
