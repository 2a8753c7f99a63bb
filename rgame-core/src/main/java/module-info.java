import org.jspecify.annotations.NullMarked;

/** The asset manager: typed handles to files that are cached, grouped, streamed and reloaded. */
@NullMarked
module rgame.core {
    requires com.fasterxml.jackson.core;
    requires org.apache.commons.io;
    requires transitive org.jspecify;
    requires static com.google.auto.service;
    requires static com.google.errorprone.annotations;
    requires static jdk.jfr;

    exports rgame.core;
    exports rgame.core.json;
    exports rgame.core.source;
    exports rgame.core.spi;
    exports rgame.core.web;

    uses rgame.core.spi.AssetLoader;
    uses rgame.core.spi.LoaderFamily;
    uses rgame.core.source.SourceProvider;

    provides rgame.core.spi.AssetLoader with
            rgame.core.builtin.BytesLoader,
            rgame.core.builtin.ManifestLoader,
            rgame.core.builtin.TextLoader;
}
