import org.jspecify.annotations.NullMarked;

/** A game's files on any static host: fetched on demand, cached, and patched. */
@NullMarked
module rgame.source.http {
    requires transitive rgame.core;
    requires java.net.http;
    requires static com.google.auto.service;

    exports rgame.source.http;

    provides rgame.core.source.SourceProvider with
            rgame.source.http.provider.HttpSourceProvider;
}
