package rgame.assets.tilemap;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;
import rgame.assets.image.Picture;
import rgame.assets.tilemap.geometry.Placement;
import rgame.core.Handle;
import rgame.core.Status;

/**
 * Tiles that maps share: cut from one image, or a collection of images. As an asset it is a Tiled {@code .tsx} or
 * {@code .tsj} file. Immutable.
 */
public final class Tileset implements Picture {
    /**
     * What the file says of the tileset as a whole.
     *
     * @param path the file that holds it, which for an embedded tileset is its map
     * @param tileWidth of a tile in pixels; in a collection, of the widest
     * @param tileCount by the size that the file declares for its image
     * @param sheet the image that the tiles are cut from; a collection has none
     */
    public record Header(
            String path,
            String name,
            String className,
            int tileWidth,
            int tileHeight,
            int tileCount,
            Optional<Sheet> sheet,
            Look look,
            MapProperties properties) {}

    /**
     * An image that is cut into tiles, row by row.
     *
     * @param margin the pixels above and left of the first tile
     * @param spacing the pixels between tiles
     * @param columns the tiles in a row; or 0, as in Tiled, for as many as fit the image as it is when drawn
     */
    public record Sheet(Handle<Image> image, int margin, int spacing, int columns) {
        /** Returns how many whole tiles of a size fit along a side of the image. */
        public int fit(int imageSize, int tileSize) {
            return (int) Math.max(0, ((long) imageSize - margin + spacing) / ((long) tileSize + spacing));
        }

        /** Returns how many whole tiles of a size fit an image of a size. */
        public int count(int imageWidth, int imageHeight, int tileWidth, int tileHeight) {
            return (int) Math.min((long) fit(imageWidth, tileWidth) * fit(imageHeight, tileHeight), Gid.MAX_NUMBER);
        }
    }

    /**
     * How the tiles are placed.
     *
     * @param offsetX moves each tile, in its own pixels
     * @param alignment the point of a tile object that lies at its x and y, from 0, 0 for the top left to 1, 1
     * @param gridSized whether tile layers scale the tiles to the map's cells
     * @param keepsAspect whether a scaled tile keeps its proportions, in the middle of its box
     * @param collisionGrid the grid that the tiles' collision shapes are measured on
     */
    public record Look(
            int offsetX,
            int offsetY,
            Optional<Point> alignment,
            boolean gridSized,
            boolean keepsAspect,
            Grid collisionGrid) {
        /** Tiles at their own size, with no offset. */
        public static final Look PLAIN = new Look(0, 0, Optional.empty(), false, false, Grid.orthogonal(1, 1));

        private static final Point BOTTOM = new Point(0.5, 1);
        private static final Point BOTTOM_LEFT = new Point(0, 1);

        /** Returns the alignment, or the default one in a map of a grid. */
        public Point anchorOn(Grid grid) {
            return alignment.orElse(grid.orientation() == Orientation.ISOMETRIC ? BOTTOM : BOTTOM_LEFT);
        }
    }

    private static final int MOST_IDS_PER_TILE = 64;

    private final Header header;
    private final List<Tile> tiles;
    private final List<WangSet> wangSets;
    private final int[] ids;
    // By id, so that drawing needs no search. It is empty where the ids are too sparse.
    private final @Nullable Tile[] byId;
    private final boolean[] animated;
    private final int largestSide;

    /** Creates one from the tiles that have something of their own. Of two with one id the later counts. */
    public Tileset(Header header, List<Tile> tiles, List<WangSet> wangSets) {
        this.header = header;
        this.tiles = isAscending(tiles) ? List.copyOf(tiles) : ascending(tiles);
        this.wangSets = List.copyOf(wangSets);
        ids = new int[this.tiles.size()];
        int end = ids.length == 0 ? 0 : this.tiles.get(ids.length - 1).id() + 1;
        byId = new Tile[end / MOST_IDS_PER_TILE <= ids.length ? end : 0];
        animated = new boolean[byId.length];
        int largest = Math.max(header.tileWidth(), header.tileHeight());
        for (int i = 0; i < ids.length; i++) {
            Tile tile = this.tiles.get(i);
            ids[i] = tile.id();
            largest = Math.max(largest, Math.max(widthOf(tile), heightOf(tile)));
            if (byId.length > 0) {
                byId[tile.id()] = tile;
                animated[tile.id()] = !tile.animation().isEmpty();
            }
        }
        largestSide = largest;
    }

    /** Returns what the file says of the tileset as a whole. */
    public Header header() {
        return header;
    }

    /** Returns its name in the editor. */
    public String name() {
        return header.name();
    }

    /**
     * Returns how many tiles it has. The ids of a collection may have gaps. As in Tiled, the tiles of one image are
     * those that fit it now; while a lazy image is not loaded, those that the file declares.
     */
    public int tileCount() {
        Sheet sheet = sheet().orElse(null);
        if (sheet == null || sheet.columns() > 0 || sheet.image().status().compareTo(Status.LOADED) < 0) {
            return header.tileCount();
        }
        Image image = sheet.image().get();
        return sheet.count(image.width(), image.height(), header.tileWidth(), header.tileHeight());
    }

    /** Returns the image that the tiles are cut from, unless it is a collection. */
    public Optional<Sheet> sheet() {
        return header.sheet();
    }

    /** Returns how the tiles are placed. */
    public Look look() {
        return header.look();
    }

    /** Returns its custom properties. */
    public MapProperties properties() {
        return header.properties();
    }

    /** Returns its terrains. */
    public List<WangSet> wangSets() {
        return wangSets;
    }

    /** Returns the tiles that have something of their own, such as a class or an image, by rising id. */
    public List<Tile> tiles() {
        return tiles;
    }

    /** Returns a tile by its id, from 0. One that the file says nothing about is plain: no class, no properties. */
    public Tile tile(int id) {
        Tile tile = listed(id);
        if (tile != null) {
            return tile;
        }
        MapProperties none = MapProperties.of(new MapProperties.Owner(header.path(), 0, "tile", id, ""));
        return new Tile(id, "", none, Optional.empty(), List.of(), List.of(), 1);
    }

    /** Tells whether it has a tile of an id. */
    public boolean has(int id) {
        return isCollection() ? listed(id) != null : id >= 0 && id < tileCount();
    }

    /** Returns the id after the highest. */
    public int endId() {
        return isCollection() ? ids[ids.length - 1] + 1 : tileCount();
    }

    /** Returns a view of a tile's pixels, unless it has none. This loads the image if need be. */
    public Optional<Image> image(int id) {
        Placement place = new Placement();
        Image image = place.cut(this, id);
        return image == null
                ? Optional.empty()
                : Optional.of(image.subImage(place.sourceX, place.sourceY, place.width, place.height));
    }

    /** Returns the size of its image, or of a collection's tiles side by side in rows. */
    @Override
    public Bounds bounds() {
        if (sheet().isPresent()) {
            return sheet().get().image().get().bounds();
        }
        double rows = Math.ceil(ids.length / (double) pictureColumns());
        return new Box(0, 0, (double) pictureColumns() * largestSide, rows * largestSide).toBounds();
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        if (sheet().isPresent()) {
            canvas.draw(sheet().get().image().get(), 0, 0);
            return;
        }
        for (int i = 0; i < ids.length; i++) {
            int column = i % pictureColumns();
            int row = i / pictureColumns();
            Optional<Image> image = image(tiles.get(i).idAt(seconds));
            if (image.isPresent()) {
                canvas.draw(image.get(), (double) column * largestSide, (double) row * largestSide);
            }
        }
    }

    /** Returns the width of one of its tiles, as the file declares it. */
    public int widthOf(Tile tile) {
        return tile.image().isPresent() ? tile.image().get().width() : header.tileWidth();
    }

    /** Returns the height of one of its tiles, as the file declares it. */
    public int heightOf(Tile tile) {
        return tile.image().isPresent() ? tile.image().get().height() : header.tileHeight();
    }

    /** Returns the largest width or height that the file declares for a tile. */
    public int largestSide() {
        return largestSide;
    }

    /** Returns the {@link Tile#image()} of an id, and allocates nothing. */
    public Optional<Tile.Source> sourceOf(int id) {
        Tile tile = listed(id);
        return tile == null ? Optional.empty() : tile.image();
    }

    /** Tells whether the tile of an id has an animation. */
    public boolean isAnimated(int id) {
        if (id >= 0 && id < animated.length) {
            return animated[id];
        }
        Tile tile = animated.length < ids.length ? listed(id) : null;
        return tile != null && !tile.animation().isEmpty();
    }

    /** Returns {@link Tile#idAt} for the tile of an id, and allocates nothing. */
    public int idAt(int id, double seconds) {
        Tile tile = listed(id);
        return tile == null ? id : tile.idAt(seconds);
    }

    private @Nullable Tile listed(int id) {
        if (byId.length > 0) {
            return id >= 0 && id < byId.length ? byId[id] : null;
        }
        int index = Arrays.binarySearch(ids, id);
        return index < 0 ? null : tiles.get(index);
    }

    private boolean isCollection() {
        return sheet().isEmpty() && ids.length > 0 && ids.length >= header.tileCount();
    }

    private int pictureColumns() {
        return Math.max(1, (int) Math.ceil(Math.sqrt(ids.length)));
    }

    private static boolean isAscending(List<Tile> tiles) {
        for (int i = 1; i < tiles.size(); i++) {
            if (tiles.get(i - 1).id() >= tiles.get(i).id()) {
                return false;
            }
        }
        return true;
    }

    private static List<Tile> ascending(List<Tile> tiles) {
        Map<Integer, Tile> sorted = new TreeMap<>();
        for (Tile tile : tiles) {
            sorted.put(tile.id(), tile);
        }
        return List.copyOf(sorted.values());
    }

    @Override
    public String toString() {
        return "tileset \"" + name() + "\" of " + header.path();
    }
}
