package rgame.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.assets.loaders.PixmapLoader;
import com.badlogic.gdx.assets.loaders.TextureLoader;
import com.badlogic.gdx.assets.loaders.TextureLoader.TextureParameter;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import rgame.gdx.Notes.Note;

/** What a game may rely on, run against libGDX's manager and against ours. */
@ParameterizedClass
@EnumSource(Kind.class)
@ExtendWith(OnRenderThread.class)
@SuppressWarnings("rawtypes") // libGDX's signatures have raw types.
class ManagerContractTest {
    @Parameter
    Kind kind;

    @TempDir
    Path folder;

    private final Notes notes = new Notes();
    private Media media;
    private FileHandleResolver resolver;
    private AssetManager assets;

    @BeforeEach
    void create() {
        media = new Media(folder).withGame();
        resolver = name -> new File(name).isAbsolute()
                ? Gdx.files.absolute(name)
                : media.resolver().resolve(name);
        assets = notes.install(kind.create(resolver));
    }

    @AfterEach
    void dispose() {
        assets.dispose();
    }

    @Test
    void answersQuestionsAboutAnAssetBeforeAndAfterItLoads() {
        assertThat(assets.getFileHandleResolver()).isSameAs(resolver);
        assertThat(assets.getProgress()).isEqualTo(1);
        assets.load(new AssetDescriptor<>("hero.png", Texture.class));
        assertThat(assets.contains("hero.png") && assets.contains("hero.png", Texture.class))
                .isTrue();
        assertThat(assets.contains("hero.png", Pixmap.class) || assets.isLoaded("hero.png") || assets.isFinished())
                .isFalse();
        assertThat(assets.getQueuedAssets()).isOne();
        assertThat(assets.getProgress()).isZero();
        assertThat(assets.get("hero.png", Texture.class, false)).isNull();
        assertThatThrownBy(() -> assets.get("hero.png")).hasMessage("Asset not loaded: hero.png");

        Texture hero = assets.finishLoadingAsset("hero.png");

        assertThat(assets.update() && assets.update(1) && assets.isFinished() && assets.containsAsset(hero))
                .isTrue();
        assertThat(assets.getAll(Texture.class, new Array<>())).containsExactly(hero);
        assertThat(assets.getAssetFileName(hero)).isEqualTo("hero.png");
        assertThat(assets.getAssetType("hero.png")).isEqualTo(Texture.class);
        assertThat((Object) assets.getDependencies("hero.png")).isNull();
        assertThat(assets.getDiagnostics()).isEqualTo("hero.png, Texture, refs: 1");
        assertThat(assets.getProgress()).isEqualTo(1);
    }

    @Test
    void refusesUnknownTypesAndNamesOfTwoTypes() {
        assertThatThrownBy(() -> assets.load("a", String.class)).hasMessage("No loader for type: String");
        assertThatThrownBy(() -> assets.unload("a")).hasMessage("Asset not loaded: a");
        notes.needs.put("a", List.of("b"));
        assets.load("a", Note.class);
        String end = ", but has different type (expected: Pixmap, found: Note)";
        assertThatThrownBy(() -> assets.load("a", Pixmap.class))
                .hasMessage("Asset with name 'a' already in preload queue" + end);
        assets.update();
        assertThatThrownBy(() -> assets.load("b", Pixmap.class))
                .hasMessage("Asset with name 'b' already in task list" + end);
        assets.finishLoading();
        assertThatThrownBy(() -> assets.load("a", Pixmap.class))
                .isExactlyInstanceOf(GdxRuntimeException.class)
                .hasMessage("Asset with name 'a' already loaded" + end);
    }

    @Test
    void countsEachReferenceForAllDependenciesToo() {
        String atlas = media.nameOf("ui/ui.atlas");
        String page = media.nameOf("ui/ui.png");
        assets.load("ui/ui.json", Skin.class);
        assets.load("ui/ui.json", Skin.class);
        assets.load(page, Texture.class);
        assets.finishLoading();
        Texture texture = assets.get(page);
        assertThat(assets.getDependencies("ui/ui.json")).containsExactly(atlas);
        assertThat(Stream.of("ui/ui.json", atlas, page).map(assets::getReferenceCount))
                .containsExactly(2, 2, 3);
        assertThat(assets.getDiagnostics()).contains(atlas + ", TextureAtlas, refs: 2, deps: [" + page + ",]");

        assets.unload(page);
        assets.unload("ui/ui.json");
        assertThat(texture.getTextureObjectHandle()).isNotZero();
        assets.unload("ui/ui.json");
        assertThat(texture.getTextureObjectHandle()).isZero();
        assertThat(assets.getLoadedAssets()).isZero();
    }

    @Test
    void callsBackInTheOrderOfRequestsWhateverIsDecodedFirst() {
        media.png("large.png", 700, 1);
        List<String> names = List.of("large.png", "hero.png", "sky.jpg", "large.png");
        List<String> calls = new ArrayList<>();
        TextureParameter parameters = new TextureParameter();
        parameters.loadedCallback =
                (manager, name, type) -> calls.add(manager == assets && type == Texture.class ? name : "?");
        names.forEach(name -> assets.load(name, Texture.class, parameters));
        assets.finishLoadingAsset("hero.png");
        assertThat(calls).isEqualTo(names.subList(0, 2));
        assets.finishLoading();
        assertThat(calls).isEqualTo(names);
    }

    @Test
    void runsALoadersCallsInOrderOnItsThreads() {
        notes.needs.put("a.async", List.of("b.async", "c", "c"));
        assets.load("a.async", Note.class, notes.callback());
        assets.finishLoading();
        assertThat(notes.events)
                .containsExactly(
                        "dependencies a.async on AssetManager",
                        "dependencies c on render",
                        "load c on render",
                        "callback c 1",
                        "dependencies b.async on AssetManager",
                        "async b.async on AssetManager",
                        "sync b.async on render",
                        "callback b.async 1",
                        "async a.async on AssetManager",
                        "sync a.async on render",
                        "callback a.async 1");
    }

    @Test
    void wrapsAFailureByTheCallThatItCameFrom() {
        notes.needs.put("async-fails-later.async", List.of());
        Map<String, String> wrappers = Map.of(
                "dependencies-fails.async", "Couldn't load dependencies of asset: dependencies-fails.async",
                "async-fails.async", "Couldn't load dependencies of asset: async-fails.async",
                "async-fails-later.async", "Couldn't load asset: async-fails-later.async",
                "sync-fails.async", "no sync-fails.async",
                "load-fails", "no load-fails");
        wrappers.forEach((name, message) -> {
            assets.load(name, Note.class);
            assertThatThrownBy(assets::finishLoading)
                    .isExactlyInstanceOf(GdxRuntimeException.class)
                    .hasRootCauseMessage("no " + name)
                    .cause()
                    .hasMessage(message);
            assertThat(assets.isFinished() && !assets.contains(name)).isTrue();
        });
    }

    @Test
    void tellsTheListenerOfTheDependencyThatFailedAndGoesOn() throws IOException {
        Files.delete(folder.resolve("ui/ui.png"));
        List<AssetDescriptor> failed = new ArrayList<>();
        assets.setErrorListener((asset, failure) -> failed.add(asset));
        assets.load("ui/ui.atlas", TextureAtlas.class);
        assets.load("hero.png", Texture.class);
        assets.finishLoading();
        assertThat(failed)
                .singleElement()
                .satisfies(asset ->
                        assertThat(asset.file.path()).isEqualTo(asset.fileName).isEqualTo(media.nameOf("ui/ui.png")));
        assertThat(assets.getAssetNames()).containsExactly("hero.png");
    }

    @Test
    void throwsWhatACallbackThrowsAndKeepsTheAsset() {
        TextureParameter parameters = new TextureParameter();
        parameters.loadedCallback = (manager, name, type) -> {
            throw new IllegalStateException("mine");
        };
        assets.setErrorListener((asset, failure) -> notes.events.add("listener"));
        assets.load("hero.png", Texture.class, parameters);
        assertThatThrownBy(assets::finishLoading)
                .isExactlyInstanceOf(GdxRuntimeException.class)
                .hasRootCauseMessage("mine");
        assertThat(assets.isLoaded("hero.png") && notes.events.isEmpty()).isTrue();
    }

    @Test
    void cancelsWhatIsQueuedOrUnderWay() {
        assets.load("a.async", Note.class, notes.callback());
        assets.load("hero.png", Texture.class);
        assets.load("jump.wav", Sound.class);
        assets.update();
        assets.unload("hero.png");
        assets.unload("jump.wav");
        assets.unload("a.async");
        assets.finishLoading();
        assertThat(assets.getLoadedAssets()).isZero();
        assertThat(List.copyOf(notes.events))
                .contains("unloadAsync a.async")
                .noneMatch(event -> event.startsWith("callback"));
    }

    @Test
    void usesWhatACallbackHasChangedForLaterAssets() {
        media.png("saved.png", 4, 1);
        folder.resolve("saved.png").toFile().setLastModified(1_000_000);
        BaseTiledMapLoader.Parameters ofMap = new BaseTiledMapLoader.Parameters();
        AssetLoaderParameters<Note> first = new AssetLoaderParameters<>();
        first.loadedCallback = (manager, name, type) -> {
            media.png("downloaded.png", 5, 1);
            media.png("saved.png", 6, 1);
            ofMap.flipY = false;
            manager.setLoader(Pixmap.class, new PixmapLoader(other -> resolver.resolve("sky.jpg")));
        };
        assets.load("a.async", Note.class, first);
        assets.load("downloaded.png", Texture.class);
        assets.load("saved.png", Texture.class);
        assets.load("hero.png", Pixmap.class);
        assets.load("maps/cave.tmx", TiledMap.class, ofMap);
        assets.finishLoading();
        assertThat(assets.<Texture>get("downloaded.png").getWidth()).isEqualTo(5);
        assertThat(assets.<Texture>get("saved.png").getWidth()).isEqualTo(6);
        assertThat(assets.<Pixmap>get("hero.png").getWidth()).isEqualTo(24);
        MapObject door = assets.<TiledMap>get("maps/cave.tmx")
                .getLayers()
                .get("things")
                .getObjects()
                .get("door");
        assertThat(door.getProperties().get("y")).isEqualTo(2f);
    }

    @Test
    void letsACallbackLoadMoreAndWaitForIt() {
        TextureParameter parameters = new TextureParameter();
        parameters.loadedCallback = (manager, name, type) -> {
            manager.load("sky.jpg", Texture.class);
            notes.events.add(
                    "width " + manager.<Texture>finishLoadingAsset("sky.jpg").getWidth());
        };
        Kind.load(assets, "hero.png", Texture.class, parameters);
        assertThat(notes.events).containsExactly("width 24");
    }

    @Test
    void runsASubclassOfAStockLoader() {
        assets.setLoader(Texture.class, new TextureLoader(resolver) {
            @Override
            public Texture loadSync(AssetManager manager, String name, FileHandle file, TextureParameter parameter) {
                Texture texture = super.loadSync(manager, name, file, parameter);
                texture.setWrap(TextureWrap.Repeat, TextureWrap.Repeat);
                return texture;
            }
        });
        assets.load("sky.jpg", Texture.class);
        assertThat(Kind.load(assets, "hero.png", Texture.class, null).getWidth())
                .isEqualTo(16);
        assertThat(assets.getAll(Texture.class, new Array<>()))
                .hasSize(2)
                .allMatch(texture -> texture.getUWrap() == TextureWrap.Repeat);
    }

    @Test
    void asksALoaderAgainThatGivesNull() {
        AtomicInteger calls = new AtomicInteger();
        assets.setLoader(Note.class, ".slow", notes.new Asynchronous() {
            @Override
            public Note loadSync(
                    AssetManager manager, String name, FileHandle file, AssetLoaderParameters<Note> parameters) {
                return calls.incrementAndGet() < 3 ? null : super.loadSync(manager, name, file, parameters);
            }
        });
        assertThat(Kind.load(assets, "a.slow", Note.class, null).name).isEqualTo("a.slow");
        assertThat(calls).hasValue(3);
    }

    @Test
    void keepsTheObjectsOfTheLastMapInTheGamesLoader() {
        TiledMap map = Kind.load(assets, "maps/cave.tmx", TiledMap.class, null);
        assertThat(((TmxMapLoader) assets.getLoader(TiledMap.class))
                        .getIdToObject()
                        .get(2))
                .isSameAs(map.getProperties().get("start"));
    }

    @Test
    void refillsTexturesWhenTheyAreInvalidated() {
        Texture hero = Kind.load(assets, "hero.png", Texture.class, null);
        String pixels = Dump.pixelsOf(hero);
        assets.setReferenceCount("hero.png", 3);
        Texture.setAssetManager(assets);
        try {
            Texture.invalidateAllTextures(Gdx.app);
        } finally {
            Texture.setAssetManager(null);
        }
        assertThat(assets.<Texture>finishLoadingAsset("hero.png")).isSameAs(hero);
        assertThat(Dump.pixelsOf(hero)).isEqualTo(pixels);
        assertThat(assets.getReferenceCount("hero.png")).isEqualTo(3);
    }

    @Test
    void clearsParentsFirstAndDropsTheQueue() {
        notes.needs.put("a", List.of("b"));
        Kind.load(assets, "a", Note.class, null);
        Kind.load(assets, "a", Note.class, null);
        assets.load("c", Note.class);
        notes.events.clear();
        assets.clear();
        assertThat(notes.events).containsExactly("dispose a", "dispose b");
        assertThat(assets.getProgress()).isEqualTo(1);
        assertThat(Kind.load(assets, "hero.png", Pixmap.class, null).getWidth()).isEqualTo(16);
    }

    @Test
    void refusesToLoadOnceDisposed() {
        assets.dispose();
        assets.load("hero.png", Texture.class);
        assertThatThrownBy(assets::finishLoading)
                .hasRootCauseMessage("Cannot run tasks on an executor that has been shutdown (disposed)");
    }

    @Test
    void callsTheMethodsThatASubclassOverrides() {
        List<String> calls = new ArrayList<>();
        AssetManager subclass = notes.install(
                kind == Kind.LIBGDX
                        ? new AssetManager(resolver, false) {
                            @Override
                            protected void taskFailed(AssetDescriptor asset, RuntimeException failure) {
                                calls.add("failed " + asset.fileName);
                            }

                            @Override
                            protected <T> void addAsset(String name, Class<T> type, T asset) {
                                calls.add("add " + name);
                                super.addAsset(name, type, asset);
                            }
                        }
                        : new RgameAssetManager(resolver, false) {
                            @Override
                            protected void taskFailed(AssetDescriptor asset, RuntimeException failure) {
                                calls.add("failed " + asset.fileName);
                            }

                            @Override
                            protected <T> void addAsset(String name, Class<T> type, T asset) {
                                calls.add("add " + name);
                                super.addAsset(name, type, asset);
                            }
                        });
        notes.needs.put("a", List.of("load-fails"));
        subclass.load("a", Note.class);
        Kind.load(subclass, "b", Note.class, null);
        assertThat(calls).containsExactly("failed load-fails", "failed a", "add b");
        assertThat(subclass.getLoader(Texture.class)).isNull();
        assertThatThrownBy(() -> subclass.load("a.tmx", TiledMap.class)).hasMessage("No loader for type: TiledMap");
        subclass.dispose();
    }

    @Test
    void readsThroughTheGamesOwnHandlesOneAtATime() {
        AtomicInteger reading = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        class Watched extends FileHandle {
            Watched(String name) {
                super(name);
            }

            @Override
            public InputStream read() {
                most.accumulateAndGet(reading.incrementAndGet(), Math::max);
                byte[] content = resolver.resolve("hero.png").readBytes();

                reading.decrementAndGet();
                return new ByteArrayInputStream(content);
            }
        }
        assets.setLoader(Pixmap.class, new PixmapLoader(Watched::new));
        IntStream.range(0, 200).forEach(i -> assets.load(i + ".png", Pixmap.class));
        assets.finishLoading();
        assertThat(assets.getLoadedAssets()).isEqualTo(200);
        assertThat(most).hasValue(1);
    }
}
