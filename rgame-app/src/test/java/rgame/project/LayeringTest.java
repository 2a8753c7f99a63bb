package rgame.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rgame.core.AssetManager;
import rgame.core.spi.AssetLoader;

class LayeringTest {
    @TempDir
    Path fixture;

    @ParameterizedTest
    @EnumSource
    void eachModuleKeepsToItsLayer(Layers module) {
        assertThatCode(module.rules()::check).doesNotThrowAnyException();
    }

    @ParameterizedTest(name = "{1} using {2}")
    @CsvSource(textBlock = """
            CORE,    rgame.core,              rgame.assets.image.Image
            CORE,    rgame.core.source,       rgame.assets.audio.Sound
            CORE,    rgame.core.spi,          rgame.assets.tilemap.Tilemap
            CORE,    rgame.core,              rgame.app.Main
            CORE,    rgame.core,              org.lwjgl.system.MemoryUtil
            CORE,    rgame.core,              java.awt.Color
            CORE,    rgame.core,              javax.imageio.ImageIO
            IMAGE,   rgame.assets.image,      rgame.assets.audio.Sound
            IMAGE,   rgame.assets.image,      rgame.assets.tilemap.Tilemap
            IMAGE,   rgame.assets.image,      rgame.app.Main
            IMAGE,   rgame.assets.image,      rgame.core.internal.spelling.Spelling
            IMAGE,   rgame.assets.image.load, org.lwjgl.opengl.GL11
            IMAGE,   rgame.assets.image.gl,   org.lwjgl.glfw.GLFW
            AUDIO,   rgame.assets.audio,      rgame.assets.image.Image
            AUDIO,   rgame.assets.audio,      rgame.assets.tilemap.Tilemap
            AUDIO,   rgame.assets.audio,      rgame.app.Main
            AUDIO,   rgame.assets.audio.load, org.lwjgl.openal.AL10
            AUDIO,   rgame.assets.audio.al,   org.lwjgl.opengl.GL11
            TILEMAP, rgame.assets.tilemap,    rgame.assets.audio.Sound
            TILEMAP, rgame.assets.tilemap,    rgame.assets.image.gl.OpenGlCanvas
            TILEMAP, rgame.assets.tilemap,    rgame.assets.image.load.ImageLoader
            TILEMAP, rgame.assets.tilemap,    org.lwjgl.opengl.GL11
            TILEMAP, rgame.assets.tilemap,    rgame.app.Main
            APP,     rgame.app,               rgame.assets.image.load.ImageLoader
            APP,     rgame.app,               rgame.core.internal.spelling.Spelling
            """)
    void aForbiddenUseFails(Layers module, String user, String used) throws IOException {
        assertBreaks(module, compile(Map.of("Intruder", using(user, "Intruder", used))), user + ".Intruder", used);
    }

    @Test
    void theAppMayNotNameALoaderWhereverItSits() throws IOException {
        JavaClasses classes = compile(Map.of(
                "Open", loader("rgame.assets.image", "Open"),
                "Intruder", using("rgame.app", "Intruder", "rgame.assets.image.Open")));
        assertBreaks(Layers.APP, classes, "rgame.app.Intruder", "rgame.assets.image.Open");
    }

    @ParameterizedTest
    @CsvSource({
        "CORE, rgame.core.internal.graph, rgame.core.internal.files",
        "IMAGE, rgame.assets.image, rgame.assets.image.gl",
        "AUDIO, rgame.assets.audio.codec, rgame.assets.audio.codec.ogg",
        "TILEMAP, rgame.assets.tilemap.tiled, rgame.assets.tilemap.ldtk",
        "APP, rgame.app, rgame.app.cli"
    })
    void aCycleOfPackagesFails(Layers module, String one, String other) throws IOException {
        JavaClasses classes =
                compile(Map.of("Hen", using(one, "Hen", other + ".Egg"), "Egg", using(other, "Egg", one + ".Hen")));
        assertBreaks(module, classes, "Cycle detected");
    }

    @Test
    void aLoaderThatIsDeclaredForOnePathAloneFails() throws IOException, URISyntaxException {
        // Core's own descriptor provides TextLoader, and knows nothing of Stray.
        JavaClasses classes = compile(Map.of(
                "TextLoader", loader("rgame.core.builtin", "TextLoader"),
                "Stray", loader("rgame.core.builtin", "Stray")));
        Path core = Path.of(AssetManager.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (ModuleReader module =
                        ModuleFinder.of(core).find("rgame.core").orElseThrow().open();
                InputStream descriptor = module.open("module-info.class").orElseThrow()) {
            Files.copy(descriptor, fixture.resolve("module-info.class"));
        }
        Path services = Files.createDirectories(fixture.resolve("META-INF/services"));
        Files.writeString(services.resolve(AssetLoader.class.getName()), "rgame.core.builtin.Stray\n");
        assertBreaks(
                Layers.CORE, classes, "TextLoader is in module-info's provides but lacks", "Stray has @AutoService");
    }

    private static void assertBreaks(Layers module, JavaClasses classes, String... words) {
        assertThatThrownBy(() -> module.rules().check(classes))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("was violated")
                .hasMessageContainingAll(words);
    }

    private JavaClasses compile(Map<String, String> sources) throws IOException {
        assertThat(Javac.compile(sources, fixture)).isEmpty();
        return new ClassFileImporter().importPath(fixture);
    }

    private static String using(String inPackage, String name, String used) {
        return "package %s; public class %s { %s field; }".formatted(inPackage, name, used);
    }

    private static String loader(String inPackage, String name) {
        return "package %s; public abstract class %s implements rgame.core.spi.AssetLoader<String> {}"
                .formatted(inPackage, name);
    }
}
