package rgame.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.spi.ToolProvider;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.artifact.handler.DefaultArtifactHandler;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    private static final Artifact CORE = jar("dev.rgame", "rgame-core", "compile");

    @Test
    void aProjectWithoutRgameIsToldWhatToAdd() {
        assertThatThrownBy(() -> Game.of(project(), "1.0")).hasMessageContaining("dev.rgame:rgame-desktop:1.0");
    }

    @Test
    void anotherVersionOfRgameIsRefused() {
        assertThatThrownBy(() -> Game.of(project(CORE), "2.0"))
                .hasMessageContaining("rgame 1.0, and the plugin is 2.0");
    }

    @Test
    void keysNameNoModuleThatTheGameHasAtRunTimeAlone() throws Exception {
        MavenProject project =
                project(CORE, jar("dev.rgame", "rgame-assets-font", "runtime"), jar("org.jcraft", "jorbis", "runtime"));
        assertThat(Game.of(project, "1.0").librariesInSight())
                .containsExactly(Path.of("rgame-core"), Path.of("jorbis"));
    }

    @ParameterizedTest
    @CsvSource({
        "com.example, game, com.example.game",
        "io.my-studio, 2d-game, io.my_studio._2d_game",
        "int.x, new, _int.x._new"
    })
    void anyCoordinatesGiveAPackage(String group, String artifact, String expected) throws Exception {
        MavenProject project = project(CORE);
        project.setGroupId(group);
        project.setArtifactId(artifact);
        assertThat(Game.of(project, "1.0").usualPackage()).isEqualTo(expected);
    }

    @Test
    void aLoaderThatOnlyAModuleDeclaresIsListedForTheClassPath(@TempDir Path work) throws Exception {
        Path classes = work.resolve("classes");
        Path jar = work.resolve("game.jar");
        Path module = Files.writeString(
                work.resolve("module-info.java"),
                "module game { provides rgame.core.spi.AssetLoader with game.Loader; }");
        Path service = Files.writeString(
                work.resolve("AssetLoader.java"), "package rgame.core.spi; public interface AssetLoader {}");
        Path loader = Files.writeString(
                work.resolve("Loader.java"),
                "package game; public class Loader implements rgame.core.spi.AssetLoader {}");
        run(
                "javac",
                "-proc:none",
                "-nowarn",
                "-d",
                classes.toString(),
                module.toString(),
                service.toString(),
                loader.toString());
        run("jar", "--create", "--file", jar.toString(), "-C", classes.toString(), ".");
        for (Path entry : List.of(classes, jar)) {
            Providers providers = new Providers();
            providers.addDeclaredBy(entry);
            providers.writeTo(work);
            assertThat(work.resolve("META-INF/services/rgame.core.spi.AssetLoader"))
                    .hasContent("game.Loader");
        }
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private static MavenProject project(Artifact... jars) {
        MavenProject project = new MavenProject();
        project.setArtifacts(new LinkedHashSet<>(List.of(jars)));
        return project;
    }

    private static Artifact jar(String group, String name, String scope) {
        DefaultArtifactHandler handler = new DefaultArtifactHandler("jar");
        handler.setAddedToClasspath(true);
        Artifact jar = new DefaultArtifact(group, name, "1.0", scope, "jar", null, handler);
        jar.setFile(new File(name));
        return jar;
    }
}
