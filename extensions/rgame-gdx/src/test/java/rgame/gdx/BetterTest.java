package rgame.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.assets.loaders.I18NBundleLoader;
import com.badlogic.gdx.assets.loaders.PixmapLoader;
import com.badlogic.gdx.assets.loaders.TextureLoader;
import com.badlogic.gdx.assets.loaders.TextureLoader.TextureParameter;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALSound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.I18NBundle;
import java.io.File;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import rgame.gdx.Notes.Note;

/** Where libGDX's manager leaks, hangs or refuses, and what ours adds. */
@ExtendWith(OnRenderThread.class)
class BetterTest {
    @TempDir
    Path folder;

    private final Notes notes = new Notes();
    private Media media;
    private RgameAssetManager assets;

    @BeforeEach
    void create() {
        media = new Media(folder).withGame();
        assets = notes.install(new RgameAssetManager(media.resolver()));
    }

    @AfterEach
    void dispose() {
        assets.dispose();
    }

    @Test
    void namesACycle() {
        notes.needs.putAll(Map.of("a", List.of("b.async", "c"), "b.async", List.of("a")));
        assets.load("a", Note.class);
        assertThatThrownBy(assets::finishLoading)
                .hasRootCauseMessage("Assets depend on each other in a cycle: a -> b.async -> a");
        assertThat(assets.getLoadedAssets()).isZero();
    }

    @Test
    void givesBackTheDependenciesOfAFailureAndFinishesItsProgress() {
        notes.needs.put("a", List.of("load-fails", "b", "kept"));
        assets.setErrorListener((asset, failure) -> {});
        assets.load("kept", Note.class);
        assets.load("a", Note.class);
        float progress = 0;
        while (!assets.update()) {
            assertThat(assets.getProgress()).isGreaterThanOrEqualTo(progress).isLessThan(1);
            progress = assets.getProgress();
        }
        assertThat(assets.getProgress()).isEqualTo(1);
        assertThat(assets.getDiagnostics()).isEqualTo("kept, Note, refs: 1");
        assertThat((Object) assets.getDependencies("a")).isNull();
    }

    @Test
    void givesBackTheDependenciesOfWhatIsCancelled() {
        notes.needs.put("a", List.of("b", "c"));
        assets.load("a", Note.class);
        assets.update();
        assets.update();
        assets.unload("a");
        assets.finishLoading();
        assertThat(notes.events).contains("dispose b", "dispose c");
        assertThat(assets.getLoadedAssets()).isZero();
    }

    @Test
    void loadsADependencyOnceThatTwoOnTheStackName() {
        notes.needs.putAll(Map.of("a", List.of("shared", "b"), "b", List.of("shared")));
        Kind.load(assets, "a", Note.class, null);
        assertThat(notes.events).containsOnlyOnce("load shared on render");
        assertThat(assets.getReferenceCount("shared")).isEqualTo(2);
    }

    @Test
    void doesNotWaitForAnAssetThatWillNotCome() {
        assertThatThrownBy(() -> assets.finishLoadingAsset("hero.png")).hasMessage("Asset not loaded: hero.png");
    }

    @Test
    void decodesAheadWhileALoaderIsBusy() {
        CountDownLatch read = new CountDownLatch(1);
        assets.setLoader(Pixmap.class, new PixmapLoader(name -> new FileHandle(media.nameOf(name)) {
            @Override
            public InputStream read() {
                read.countDown();
                return super.read();
            }
        }));
        assets.setLoader(Note.class, ".gated", notes.new Asynchronous() {
            @Override
            public Note loadSync(
                    AssetManager manager, String name, FileHandle file, AssetLoaderParameters<Note> parameters) {
                return read.getCount() > 0 ? null : super.loadSync(manager, name, file, parameters);
            }
        });
        assets.load("a.gated", Note.class);
        assertThat(Kind.load(assets, "hero.png", Pixmap.class, null).getWidth()).isEqualTo(16);
    }

    /** Were a stand-in to fail, libGDX's loader would hide that. */
    @Test
    void readsTheFilesOfStockLoadersOnWorkersAlone() {
        Set<String> threads = ConcurrentHashMap.newKeySet();
        class Watched extends FileHandle {
            Watched(File file) {
                super(file);
            }

            @Override
            public InputStream read() {
                threads.add(Thread.currentThread().getName());
                return super.read();
            }

            @Override
            public FileHandle parent() {
                return new Watched(file.getParentFile());
            }

            @Override
            public FileHandle child(String name) {
                return new Watched(new File(file, name));
            }
        }
        BaseTiledMapLoader.Parameters withProject = new BaseTiledMapLoader.Parameters();
        withProject.projectFilePath = "game.tiled-project";
        int loaded = Kind.RGAME.play(name -> new Watched(folder.resolve(name).toFile()), manager -> {
            manager.load("ui/ui.atlas", TextureAtlas.class);
            manager.load("hero.png", Pixmap.class);
            manager.load("jump.wav", Sound.class);
            Kind.load(manager, "maps/cave.tmx", TiledMap.class, withProject);
            return manager.getLoadedAssets();
        });
        assertThat(loaded).isEqualTo(8);
        assertThat(threads).containsExactly("rgame-gdx-worker");
    }

    @Test
    void goesOnWhileACancelledLoaderHoldsTheGamesHandlesAndWaitsForTheManager() {
        CompletableFuture<Void> entered = new CompletableFuture<>();
        CompletableFuture<Void> cancelled = new CompletableFuture<>();
        FileHandleResolver own = name -> new FileHandle(media.nameOf("menu.properties")) {};
        assets.setLoader(I18NBundle.class, new I18NBundleLoader(own) {
            @Override
            public void loadAsync(AssetManager manager, String name, FileHandle file, I18NBundleParameter parameter) {
                entered.complete(null);
                cancelled.join();
                notes.events.add("loaded " + manager.isLoaded(name));
            }
        });
        assets.setLoader(Note.class, notes.new Synchronous() {
            @Override
            public FileHandle resolve(String name) {
                return own.resolve(name);
            }
        });
        assets.load("menu", I18NBundle.class);
        assets.update();
        entered.join();
        Object managerLock = assets;
        synchronized (managerLock) {
            assets.unload("menu");
            cancelled.complete(null);
            Kind.load(assets, "a", Note.class, null);
        }
        assertThat(notes.events).startsWith("loaded false").contains("load a on render");
    }

    @Test
    void loadsMoreThanFitsAheadAndLeavesNoThread() {
        media.image("black.png", 2048, 2048, java.awt.image.BufferedImage.TYPE_BYTE_BINARY, 1);
        assets.setLoader(
                Texture.class,
                new TextureLoader(
                        name -> media.resolver().resolve(name.startsWith("large") ? "black.png" : "hero.png")));
        TextureParameter once = new TextureParameter();
        once.loadedCallback = (manager, name, type) -> manager.unload(name);
        IntStream.range(0, 1500).forEach(i -> assets.load((i < 14 ? "large" : "small") + i, Texture.class, once));
        assets.finishLoading();
        assets.dispose();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("rgame"));
    }

    @Test
    void loadsMapsWithoutALoaderAndFormatsThatLibGdxLacks() {
        ByteBuffer aiff = ByteBuffer.allocate(54 + 44_100);
        aiff.put(HexFormat.of()
                .parseHex("464f524d0000ac72" + "41494646" + "434f4d4d00000012" + "0001" + "00005622" + "0010"
                        + "400eac44000000000000" + "53534e440000ac4c"));
        media.bytes("deep.aiff", aiff.array());
        media.bytes(
                "dot.qoi",
                HexFormat.of()
                        .parseHex("716f6966" + "00000001" + "00000001" + "0400" + "ff01020304" + "0000000000000001"));
        assertThat(assets.getLoader(TiledMap.class)).isNull();
        assertThat(Kind.load(assets, "maps/cave.tmx", TiledMap.class, null).getLayers())
                .hasSize(3);
        assertThat(Kind.load(assets, "dot.qoi", Pixmap.class, null).getPixel(0, 0))
                .isEqualTo(0x01020304);
        OpenALSound deep = (OpenALSound) Kind.load(assets, "deep.aiff", Sound.class, null);
        assumeTrue(deep.getChannels() > 0, "there is no sound device");
        assertThat(deep.duration()).isEqualTo(0.5f);
    }

    @Test
    void groupsHoldOneReferenceEachAndTakeBackOnlyTheirOwn() {
        LoadGroup cave = assets.group("cave")
                .load("hero.png", Texture.class)
                .load("hero.png", Texture.class)
                .load("lost.png", Texture.class)
                .load("a", Note.class);
        assets.group("town").load(new AssetDescriptor<>("hero.png", Texture.class));
        assets.load("a", Note.class);
        assets.unload("a");
        assets.setErrorListener((asset, failure) -> {});
        assets.finishLoadingAsset("hero.png");
        assertThat(cave.getProgress()).isEqualTo(1 / 3f);
        assets.finishLoading();
        assertThat(cave.isFinished()).isTrue();
        assertThat(assets.getReferenceCount("hero.png")).isEqualTo(2);

        cave.load("sky.jpg", Texture.class);
        assets.group("cave").unload();
        assets.finishLoading();
        assertThat(assets.getDiagnostics()).isEqualTo("hero.png, Texture, refs: 1");
    }

    private String explanationOf(String name, Class<?> type) {
        assets.load(name, type);
        Throwable failure = catchThrowable(assets::finishLoading);
        return RgameAssetManager.explain(failure).orElseThrow().getMessage().replace(media.nameOf("") + "/", "");
    }

    @Test
    void explainsAMissingFileByTheLineThatNamesIt() {
        media.text("tiles/rock.tsx", Media.TILESET.replace("rock.png", "rocks.png"));
        assertThat(explanationOf("maps/cave.tmx", TiledMap.class))
                .isEqualTo("maps/cave.tmx -> tiles/rock.tsx:4: \"tiles/rocks.png\" not found.\nDid you mean rock.png?");
        media.text("maps/cave.tmx", Media.MAP.replace("rock.tsx", "rok.tsx"));
        assertThat(explanationOf("maps/cave.tmx", TiledMap.class))
                .startsWith("maps/cave.tmx:9: \"tiles/rok.tsx\" not found");
        assertThat(explanationOf("hera.png", Pixmap.class)).endsWith("Did you mean hero.png?");
    }

    @Test
    void explainsABrokenFileByItsLine() {
        media.text("maps/number.tmx", Media.MAP.replace("1,2,3,4", "1,x,3,4"));
        assertThat(explanationOf("maps/number.tmx", TiledMap.class)).startsWith("maps/number.tmx:16");
        media.text("tiles/rock.tsx", Media.TILESET.replace("<tile id=\"2\"", "<tile id=2\""));
        assertThat(explanationOf("maps/cave.tmx", TiledMap.class)).startsWith("maps/cave.tmx -> tiles/rock.tsx:11");
        media.text("ui/ui.json", "{\n\n a: ]}");
        assertThat(explanationOf("ui/ui.json", Skin.class)).startsWith("ui/ui.json:3: ");
        media.text("ui/ui.atlas", Media.ATLAS.replace("12, 12", "12, x"));
        assertThat(explanationOf("ui/ui.json", Skin.class)).startsWith("ui/ui.json -> ui/ui.atlas:6");
    }
}
