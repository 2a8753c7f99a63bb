package rgame.assets.tilemap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture;
import rgame.assets.image.Typesetter;
import rgame.assets.tilemap.geometry.MapExtent;
import rgame.assets.tilemap.geometry.Outlines;
import rgame.assets.tilemap.layers.CellChange;
import rgame.assets.tilemap.layers.ObjectIndex;
import rgame.core.AssetException;
import rgame.core.Limit;

/**
 * A Tiled map or an LDtk level. It is immutable and safe from any thread; {@link #withCell} gives a cheap changed
 * copy. A lookup by name or id gives the first match, and throws an {@link AssetException} that lists what there is
 * if it has none.
 *
 * <pre>{@code
 * Tilemap map = assets.get(Tilemap.class, "maps/island.tmx").get();
 * int coins = map.object("chest").properties().getInt("coins");
 * }</pre>
 */
public final class Tilemap implements Picture {
    /** Cells in all layers of one map. Each row of a layer or a chunk counts for 16 more, which is what it costs. */
    public static final Limit CELLS = new Limit("map-cells", 40_000_000);

    /** The programs whose maps are read. */
    public enum Editor {
        /** Tiled, or a tool that writes its formats. */
        TILED,
        /** LDtk. */
        LDTK
    }

    /**
     * What the file says of the map as a whole.
     *
     * @param path as the asset manager takes it
     * @param width in cells; an infinite map's cells may lie anywhere
     * @param area the box around the cells of a finite map, or an LDtk level's size, in pixels
     * @param parallaxOrigin where the middle of the view is when no layer is shifted by parallax
     * @param neighbours the levels that touch an LDtk level
     */
    public record Header(
            String path,
            Editor editor,
            String className,
            Grid grid,
            int width,
            int height,
            boolean infinite,
            Box area,
            RenderOrder renderOrder,
            Point parallaxOrigin,
            Background background,
            List<Neighbour> neighbours,
            MapProperties properties) {
        /** Copies the neighbours. */
        public Header {
            neighbours = List.copyOf(neighbours);
        }
    }

    /**
     * A level that touches another.
     *
     * @param direction as LDtk writes it: {@code n}, {@code ne}, {@code e} and so on, {@code <} and {@code >} for a
     *     lower and a higher depth, {@code o} for an overlap
     * @param path as the asset manager takes it
     */
    public record Neighbour(String direction, String path) {}

    private final Header header;
    private final List<MapTileset> tilesets;
    private final List<Layer> layers;
    private final List<Layer> allLayers;
    // Made on first use and shared with changed copies. Two threads may each make one, which does no harm.
    private volatile @Nullable ObjectIndex objects;

    /** Creates one from its tilesets, by rising first gid, and its outermost layers, bottom first. */
    public Tilemap(Header header, List<MapTileset> tilesets, List<Layer> layers) {
        this.header = header;
        this.tilesets = List.copyOf(tilesets);
        this.layers = List.copyOf(layers);
        this.allLayers = List.copyOf(flatten(layers, new ArrayList<>()));
    }

    /** Returns what the file says of the map as a whole. */
    public Header header() {
        return header;
    }

    /** Returns where its cells lie. */
    public Grid grid() {
        return header.grid();
    }

    /** Returns its width in cells. */
    public int width() {
        return header.width();
    }

    /** Returns its height in cells. */
    public int height() {
        return header.height();
    }

    /** Returns the box around its cells in pixels. For an infinite map that is measured from those painted. */
    public Box area() {
        return header.infinite() ? MapExtent.painted(this) : header.area();
    }

    /** Returns its custom properties, or an LDtk level's fields. */
    public MapProperties properties() {
        return header.properties();
    }

    /** Returns its tilesets by rising first gid. */
    public List<MapTileset> tilesets() {
        return tilesets;
    }

    /** Returns a tileset by name. */
    public MapTileset tileset(String name) {
        for (int i = 0; i < tilesets.size(); i++) {
            if (tilesets.get(i).tileset().name().equals(name)) {
                return tilesets.get(i);
            }
        }
        throw absent(
                "tileset \"" + name + "\"",
                tilesets.stream().map(entry -> entry.tileset().name()));
    }

    /** Returns the outermost layers, bottom first. */
    public List<Layer> layers() {
        return layers;
    }

    /** Returns every layer, bottom first, with each group before its layers. */
    public List<Layer> allLayers() {
        return allLayers;
    }

    /** Returns the layers of a class, bottom first. */
    public List<Layer> layersOfClass(String className) {
        return allLayers.stream()
                .filter(layer -> layer.className().equals(className))
                .toList();
    }

    /** Returns a layer by name, from any group, if there is one. */
    public Optional<Layer> findLayer(String name) {
        return Optional.ofNullable(named(name, Layer.class));
    }

    /** Returns a layer by name, from any group. */
    public Layer layer(String name) {
        return layer(name, Layer.class, "layer");
    }

    /** Returns a layer by id. */
    public Layer layer(int id) {
        for (Layer layer : allLayers) {
            if (layer.id() == id) {
                return layer;
            }
        }
        throw absent("layer " + id, allLayers.stream().map(layer -> String.valueOf(layer.id())));
    }

    /** Returns a tile layer by name, or the tiles of an int grid. */
    public TileLayer tileLayer(String name) {
        IntGridLayer intGrid = named(name, IntGridLayer.class);
        return intGrid != null ? intGrid.tiles() : layer(name, TileLayer.class, "tile layer");
    }

    /** Returns an LDtk int grid by name. */
    public IntGridLayer intGrid(String name) {
        return layer(name, IntGridLayer.class, "int grid");
    }

    /** Returns an object layer by name. */
    public ObjectLayer objectLayer(String name) {
        return layer(name, ObjectLayer.class, "object layer");
    }

    /** Returns the objects of all layers, bottom layer first. */
    public List<MapObject> objects() {
        return index().all();
    }

    /** Returns the objects of a class, or the LDtk entities of an identifier. */
    public List<MapObject> objectsOfClass(String className) {
        return objects().stream()
                .filter(object -> object.className().equals(className))
                .toList();
    }

    /** Returns an object by name, or an LDtk entity by iid, if there is one. */
    public Optional<MapObject> findObject(String name) {
        return index().find(name);
    }

    /** Returns an object by id, if there is one. */
    public Optional<MapObject> findObject(int id) {
        return index().find(id);
    }

    /** Returns an object by name, or an LDtk entity by iid. */
    public MapObject object(String name) {
        return findObject(name)
                .orElseThrow(() ->
                        absent("object \"" + name + "\"", objects().stream().map(MapObject::name)));
    }

    /** Returns an object by id, such as {@link MapProperties#getInt} gives for an object property. */
    public MapObject object(int id) {
        return findObject(id).orElseThrow(() -> absent("object " + id, Stream.empty()));
    }

    /** Returns the tile of a {@link Gid}, unless that is 0. */
    public Optional<Tile> tile(int gid) {
        if (Gid.number(gid) == 0) {
            return Optional.empty();
        }
        MapTileset entry = tilesetOf(gid);
        return Optional.of(entry.tileset().tile(entry.tileId(gid)));
    }

    /** Returns the tile in a cell of a layer, unless the cell is empty or outside the map. */
    public Optional<Tile> tileAt(String layer, int x, int y) {
        return tile(tileLayer(layer).gid(x, y));
    }

    /** Returns the tileset in whose range a {@link Gid} lies. */
    public MapTileset tilesetOf(int gid) {
        int index = MapTileset.indexOf(gid, tilesets);
        if (index < 0) {
            throw absent("tile with the gid " + Gid.number(gid), Stream.empty());
        }
        return tilesets.get(index);
    }

    /** Returns the collision shapes of the tiles in one cell of every tile layer, hidden or not. */
    public List<Outline> collisionAt(int x, int y) {
        List<Outline> outlines = new ArrayList<>();
        for (Layer layer : allLayers) {
            if (layer instanceof TileLayer tiles) {
                outlines.addAll(collisionAt(tiles, x, y));
            }
        }
        return outlines;
    }

    /** Returns the collision shapes of the tile in a cell of a layer. */
    public List<Outline> collisionAt(TileLayer layer, int x, int y) {
        return Outlines.collisionOf(this, layer, x, y);
    }

    /** Returns the collision shapes of one of this map's tile objects. Other objects have none. */
    public List<Outline> collisionOf(MapObject object) {
        return Outlines.collisionOf(object, this, index().layerOf(object).effectiveStyle());
    }

    /** Returns the edge of one of this map's objects, in pixels of the drawn map. */
    public Outline outline(MapObject object) {
        return Outlines.of(object, this, index().layerOf(object).effectiveStyle());
    }

    /**
     * Returns a copy in which one cell holds another {@link Gid}, or 0 for none. In an int grid it holds another
     * value, and the tiles stay. The copy shares all but that row with this map, which does not change.
     */
    public Tilemap withCell(String layer, int x, int y, int gid) {
        return withCell(named(layer, IntGridLayer.class) != null ? intGrid(layer) : tileLayer(layer), x, y, gid);
    }

    /** As {@link #withCell(String, int, int, int)}, for a layer of this very map, or the tiles of its int grid. */
    public Tilemap withCell(Layer layer, int x, int y, int gid) {
        Tilemap copy = new Tilemap(header, tilesets, CellChange.apply(this, layer, x, y, gid));
        copy.objects = objects;
        return copy;
    }

    /** Returns its {@link #area()}, widened for image layers and layer offsets as Tiled's own export does. */
    @Override
    public Bounds bounds() {
        return MapExtent.picture(this).toBounds();
    }

    /** Draws its layers without parallax or background. A game keeps a {@link TilemapRenderer} instead. */
    @Override
    public void draw(Canvas canvas, double seconds) {
        draw(canvas, seconds, null);
    }

    /** As {@link #draw(Canvas, double)}, with text objects if there is a font. */
    @Override
    public void draw(Canvas canvas, double seconds, @Nullable Typesetter font) {
        new TilemapRenderer().parallax(false).backdrop(false).font(font).draw(canvas, this, seconds);
    }

    private ObjectIndex index() {
        ObjectIndex index = objects;
        if (index == null) {
            index = new ObjectIndex(allLayers);
            objects = index;
        }
        return index;
    }

    private <L extends Layer> L layer(String name, Class<L> kind, String kindName) {
        L layer = named(name, kind);
        if (layer == null) {
            throw absent(
                    kindName + " \"" + name + "\"",
                    allLayers.stream().filter(kind::isInstance).map(Layer::name));
        }
        return layer;
    }

    private <L extends Layer> @Nullable L named(String name, Class<L> kind) {
        for (int i = 0; i < allLayers.size(); i++) {
            if (kind.isInstance(allLayers.get(i)) && allLayers.get(i).name().equals(name)) {
                return kind.cast(allLayers.get(i));
            }
        }
        return null;
    }

    private AssetException absent(String what, Stream<String> names) {
        String others = String.join(
                ", ", names.filter(name -> !name.isEmpty()).distinct().limit(30).toList());
        return new AssetException(
                header.path() + ": there is no " + what + (others.isEmpty() ? "" : ".\nIt has " + others + "."));
    }

    private static List<Layer> flatten(List<Layer> layers, List<Layer> all) {
        for (Layer layer : layers) {
            all.add(layer);
            if (layer instanceof GroupLayer group) {
                flatten(group.layers(), all);
            }
        }
        return all;
    }

    @Override
    public String toString() {
        return "map " + header.path();
    }
}
