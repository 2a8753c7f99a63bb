package rgame.bench;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;

/** libGDX's side of {@link FontBenchmarks}, without the cost of its AssetManager. */
public final class GdxFonts {
    private final FileHandle folder;

    private GdxFonts(String folder) {
        this.folder = new FileHandle(folder);
    }

    public static void main(String[] arguments) {
        GdxHost.run(new GdxFonts(arguments[1])::time);
    }

    private void time() {
        FontBenchmarks.time("outline", () -> {
            FreeTypeFontGenerator generator = new FreeTypeFontGenerator(folder.child(FontBenchmarks.OUTLINE));
            FreeTypeFontGenerator.FreeTypeFontParameter wanted = new FreeTypeFontGenerator.FreeTypeFontParameter();
            wanted.size = FontBenchmarks.SIZE;
            wanted.characters = FontBenchmarks.ASCII;
            BitmapFont font = generator.generateFont(wanted);
            Gdx.gl.glFinish();
            return () -> {
                font.dispose();
                generator.dispose();
            };
        });
        FontBenchmarks.time("bitmap", () -> {
            BitmapFont font = new BitmapFont(folder.child(FontBenchmarks.BITMAP));
            Gdx.gl.glFinish();
            return font::dispose;
        });
        FontBenchmarks.time("descriptor", () -> {
            BitmapFont.BitmapFontData data = new BitmapFont.BitmapFontData(folder.child(FontBenchmarks.BITMAP), false);
            return data::getFirstGlyph;
        });
    }
}
