package rgame.assets.tilemap;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Nested;
import rgame.assets.tilemap.loader.LdtkLevelLoader;
import rgame.assets.tilemap.loader.LdtkWorldLoader;
import rgame.assets.tilemap.loader.TiledMapLoader;
import rgame.assets.tilemap.loader.TiledWorldLoader;
import rgame.assets.tilemap.loader.TilesetLoader;
import rgame.core.spi.AssetLoader;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class MapContractTest {
    abstract static class OnSamples<T> extends LoaderContract<T> {
        private final AssetLoader<T> loader;
        private final List<String> samples;

        OnSamples(AssetLoader<T> loader, String... samples) {
            this.loader = loader;
            this.samples = List.of(samples);
        }

        @Override
        protected AssetLoader<T> loader() {
            return loader;
        }

        @Override
        protected void addFiles(SampleFiles files) {
            Map<String, byte[]> all = Samples.media().files;
            all.forEach(files::part);
            samples.forEach(path -> files.sample(path, all.get(path.replaceFirst("#.*", ""))));
        }

        @Override
        protected boolean hasPlaceholder() {
            return true;
        }
    }

    @Nested
    class OfTiledMaps extends OnSamples<Tilemap> {
        OfTiledMaps() {
            super(new TiledMapLoader(), "maps/all.tmx", "maps/all.tmj", "maps/far.tmx", "maps/embedded.tmx");
        }
    }

    @Nested
    class OfTilesets extends OnSamples<Tileset> {
        OfTilesets() {
            super(new TilesetLoader(), "sets/tiles.tsx", "sets/tiles.tsj");
        }
    }

    @Nested
    class OfTiledWorlds extends OnSamples<World> {
        OfTiledWorlds() {
            super(new TiledWorldLoader(), "maps/land.world");
        }
    }

    @Nested
    class OfLdtkLevels extends OnSamples<Tilemap> {
        OfLdtkLevels() {
            super(new LdtkLevelLoader(), "ldtk/game.ldtk#Hall", "ldtk/game.ldtk#Cave");
        }
    }

    @Nested
    class OfLdtkWorlds extends OnSamples<World> {
        OfLdtkWorlds() {
            super(new LdtkWorldLoader(), "ldtk/game.ldtk");
        }
    }
}
