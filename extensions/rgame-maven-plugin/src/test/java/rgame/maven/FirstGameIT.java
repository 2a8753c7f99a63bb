package rgame.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the first game with Maven, with Gradle, and with a pom of release 0.1.0. */
class FirstGameIT {
    private static final String GAME = "com/example/game/Game.class";
    private static final String KEYS = "target/generated-sources/rgame/com/example/game/Assets.java";

    private Trial game;

    @BeforeEach
    void copy(@TempDir Path work) throws Exception {
        game = Trial.of(Checkout.FIRST_GAME, work);
    }

    @Test
    void mavenTakesEachStepOnceAndAgainAfterAChange() throws Exception {
        Files.copy(Checkout.TONES.resolve("mono.mp3"), game.file("media/ring.mp3"));
        assertThat(game.maven("package").passed())
                .contains("Checked 3 files: 0 faults", "Packed 3 files")
                .doesNotContain("Up to date", "[WARNING]");
        assertThat(game.file("target/classes/" + GAME)).isNotEmptyFile();
        assertThat(game.file("target/classes/media/assets.json")).content().contains("maps/island.tmx");
        assertThat(game.file("target/game.rpak")).isNotEmptyFile();

        assertThat(game.maven("package").passed().lines())
                .filteredOn(line -> line.endsWith("Up to date."))
                .hasSize(4);

        game.replace("media/maps/island.tmx", "tiles.png", "tile.png");
        assertThat(game.maven("--quiet", "package").failed())
                .containsPattern("maps/island.tmx:\\d+: .*\"tile.png\" not found");
    }

    @Test
    void theGoalsHaveJustTheLoadersOfTheGame() throws Exception {
        game.replace("pom.xml", "rgame-desktop", "rgame-core");
        Files.writeString(game.file("media/rules.json"), "{\"lives\": 3}");
        Files.copy(Checkout.TONES.resolve("mono.ogg"), game.file("media/ring.ogg"));
        game.maven("rgame:ids", "rgame:check", "rgame:list", "rgame:pack").passed();
        assertThat(game.file(KEYS)).content().contains("RULES_JSON", "RING_OGG").doesNotContain("rgame.assets");
    }

    @Test
    void gradleTakesAllStepsAndFailsOnABrokenFile() throws Exception {
        List<Object> gradle = List.of(
                game.gradle(),
                "--no-daemon",
                "--console=plain",
                "--warning-mode=fail",
                "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1",
                "-Dmaven.repo.local=" + Trial.deployed(),
                "installDist",
                "list",
                "pack",
                "check");
        assertThat(game.run(gradle, Map.of()).passed()).contains("Checked 2 files: 0 faults", "Packed 2 files");
        assertThat(game.file("build/classes/java/main/" + GAME)).isNotEmptyFile();
        assertThat(game.file("build/assets.json")).content().contains("maps/island.tmx");
        assertThat(game.file("build/game.rpak")).isNotEmptyFile();
        assertThat(game.file("build/install/game/lib").toFile().list())
                .filteredOn(jar -> jar.matches("lwjgl-stb-.*-natives-.*"))
                .as("the natives of every platform")
                .hasSize(6);

        game.replace("media/maps/island.tmx", "tiles.png", "tile.png");
        assertThat(game.run(gradle, Map.of()).failed())
                .contains(":compileJava UP-TO-DATE")
                .containsPattern("maps/island.tmx:\\d+: .*\"tile.png\" not found");
    }

    @Test
    void aPomWithExecBlocksStillBuilds() throws Exception {
        Path pom = Path.of("src/test/resources/rgame/maven/pom-with-exec-blocks.xml");
        Files.copy(pom, game.file("pom.xml"), StandardCopyOption.REPLACE_EXISTING);
        // The keys of files that an extension would claim must compile without that extension.
        Files.writeString(game.file("media/rules.json"), "{\"lives\": 3}");
        Files.writeString(game.file("media/menu.properties"), "title=Island");
        String natives = "-Dlwjgl.natives=" + System.getProperty("lwjgl.natives");
        game.maven("-Drgame.version=" + Trial.VERSION, natives, "package").passed();
        assertThat(game.file("target/classes/" + GAME)).isNotEmptyFile();
        assertThat(game.file("target/classes/media/assets.json")).content().contains("maps/island.tmx");
        assertThat(game.file("target/game.rpak")).isNotEmptyFile();
    }
}
