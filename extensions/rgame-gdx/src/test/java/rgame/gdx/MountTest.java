package rgame.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.backends.lwjgl3.audio.Wav;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import rgame.core.source.Mount;
import rgame.core.source.Source;

/** Packs and mods over a game whose files are internal. */
@ExtendWith(OnRenderThread.class)
class MountTest {
    @TempDir
    Path folder;

    private final RgameAssetManager assets = new RgameAssetManager();
    private final List<String> reloaded = new ArrayList<>();
    private Media game;
    private Media mod;

    @BeforeEach
    void create() {
        game = new Media(folder.resolve("game")).withGame();
        mod = new Media(folder.resolve("mod"));
        assets.setReloadListener((name, asset) -> reloaded.add(name));
    }

    @AfterEach
    void dispose() {
        assets.dispose();
    }

    private Path pack() throws IOException {
        Path pack = folder.resolve("game.rpak");
        try (rgame.core.AssetManager files = rgame.core.AssetManager.open(game.folder());
                ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(pack))) {
            for (String path : files.tools().files()) {
                zip.putNextEntry(new ZipEntry(path));
                zip.write(files.tools()
                        .bake(path, false)
                        .orElse(files.tools().file(path).bytes()));
            }
        }
        return pack;
    }

    @Test
    void aGameLooksTheSameFromAPack() throws IOException {
        game.png("sky.jpg.png", 12, 2);
        game.text("maps/cave.tmx", Media.MAP.replace("sky.jpg", "sky.jpg.png"));
        byte[] expected = Kind.LIBGDX.play(game.resolver(), loose -> new TestGame(loose).screenshot());
        assets.mount(Source.archive(pack()));
        assertThat(new TestGame(assets).screenshot()).isEqualTo(expected);
    }

    @Test
    void anyLoaderReadsWhatAPackHasBaked() throws IOException {
        Files.copy(game.folder().resolve("jump.wav"), game.folder().resolve("tune.ogg"));
        assets.mount(Source.archive(pack()));
        FileHandleResolver files = assets.getMountedResolver();
        Pixmap rebuilt = new Pixmap(files.resolve("hero.png"));
        assertThat(Dump.of(rebuilt)).isEqualTo(Dump.of(Kind.load(assets, "hero.png", Pixmap.class, null)));
        rebuilt.dispose();
        assertThat(Kind.load(assets, "tune.ogg", Music.class, null)).isInstanceOf(Wav.Music.class);
        assertThat(files.resolve("maps").list(".tmx"))
                .extracting(FileHandle::path)
                .containsExactly("maps/cave.tmx");
        assertThat(files.resolve("maps").isDirectory()
                        && files.resolve("maps/../hero.png").exists())
                .isTrue();
        assertThat(files.resolve("../outside.png").exists()).isFalse();
    }

    @Test
    void aModReplacesWhatIsLoadedUntilItIsClosed() {
        assets.mount(Source.directory(game.folder()));
        TestGame playing = new TestGame(assets);
        Texture hero = assets.get("hero.png");
        byte[] before = playing.screenshot();
        String counts = assets.getDiagnostics();
        mod.png("hero.png", 16, 9);
        mod.text("tint.frag", game.resolver().resolve("tint.frag").readString().replace("bgra", "gbra"));

        Mount mount = assets.mount(Source.directory(mod.folder()));
        assets.update();
        assertThat(reloaded).containsExactly("hero.png", "tint.vert");
        assertThat(assets.<Texture>get("hero.png")).isSameAs(hero);
        assertThat(playing.screenshot()).isNotEqualTo(before);

        mount.close();
        assets.update();
        assertThat(playing.screenshot()).isEqualTo(before);
        assertThat(assets.getDiagnostics()).isEqualTo(counts);
    }

    @Test
    void anAtlasFollowsItsRegionsToOtherPlacesAndPages() {
        assets.watch(game.folder());
        assets.load("ui/ui.atlas", TextureAtlas.class);
        TextureAtlas atlas = Kind.load(assets, "ui/ui.atlas", TextureAtlas.class, null);
        AtlasRegion panel = atlas.findRegion("panel");
        AtlasRegion frame = atlas.findRegions("walk").get(1);
        frame.flip(true, false);
        mod.png("ui/ui.png", 64, 1);
        mod.png("ui/more.png", 16, 2);
        mod.text(
                "ui/ui.atlas",
                "ui.png\npanel\nbounds: 40, 8, 20, 10\n\nmore.png\nwalk\nbounds: 2, 4, 8, 6\nindex: 1\nnew\nbounds: 0, 0, 2, 2\n");

        assets.mount(Source.directory(mod.folder()));
        assets.update();

        assertThat(assets.<TextureAtlas>get("ui/ui.atlas")).isSameAs(atlas).matches(assets::containsAsset);
        assertThat(atlas.findRegion("panel")).isSameAs(panel);
        assertThat(List.of(panel.getRegionX(), panel.getRegionY(), panel.getRegionWidth()))
                .containsExactly(40, 8, 20);
        assertThat(frame.getTexture()).isSameAs(assets.get("ui/more.png"));
        assertThat(frame.isFlipX() && frame.getRegionX() == 10 && atlas.findRegion("new") != null)
                .isTrue();
        assertThat(atlas.findRegion("walk", 0)).isNull();
        assertThat(assets.getReferenceCount("ui/more.png")).isEqualTo(2);
        assets.unload("ui/ui.atlas");
        assets.unload("ui/ui.atlas");
        assertThat(assets.getLoadedAssets()).isZero();
    }

    @Test
    void aReplacedAssetStaysUsableUntilItIsUnloaded() {
        assets.mount(Source.directory(game.folder()));
        Pixmap old = Kind.load(assets, "hero.png", Pixmap.class, null);
        mod.png("hero.png", 8, 1);
        assets.mount(Source.directory(mod.folder()));
        assets.update();
        Pixmap next = assets.get("hero.png");
        assertThat(next.getWidth()).isEqualTo(8);
        assertThat(old.isDisposed()).isFalse();
        assets.unload("hero.png");
        assertThat(old.isDisposed() && next.isDisposed()).isTrue();
    }
}
