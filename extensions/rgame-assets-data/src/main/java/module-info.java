import org.jspecify.annotations.NullMarked;

/** A game's own data as records, from JSON, YAML, TOML and tables, and its translations. */
@NullMarked
module rgame.assets.data {
    requires transitive rgame.core;
    requires static com.google.auto.service;

    exports rgame.assets.data;

    provides rgame.core.spi.AssetLoader with
            rgame.assets.data.strings.StringsLoader;
}
