package rgame.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.assets.loaders.SoundLoader;
import com.badlogic.gdx.assets.loaders.TextureAtlasLoader.TextureAtlasParameter;
import com.badlogic.gdx.assets.loaders.TextureLoader.TextureParameter;
import com.badlogic.gdx.assets.loaders.resolvers.ClasspathFileHandleResolver;
import com.badlogic.gdx.assets.loaders.resolvers.InternalFileHandleResolver;
import com.badlogic.gdx.assets.loaders.resolvers.PrefixFileHandleResolver;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Pixmap.Format;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.gdx.Notes.Note;

/** Both managers load the same files, and all that a game can see is compared. */
@ExtendWith(OnRenderThread.class)
class SameAssetsTest {
    @TempDir
    Path folder;

    private Media media;

    @BeforeEach
    void create() {
        media = new Media(folder).withGame();
    }

    private <T> String same(String name, Class<T> type, AssetLoaderParameters<T> parameters) {
        return Kind.same(
                media.resolver(),
                assets -> Dump.of(Kind.load(assets, name, type, parameters)) + assets.getDiagnostics());
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_BYTE_BINARY
            })
    void pngsInEveryFormat(int type) {
        media.image("a.png", 13, 7, type, type);
        assertThat(same("a.png", Pixmap.class, null)).contains("getWidth = 13");
        same("a.png", Texture.class, null);
        for (Format format : Format.values()) {
            TextureParameter parameters = new TextureParameter();
            parameters.format = format;
            parameters.genMipMaps = format.name().startsWith("RGBA");
            parameters.minFilter = TextureFilter.Linear;
            parameters.wrapV = TextureWrap.MirroredRepeat;
            assertThat(same("a.png", Texture.class, parameters)).contains("getFormat = " + format, "MirroredRepeat");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpg", "bmp", "gif"})
    void otherImages(String extension) {
        media.image("a." + extension, 13, 7, BufferedImage.TYPE_INT_RGB, 1);
        assertThat(same("a." + extension, Pixmap.class, null)).contains("getWidth = 13");
    }

    @Test
    void imagesThatOnlyLibGdxReads() {
        Pixmap hero = new Pixmap(media.resolver().resolve("hero.png"));
        PixmapIO.writeCIM(media.resolver().resolve("a.cim"), hero);
        hero.dispose();
        byte[] png = media.resolver().resolve("hero.png").readBytes();
        png[30]++;
        media.bytes("wrong-checksum.png", png);
        assertThat(same("a.cim", Texture.class, null)).contains("getWidth = 16");
        assertThat(same("wrong-checksum.png", Texture.class, null)).contains("getWidth = 16");
    }

    @Test
    void atlasesAndSounds() {
        assertThat(same("ui/ui.atlas", TextureAtlas.class, null))
                .contains("name = walk", "degrees = 90", "getUWrap = Repeat");
        assertThat(same("ui/ui.atlas", TextureAtlas.class, new TextureAtlasParameter(true)))
                .contains("isFlipY = true");
        assertThat(same("jump.wav", Sound.class, new SoundLoader.SoundParameter()))
                .contains("Wav$Sound");
    }

    @Test
    void mapsWithEveryParameter() {
        assertThat(same("maps/cave.tmx", TiledMap.class, null))
                .contains("solid = true", "getName = chest", "AnimatedTiledMapTile");
        for (int bits = 0; bits < 16; bits++) {
            BaseTiledMapLoader.Parameters parameters = new BaseTiledMapLoader.Parameters();
            parameters.flipY = (bits & 1) != 0;
            parameters.convertObjectToTileSpace = (bits & 2) != 0;
            parameters.generateMipMaps = (bits & 4) != 0;
            parameters.textureMagFilter = (bits & 4) != 0 ? TextureFilter.Linear : TextureFilter.Nearest;
            parameters.projectFilePath = (bits & 8) != 0 ? "game.tiled-project" : null;
            assertThat(same("maps/cave.tmx", TiledMap.class, parameters).contains("locked = true"))
                    .isEqualTo(bits >= 8);
        }
    }

    @Test
    void mapsThatShareATilesetShareNoTile() {
        media.text("maps/second.tmx", Media.MAP);
        BaseTiledMapLoader.Parameters withProject = new BaseTiledMapLoader.Parameters();
        withProject.projectFilePath = "game.tiled-project";
        String second = Kind.same(media.resolver(), assets -> {
            assets.load("maps/cave.tmx", TiledMap.class, withProject);
            TiledMap map = Kind.load(assets, "maps/second.tmx", TiledMap.class, null);
            assets.<TiledMap>get("maps/cave.tmx")
                    .getTileSets()
                    .getTile(2)
                    .getProperties()
                    .put("mine", 1);
            return Dump.of(map);
        });
        assertThat(second).contains("locked = true").doesNotContain("mine");
    }

    @Test
    void tilesetsThatTheGameChanges() {
        Kind.same(media.resolver(), assets -> {
            TiledMapTileSet rock = Kind.load(assets, "maps/cave.tmx", TiledMap.class, null)
                    .getTileSets()
                    .getTileSet("rock");
            rock.putTile(5, rock.getTile(12));
            List<Object> seen =
                    new ArrayList<>(List.of(rock.size(), rock.getTile(0) == null, rock.getTile(17) == null));
            rock.putTile(40, rock.getTile(13));
            seen.add(rock.size());
            rock.removeTile(2);
            Iterator<TiledMapTile> tiles = rock.iterator();
            tiles.next();
            tiles.remove();
            return seen + Dump.of(rock);
        });
    }

    @Test
    void failuresOfStockLoaders() {
        media.text("broken.png", "no image");
        media.text("broken.wav", "no sound");
        media.text("broken.atlas", Media.ATLAS.replace("12, 12", "12, x"));
        media.text("maps/cut.tmx", Media.MAP.substring(0, 700));
        media.text("maps/number.tmx", Media.MAP.replace("1,2,3,4", "1,x,3,4"));
        media.text("maps/lost.tmx", Media.MAP.replace("rock.tsx", "lost.tsx"));
        Map<String, Class<?>> files = Map.of(
                "broken.png",
                Texture.class,
                "lost.png",
                Pixmap.class,
                "broken.wav",
                Sound.class,
                "broken.atlas",
                TextureAtlas.class,
                "maps/cut.tmx",
                TiledMap.class,
                "maps/number.tmx",
                TiledMap.class,
                "maps/lost.tmx",
                TiledMap.class);
        files.forEach((name, type) -> Kind.same(media.resolver(), assets -> {
            assets.load(name, type);
            List<String> causes = Kind.causesOf(catchThrowable(assets::finishLoading));
            assertThat(causes).isNotEmpty();
            return causes + assets.getDiagnostics();
        }));
    }

    @Test
    void internalAndClassPathFiles() throws IOException, java.net.URISyntaxException {
        Path classes = Path.of(
                getClass().getProtectionDomain().getCodeSource().getLocation().toURI());
        new Media(Files.createDirectories(classes.resolve("made-by-test"))).withGame();
        for (FileHandleResolver resolver :
                List.of(new InternalFileHandleResolver(), new ClasspathFileHandleResolver())) {
            assertThat(Kind.<String>same(
                            new PrefixFileHandleResolver(resolver, "made-by-test/"),
                            assets -> Dump.of(Kind.load(assets, "maps/cave.tmx", TiledMap.class, null))
                                    + assets.getDiagnostics()))
                    .contains("made-by-test/tiles/rock.png, Texture");
        }
    }

    @Test
    void randomCallsStepByStep() {
        for (int seed = 0; seed < 300; seed++) {
            long fixed = seed;
            Kind.same(media.resolver(), assets -> play(assets, new Random(fixed)));
        }
    }

    /** The dependencies form trees, and nothing is cancelled half way: libGDX leaks otherwise. */
    private static List<String> play(AssetManager assets, Random random) {
        Notes notes = new Notes();
        notes.install(assets);
        notes.needs.putAll(Map.of("a", List.of("x", "y"), "b", List.of("x"), "x", List.of("z"), "c", List.of()));
        List<String> names = List.of("a", "b", "c", "d");
        for (int step = 0; step < 60; step++) {
            String name = names.get(random.nextInt(names.size()));
            switch (random.nextInt(5)) {
                case 0, 1 -> assets.load(name, Note.class, notes.callback());
                case 2, 3 -> notes.events.add("update " + assets.update());
                default -> {
                    assets.load("d", Note.class);
                    assets.finishLoading();
                    assets.load(names.get(random.nextInt(names.size())), Note.class, notes.callback());
                    notes.events.add(String.valueOf(catchThrowable(() -> assets.unload(name))));
                }
            }
            notes.events.add(
                    assets.getDiagnostics() + assets.getQueuedAssets() + assets.contains(name) + assets.isFinished());
        }
        assets.clear();
        return notes.events;
    }
}
