package rgame.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.maps.tiled.TiledMap;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Saves real files while frames pass, in a game that has stopped calling {@code update}. */
@ExtendWith(OnRenderThread.Beside.class)
class HotReloadTest implements ReloadListener {
    @TempDir
    Path folder;

    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private Media media;
    private RgameAssetManager assets;

    @BeforeEach
    void create() throws Throwable {
        OnRenderThread.run(() -> {
            media = new Media(folder).withGame();
            assets = new RgameAssetManager(media.resolver());
            assets.setReloadListener(this);
            assets.watch(folder);
        });
    }

    @AfterEach
    void dispose() throws Throwable {
        OnRenderThread.run(assets::dispose);
    }

    @Override
    public void reloaded(String fileName, Object asset) {
        heard.add(fileName);
    }

    @Override
    public void failed(String fileName, Throwable failure) {
        heard.add(fileName + " failed");
    }

    /** A slow save may be noticed twice. */
    private void await(String event) throws InterruptedException {
        String next;
        do {
            next = heard.poll(1, TimeUnit.MINUTES);
        } while (next != null && !next.equals(event));
        assertThat(next).isEqualTo(event);
    }

    @Test
    void aTextureTakesNewPixelsAndSurvivesABrokenSave() throws Throwable {
        OnRenderThread.run(() -> Kind.load(assets, "hero.png", Texture.class, null)
                .setFilter(TextureFilter.Linear, TextureFilter.Linear));
        Texture hero = assets.get("hero.png");
        media.text("hero.png", "half a file");
        await("hero.png failed");
        assertThat(hero.getWidth()).isEqualTo(16);

        media.png("hero.png", 20, 7);
        await("hero.png");
        OnRenderThread.run(() -> {
            Texture expected = new Texture(media.resolver().resolve("hero.png"));
            assertThat(Dump.pixelsOf(hero)).isEqualTo(Dump.pixelsOf(expected));
            expected.dispose();
        });
        assertThat(hero.getMinFilter()).isEqualTo(TextureFilter.Linear);
    }

    @Test
    void aMapIsReplacedWhenItsTilesetIsSaved() throws Throwable {
        OnRenderThread.run(() -> Kind.load(assets, "maps/cave.tmx", TiledMap.class, null));
        media.text("tiles/rock.tsx", Media.TILESET.replace("value=\"true\"", "value=\"false\""));
        await("maps/cave.tmx");
        TiledMap map = assets.get("maps/cave.tmx");
        assertThat(map.getTileSets().getTile(2).getProperties().get("solid")).isEqualTo(false);
    }
}
