package rgame.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A new module, or a new native library, must reach the games that use the BOM or rgame-desktop. */
class ArtifactsTest {
    private static final int LINES_OF_A_SCREEN = 40;

    @Test
    void theBomHasEveryJar() throws IOException {
        assertThat(Checkout.extension("rgame-bom").getDependencyManagement().getDependencies())
                .filteredOn(each -> each.getClassifier() == null)
                .extracting(Dependency::getArtifactId)
                .as("the artifacts in extensions/rgame-bom/pom.xml")
                .containsExactlyInAnyOrderElementsOf(Checkout.modules().stream()
                        .filter(module -> module.getPackaging().equals("jar"))
                        .map(Model::getArtifactId)
                        .toList());
    }

    @Test
    void everyModuleHasTheNameAndDescriptionThatCentralAsksFor() throws IOException {
        assertThat(Checkout.modules()).allSatisfy(module -> {
            assertThat(module.getName()).as("<name>").isEqualTo(module.getArtifactId());
            assertThat(module.getDescription()).as("<description>").isNotBlank();
        });
    }

    @Test
    void thePluginIsBuiltLast() throws IOException {
        assertThat(Checkout.modules()).extracting(Model::getArtifactId).endsWith("rgame-maven-plugin");
    }

    @Test
    void desktopBringsEveryLoaderAndSource() throws IOException {
        List<String> wanted = libraries().map(Model::getArtifactId).toList();
        assertThat(Checkout.extension("rgame-desktop").getDependencies())
                .filteredOn(each -> each.getGroupId().equals("dev.rgame"))
                .extracting(Dependency::getArtifactId)
                .containsExactlyInAnyOrderElementsOf(wanted);
        assertThat(desktopModule())
                .contains(wanted.stream()
                        .map(name -> "requires transitive " + name.replace('-', '.') + ";")
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"linux", "linux-arm64", "macos", "macos-arm64", "windows", "windows-arm64"})
    void desktopBringsTheNativesOfAllThatTheyUse(String platform) throws IOException {
        Model desktop = Checkout.extension("rgame-desktop");
        List<String> wanted = Stream.concat(libraries(), Stream.of(desktop))
                .flatMap(module -> module.getDependencies().stream())
                .filter(each -> each.getGroupId().equals("org.lwjgl") && each.getScope() == null)
                .map(Dependency::getArtifactId)
                // FreeType's natives hold HarfBuzz.
                .filter(name -> !name.equals("lwjgl-harfbuzz"))
                .distinct()
                .toList();
        assertThat(desktop.getDependencies())
                .filteredOn(each -> ("natives-" + platform).equals(each.getClassifier()))
                .allMatch(each -> each.getScope().equals("${scope." + platform + "}"))
                .extracting(Dependency::getArtifactId)
                .containsExactlyInAnyOrderElementsOf(wanted);
        assertThat(desktopModule())
                .contains(wanted.stream()
                        .map(name -> "requires org." + name.replace('-', '.') + ".natives;")
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"pom.xml", "build.gradle"})
    void theFirstGamesBuildFitsOnAScreen(String file) throws IOException {
        assertThat(Files.readAllLines(Checkout.FIRST_GAME.resolve(file)))
                .hasSizeLessThanOrEqualTo(LINES_OF_A_SCREEN)
                .allMatch(line -> line.length() <= 120);
    }

    private static Stream<Model> libraries() throws IOException {
        return Checkout.modules().stream()
                .filter(module -> module.getArtifactId().matches("rgame-(assets|source)-.*"));
    }

    private static String desktopModule() throws IOException {
        return Files.readString(Path.of("../rgame-desktop/src/main/java/module-info.java"));
    }
}
