package rgame.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Adding rgame-gdx to a libGDX game leaves the game's libraries as they are, under either tool's rules for conflicts. */
class LibGdxGameIT {
    private Trial game;

    @BeforeEach
    void copy(@TempDir Path work) throws Exception {
        game = Trial.of(Path.of("src/test/resources/rgame/maven/libgdx-game"), work);
    }

    @Test
    void withMaven() throws Exception {
        game.maven(
                        "-DrgameVersion=" + Trial.VERSION,
                        "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies",
                        "-DoutputDirectory=jars")
                .passed();
        assertTheGameKeepsItsLibraries();
    }

    @Test
    void withGradle() throws Exception {
        List<Object> gradle = List.of(
                game.gradle(),
                "--no-daemon",
                "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1",
                "-Dmaven.repo.local=" + Trial.deployed(),
                "-PrgameVersion=" + Trial.VERSION,
                "jars");
        game.run(gradle, Map.of()).passed();
        assertTheGameKeepsItsLibraries();
    }

    private void assertTheGameKeepsItsLibraries() {
        String[] jars = game.file("jars").toFile().list();
        assertThat(jars).filteredOn(jar -> jar.startsWith("lwjgl")).allMatch(jar -> jar.contains("-3.3.3"));
        assertThat(jars).filteredOn(jar -> jar.contains("jlayer")).containsExactly("jlayer-1.0.1-gdx.jar");
        assertThat(jars)
                .filteredOn(jar -> jar.startsWith("lwjgl-stb"))
                .isNotEmpty()
                .allSatisfy(jar -> assertThat(jars).contains(jar.replace("stb", "lz4"), jar.replace("stb", "opus")));
    }
}
