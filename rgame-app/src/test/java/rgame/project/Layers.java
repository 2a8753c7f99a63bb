package rgame.project;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import rgame.core.AssetManager;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;
import rgame.testkit.Layering;

/** What each module may use. All else is forbidden, so the only edge between loaders is from tilemap to image. */
enum Layers {
    CORE,
    IMAGE,
    AUDIO,
    TILEMAP,
    DATA,
    FONT,
    SHADER,
    HTTP,
    APP;

    private static final String[] DESKTOP = {
        "java.awt..", "java.beans..", "javax.imageio..", "javax.sound..", "javax.swing.."
    };

    Layering rules() {
        return switch (this) {
            case CORE ->
                Layering.of("rgame.core")
                        .mayUse(
                                "com.fasterxml.jackson.core..",
                                "org.apache.commons.io..",
                                "com.google.errorprone.annotations..")
                        .mayNotUse(DESKTOP)
                        .factories(AssetManager.class, Source.class)
                        // One contract: the manager takes loaders and sources, which are given its keys and priorities.
                        .asOne("rgame.core", "rgame.core.spi", "rgame.core.json", "rgame.core.source");
            case IMAGE ->
                Layering.of("rgame.assets.image")
                        .mayUse("org.lwjgl", "org.lwjgl.system..", "org.lwjgl.stb", "org.lwjgl.util.lz4")
                        .mayUse("com.fasterxml.aalto.stax", "org.codehaus.stax2")
                        .confine("org.lwjgl.opengl", "rgame.assets.image.gl..")
                        // An image is a thin face on its bitmap, which reads its options and calls its device.
                        .asOne("rgame.assets.image", "rgame.assets.image.bitmap");
            case AUDIO ->
                Layering.of("rgame.assets.audio")
                        .mayUse("org.lwjgl", "org.lwjgl.system..", "org.lwjgl.stb", "org.lwjgl.util.opus")
                        .mayUse("javazoom.jl.decoder", "com.jcraft.jogg", "com.jcraft.jorbis")
                        .confine("org.lwjgl.openal", "rgame.assets.audio.al.output")
                        // Sounds and songs hand their playing to classes that work on the API's types.
                        .asOne("rgame.assets.audio", "rgame.assets.audio.playback");
            case TILEMAP ->
                Layering.of("rgame.assets.tilemap")
                        .mayUse("rgame.assets.image", "rgame.assets.image.xml")
                        .mayUse("com.github.luben.zstd")
                        // The API hands its work to these four, which work on its types.
                        .asOne(
                                "rgame.assets.tilemap",
                                "rgame.assets.tilemap.geometry",
                                "rgame.assets.tilemap.layers",
                                "rgame.assets.tilemap.properties",
                                "rgame.assets.tilemap.render");
            case DATA ->
                Layering.of("rgame.assets.data")
                        .confine("com.fasterxml.jackson.core..", "rgame.assets.data.format", "rgame.assets.data.bind")
                        .confine("com.fasterxml.jackson.dataformat..", "rgame.assets.data.format")
                        .confine("org.snakeyaml.engine..", "rgame.assets.data.format")
                        .confine("com.fasterxml.jackson.databind..", "rgame.assets.data.bind")
                        .confine("com.fasterxml.jackson.annotation", "rgame.assets.data.bind")
                        .mayNotUse(DESKTOP);
            case FONT ->
                Layering.of("rgame.assets.font")
                        .mayUse("rgame.assets.image", "rgame.assets.image.software", "org.lwjgl", "org.lwjgl.system..")
                        .confine("org.lwjgl.util.freetype", "rgame.assets.font.outline")
                        .confine("org.lwjgl.util.harfbuzz", "rgame.assets.font.outline")
                        .mayNotUse(DESKTOP)
                        // The interface makes its built-in font.
                        .asOne("rgame.assets.font", "rgame.assets.font.text");
            case SHADER ->
                Layering.of("rgame.assets.shader")
                        .confine("org.lwjgl..", "rgame.assets.shader.gl")
                        .mayNotUse(DESKTOP);
            case HTTP ->
                Layering.of("rgame.source.http")
                        .mayUse("rgame.core.web")
                        .confine("java.net.http", "rgame.source.http.net")
                        .mayNotUse(DESKTOP);
            case APP ->
                Layering.of("rgame.app")
                        .mayUse("rgame.core.web")
                        .mayUse("rgame.assets.image", "rgame.assets.image.gl", "rgame.assets.image.software")
                        .mayUse("rgame.assets.audio", "rgame.assets.audio.al", "rgame.assets.tilemap")
                        .mayUse(
                                "rgame.assets.data",
                                "rgame.assets.font",
                                "rgame.assets.shader",
                                "rgame.assets.shader.gl")
                        .mayUse("org.lwjgl..", "picocli..")
                        .and(noClasses()
                                .that()
                                .resideInAPackage("rgame.app..")
                                .should()
                                .dependOnClassesThat(assignableTo(AssetLoader.class)
                                        .and(not(equivalentTo(AssetLoader.class)))
                                        .and(resideOutsideOfPackage("rgame.app.."))
                                        .as("are loaders of other modules")));
        };
    }
}
