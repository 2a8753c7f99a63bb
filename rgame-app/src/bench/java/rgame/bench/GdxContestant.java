package rgame.bench;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.assets.loaders.resolvers.AbsoluteFileHandleResolver;
import com.badlogic.gdx.assets.loaders.resolvers.ClasspathFileHandleResolver;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmjMapLoader;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** libGDX as a game uses it: one AssetManager with its stock loaders. Takes a trial and a level file. */
public final class GdxContestant implements Contestant {
    private static final Map<String, Class<?>> TYPES = Map.of(
            "image", Texture.class,
            "sound", Sound.class,
            "song", Music.class,
            "sheet", TextureAtlas.class,
            "tilemap", TiledMap.class);

    public static void main(String[] arguments) throws IOException {
        Level level = Level.read(Path.of(arguments[1]));
        GdxHost.run(() -> Trials.run(new GdxContestant(), arguments[0], level));
    }

    @Override
    public Loaded load(Level level) {
        FileHandleResolver files = level.kind() == Level.Kind.RESOURCES
                ? new ClasspathFileHandleResolver()
                : new AbsoluteFileHandleResolver();
        AssetManager assets = managerOf(files);
        assets.setLoader(TiledMap.class, ".tmx", new TmxMapLoader(files));
        assets.setLoader(TiledMap.class, ".tmj", new TmjMapLoader(files));
        String folder = level.root().replace('\\', '/') + "/";
        for (Level.Asset asset : level.assets()) {
            assets.load(folder + asset.path(), TYPES.get(asset.type()));
        }
        assets.finishLoading();
        return new Manager(assets, folder);
    }

    /** RgameAssetManager takes its place wherever it is on the class path. By name, as the app does not depend on it. */
    private static AssetManager managerOf(FileHandleResolver files) {
        try {
            return Class.forName("rgame.gdx.RgameAssetManager")
                    .asSubclass(AssetManager.class)
                    .getConstructor(FileHandleResolver.class)
                    .newInstance(files);
        } catch (ClassNotFoundException absent) {
            return new AssetManager(files);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    @Override
    public void finishGraphics() {
        Gdx.gl.glFinish();
    }

    private record Manager(AssetManager assets, String folder) implements Loaded {
        @Override
        public Runnable loadInTurn(List<Level.Asset> more) {
            for (Level.Asset asset : more) {
                assets.load(folder + asset.path(), TYPES.get(asset.type()));
            }
            assets.finishLoading();
            return () -> more.forEach(asset -> assets.unload(folder + asset.path()));
        }

        @Override
        public Runnable frameOf(String map) {
            OrthogonalTiledMapRenderer renderer =
                    new OrthogonalTiledMapRenderer(assets.get(folder + map, TiledMap.class));
            OrthographicCamera camera = new OrthographicCamera(Trials.VIEW_WIDTH, Trials.VIEW_HEIGHT);
            camera.position.set(Inputs.LARGE_MAP_MIDDLE, Inputs.LARGE_MAP_MIDDLE, 0);
            camera.update();
            return () -> {
                renderer.setView(camera);
                renderer.render();
            };
        }

        @Override
        public void close() {
            assets.dispose();
        }
    }
}
