import org.jspecify.annotations.NullMarked;
import rgame.assets.font.load.FontLoader;
import rgame.core.spi.AssetLoader;

/** Bitmap and outline fonts, and text that is drawn with them on any canvas. */
@NullMarked
module rgame.assets.font {
    requires transitive rgame.assets.image;
    requires org.lwjgl.freetype;
    requires org.lwjgl.harfbuzz;
    requires static com.google.auto.service;

    exports rgame.assets.font;

    provides AssetLoader with
            FontLoader;
}
