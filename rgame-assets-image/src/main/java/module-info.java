import org.jspecify.annotations.NullMarked;

/** Images, sprite sheets and UI atlases, and the canvases that draw them. */
@NullMarked
module rgame.assets.image {
    requires transitive rgame.core;
    requires java.xml;
    requires static com.google.auto.service;

    exports rgame.assets.image;
    exports rgame.assets.image.software;
}
