import org.jspecify.annotations.NullMarked;
import rgame.assets.image.load.ImageLoader;
import rgame.assets.image.sheet.SheetLoader;
import rgame.assets.image.sheet.UiAtlasLoader;
import rgame.core.spi.AssetLoader;

/** Images, sprite sheets and UI atlases, and the canvases that draw them. */
@NullMarked
module rgame.assets.image {
    requires transitive rgame.core;
    requires transitive java.xml;
    requires com.fasterxml.aalto;
    requires org.codehaus.stax2;
    requires org.lwjgl.lz4;
    requires org.lwjgl.opengl;
    requires org.lwjgl.stb;
    requires static com.google.auto.service;

    exports rgame.assets.image;
    exports rgame.assets.image.gl;
    exports rgame.assets.image.gl.context;
    exports rgame.assets.image.software;
    exports rgame.assets.image.xml;

    provides AssetLoader with
            ImageLoader,
            SheetLoader,
            UiAtlasLoader;
}
