package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.ImageResolver;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.XmlReader;
import com.badlogic.gdx.utils.XmlReader.Element;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * libGDX's map loader for a single map, so that many can be read at once. Since it is libGDX's own, every cell, object and
 * property comes out the same.
 */
final class OneMapLoader extends TmxMapLoader {
    // What a loader keeps of its last map: the game can ask for the objects, and the next map inherits the classes.
    private static final HiddenField OBJECTS = new HiddenField(BaseTiledMapLoader.class, "idToObject");
    private static final HiddenField CLASSES = new HiddenField(BaseTiledMapLoader.class, "projectClassInfo");

    private boolean missedProject;

    OneMapLoader(FileHandleResolver projectFile, Function<FileHandle, Element> parser) {
        super(projectFile);
        xml = new XmlReader() {
            @Override
            public Element parse(FileHandle file) {
                return parser.apply(file);
            }
        };
    }

    TiledMap build(FileHandle file, @Nullable Parameters parameters, Map<String, Texture> textures) {
        return loadTiledMap(file, parameters, name -> new TextureRegion(textures.get(name)));
    }

    @Override
    protected void addStaticTiles(
            FileHandle mapFile,
            ImageResolver images,
            TiledMapTileSet tileset,
            Element element,
            Array<Element> tiles,
            String name,
            int firstId,
            int width,
            int height,
            int spacing,
            int margin,
            int offsetX,
            int offsetY,
            String source,
            int imageWidth,
            int imageHeight,
            @Nullable FileHandle image) {
        TileGrid.Cut cut = new TileGrid.Cut(width, height, margin, spacing);
        IntMap<Element> plainTiles = element instanceof Tileset shared ? shared.plainTiles : new IntMap<>(0);
        missedProject |= projectClassInfo == null && plainTiles.notEmpty();
        ImageResolver toCut = images;
        if (image != null && cut.isRegular()) {
            float upwards = flipY ? -(float) offsetY : offsetY;
            new TileGrid(tileset, images.getImage(image.path()), cut, firstId, offsetX, upwards, plainTiles).install();
            toCut = path -> new TextureRegion(); // Of an empty image libGDX sets the properties and cuts no tile.
        } else if (plainTiles.notEmpty()) {
            throw new GdxRuntimeException("The tiles of " + name + " lie in no regular grid");
        }
        super.addStaticTiles(
                mapFile,
                toCut,
                tileset,
                element,
                tiles,
                name,
                firstId,
                width,
                height,
                spacing,
                margin,
                offsetX,
                offsetY,
                source,
                imageWidth,
                imageHeight,
                image);
    }

    @Override
    protected void loadMapPropertiesClassDefaults(String className, MapProperties properties) {
        if (projectClassInfo == null) {
            missedProject = true;
        } else {
            super.loadMapPropertiesClassDefaults(className, properties);
        }
    }

    /** Tells whether a map without parameters would take classes from the project of the loader's last map. */
    static boolean remembersClasses(AssetLoader<?, ?> stock) {
        return CLASSES.of(stock) instanceof ObjectMap<?, ?> classes && classes.notEmpty();
    }

    /** Leaves the game's loader as it would be had it loaded this map. */
    void handOver(AssetLoader<?, ?> stock) {
        if (missedProject && CLASSES.of(stock) == null) {
            super.loadMapPropertiesClassDefaults(null, new MapProperties()); // It logs libGDX's warning.
        }
        if (projectClassInfo != null) {
            CLASSES.set(stock, projectClassInfo);
        }
        OBJECTS.set(stock, idToObject);
    }
}
