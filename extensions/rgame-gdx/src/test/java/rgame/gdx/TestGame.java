package rgame.gdx;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Pixmap.Format;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.I18NBundle;
import com.badlogic.gdx.utils.ScreenUtils;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A small game that uses every usual kind of asset, and knows only libGDX's class of manager. */
final class TestGame {
    private static final int WIDTH = 256;
    private static final int HEIGHT = 128;

    private final AssetManager assets;

    TestGame(AssetManager assets) {
        this.assets = assets;
        assets.load("maps/cave.tmx", TiledMap.class);
        assets.load("ui/ui.json", Skin.class);
        assets.load("ui/letters.fnt", BitmapFont.class);
        assets.load("hero.png", Texture.class);
        assets.load("tint.vert", ShaderProgram.class);
        assets.load("menu", I18NBundle.class);
        assets.load("jump.wav", Sound.class);
        assets.finishLoading();
    }

    /** Returns one frame as a PNG. */
    byte[] screenshot() {
        FrameBuffer screen = new FrameBuffer(Format.RGBA8888, WIDTH, HEIGHT, false);
        screen.begin();
        draw();
        Pixmap pixels = Pixmap.createFromFrameBuffer(0, 0, WIDTH, HEIGHT);
        screen.end();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            new PixmapIO.PNG().write(png, pixels);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            pixels.dispose();
            screen.dispose();
        }
        return png.toByteArray();
    }

    private void draw() {
        ScreenUtils.clear(Color.NAVY);
        OrthographicCamera camera = new OrthographicCamera();
        camera.setToOrtho(false, WIDTH / 2f, HEIGHT / 2f);
        SpriteBatch batch = new SpriteBatch();
        OrthogonalTiledMapRenderer renderer = new OrthogonalTiledMapRenderer(assets.get("maps/cave.tmx"), batch);
        renderer.setView(camera);
        renderer.render();

        Skin skin = assets.get("ui/ui.json");
        batch.begin();
        skin.getPatch("panel").draw(batch, 72, 4, 40, 24);
        skin.getAtlas().findRegions("walk").forEach(frame -> batch.draw(frame, 72 + 12f * frame.index, 36));
        BitmapFont font = assets.get("ui/letters.fnt");
        font.setColor(skin.getColor("gold"));
        font.draw(batch, "AB".repeat(assets.<I18NBundle>get("menu").get("start").length()), 4, 56);
        batch.setShader(assets.get("tint.vert"));
        batch.draw(assets.<Texture>get("hero.png"), 104, 40);
        batch.end();
        batch.dispose();
        assets.<Sound>get("jump.wav").play(0);
    }
}
