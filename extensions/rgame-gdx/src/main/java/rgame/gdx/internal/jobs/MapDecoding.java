package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.utils.XmlReader.Element;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.gdx.internal.files.MemoryHandle;

/** Stands in for {@code TmxMapLoader}. A map is parsed on a worker, and built on one as soon as its textures exist. */
final class MapDecoding extends Decoding<Step.Needs> {
    private record Building(Map<String, Texture> textures, Work<TiledMap> work) {}

    private final Tilesets tilesets;
    private final @Nullable MapSettings settings;
    private final OneMapLoader own;
    private boolean askedForTextures;
    private @Nullable Building building;

    MapDecoding(Workshop shop, AssetLoader<?, ?> stock, AssetDescriptor<?> asset, FileHandle file, Tilesets tilesets) {
        super(shop, stock, asset, file);
        this.tilesets = tilesets;
        settings = MapSettings.of(asset.params);
        String projectFile = settings == null ? null : settings.projectFile();
        FileHandle project = projectFile == null || projectFile.isBlank()
                ? file
                : shop.overlay().over(stock.resolve(projectFile));
        own = new OneMapLoader(name -> new MemoryHandle(name, bytesOf(project)), this::parse);
    }

    @Override
    boolean suits(@Nullable Object parameters) {
        return parameters == null
                ? settings == null && !OneMapLoader.remembersClasses(stock)
                : settings != null && settings.equals(MapSettings.of(parameters));
    }

    private Element parse(FileHandle xml) {
        Supplier<Element> parser = () -> PlainXml.parse(new String(bytesOf(xml), StandardCharsets.UTF_8));
        if (!xml.name().endsWith(".tsx")) {
            return parser.get();
        }
        files().add(xml);
        return tilesets.get(xml, parser);
    }

    private BaseTiledMapLoader.@Nullable Parameters parameters() {
        return settings == null ? null : settings.toParameters();
    }

    @Override
    Step.Needs decode() {
        return Step.Needs.of(own.getDependencies(file.path(), file, parameters()));
    }

    @Override
    List<AssetDescriptor<?>> dependencies() {
        Step.Needs images = decoded();
        return images == null ? List.of() : images.dependencies();
    }

    @Override
    void continueAhead() {
        if (building == null && decoded() != null) {
            building = build();
        }
    }

    private Building build() {
        Map<String, Texture> textures = loadedTextures();
        return new Building(textures, startFurther(() -> own.build(file, parameters(), textures)));
    }

    private Map<String, Texture> loadedTextures() {
        Map<String, Texture> textures = new HashMap<>();
        for (AssetDescriptor<?> image : dependencies()) {
            textures.put(image.fileName, shop.manager().get(image.fileName, Texture.class, false));
        }
        return textures;
    }

    @Override
    Step proceed(Step.Needs images) {
        if (!askedForTextures) {
            askedForTextures = true;
            return images;
        }
        if (building == null) {
            building = build();
        }
        if (mustWaitFor(building.work())) {
            return Step.Pending.WAITING;
        }
        TiledMap map = building.work().result();
        if (map == null || !building.textures().equals(loadedTextures())) {
            return Step.Pending.GIVEN_UP;
        }
        own.handOver(stock);
        return new Step.Done(map);
    }
}
