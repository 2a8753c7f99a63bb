import org.jspecify.annotations.NullMarked;

/** Maps, tilesets and worlds from Tiled and LDtk, and their renderer. */
@NullMarked
module rgame.assets.tilemap {
    requires transitive rgame.assets.image;
    requires com.github.luben.zstd_jni;
    requires java.xml;
    requires static com.google.auto.service;

    exports rgame.assets.tilemap;

    provides rgame.core.spi.AssetLoader with
            rgame.assets.tilemap.loader.TiledMapLoader,
            rgame.assets.tilemap.loader.TilesetLoader,
            rgame.assets.tilemap.loader.TemplateLoader,
            rgame.assets.tilemap.loader.CustomTypesLoader,
            rgame.assets.tilemap.loader.TiledWorldLoader,
            rgame.assets.tilemap.loader.LdtkFileLoader,
            rgame.assets.tilemap.loader.LdtkLevelLoader,
            rgame.assets.tilemap.loader.LdtkWorldLoader;
}
