import org.jspecify.annotations.NullMarked;

/** A game's own data as records, from JSON, YAML, TOML and tables, and its translations. */
@NullMarked
module rgame.assets.data {
    requires transitive rgame.core;
    requires transitive com.fasterxml.jackson.annotation;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.dataformat.csv;
    requires com.fasterxml.jackson.dataformat.toml;
    requires org.snakeyaml.engine;
    requires static com.google.auto.service;

    exports rgame.assets.data;

    provides rgame.core.spi.AssetLoader with
            rgame.assets.data.load.DataLoader,
            rgame.assets.data.strings.CatalogLoader,
            rgame.assets.data.strings.StringsLoader;
    provides rgame.core.spi.LoaderFamily with
            rgame.assets.data.load.RecordLoaders;
}
