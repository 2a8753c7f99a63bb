package rgame.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the game that has a loader and a record of its own, and ships it in three ways. */
class ExampleGameIT {
    private static final String TOUR = "com.example.game.Tour";
    private static final String MODULE_PATH = "--module-path=target/game.jar" + File.pathSeparator + "target/lib";
    private static final String NATIVE_ACCESS = "--enable-native-access=org.lwjgl,org.lwjgl.glfw,org.lwjgl.opengl,"
            + "org.lwjgl.stb,org.lwjgl.lz4,org.lwjgl.openal,org.lwjgl.opus,com.github.luben.zstd_jni";
    private static final String EXPORT = "--add-exports=java.base/jdk.internal.misc=org.lwjgl";

    private static Trial game;
    private static String buildLog;

    @BeforeAll
    static void build(@TempDir Path work) throws Exception {
        game = Trial.of(Checkout.FULL_EXAMPLE, work);
        buildLog = game.maven("package").passed();
    }

    @Test
    void itsBuildRunsTheTestKit() {
        assertThat(buildLog).containsPattern("Tests run: [1-9]\\d*, Failures: 0, Errors: 0, Skipped: 0");
    }

    @Test
    void theGoalsSeeItsLoaderAndItsRecord() {
        assertThat(game.file("target/generated-sources/rgame/com/example/game/Assets.java"))
                .content()
                .contains("AssetKey<com.example.game.talk.Dialogue> GUARD_TALK")
                .contains("AssetKey<com.example.game.Item> TONIC_YAML");
        assertThat(buildLog).contains("Checked 5 files: 0 faults");
        assertThat(game.file("target/game.rpak")).binaryContent().asString().contains("com.example.dialogue");
    }

    @Test
    void checkHoldsAFileToItsRecord(@TempDir Path work) throws Exception {
        Trial broken = Trial.of(Checkout.FULL_EXAMPLE, work);
        broken.replace("media/items/tonic.yaml", "price", "prise");
        assertThat(broken.maven("--quiet", "compile", "rgame:check").failed())
                .contains("items/tonic.yaml:2: ", "\"prise\"");
    }

    @Test
    void aGoalThatWouldMissItsLoaderFails(@TempDir Path work) throws Exception {
        assertThat(Trial.of(Checkout.FULL_EXAMPLE, work).maven("rgame:pack").failed())
                .contains("com.example.game.talk.DialogueLoader is not compiled yet");
    }

    @Test
    void itInheritsNothingOfTheTestKitOrTheCommand() {
        assertThat(game.file("target/lib").toFile().list())
                .contains("rgame-core-" + Trial.VERSION + ".jar")
                .noneMatch(jar -> jar.matches(".*(testkit|junit|archunit|slf4j|picocli|rgame-app).*"));
    }

    @Test
    void itsOnlyJLayerIsTheForkOfLibGdx() {
        assertThat(game.file("target/lib").toFile().list())
                .filteredOn(jar -> jar.contains("jlayer"))
                .containsExactly("jlayer-1.0.1-gdx.jar");
    }

    @Test
    void runsOnTheModulePath() throws Exception {
        assertThat(tour(
                        Trial.JDK,
                        NATIVE_ACCESS,
                        EXPORT,
                        MODULE_PATH,
                        "--add-modules=jlayer,jorbis",
                        "--module=com.example.game/" + TOUR))
                .containsExactly("channels: 1");
    }

    @Test
    void runsFromOneJar() throws Exception {
        assertThat(tour(Trial.JDK, "-jar", "target/game-all.jar")).containsExactly("channels: 1");
    }

    @Test
    void runsAsAJlinkImage() throws Exception {
        assumeTrue(Files.isDirectory(Trial.JDK.resolve("jmods")), "this JDK comes without the jmods that jlink links");
        List<Object> jlink = List.of(
                Trial.JDK.resolve("bin/jlink"),
                MODULE_PATH,
                "--add-modules=com.example.game",
                "--add-options= " + NATIVE_ACCESS + " " + EXPORT,
                "--output=target/image");
        assertThat(game.run(jlink, Map.of()).passed()).isEmpty();
        assertThat(String.join("\n", tour(game.file("target/image"), "--module=com.example.game/" + TOUR)))
                .containsSubsequence("refused: ", "mono.mp3", "jlayer");
    }

    /** Returns what the tour says of an MP3, which it comes to last. */
    private static List<String> tour(Path runtime, String... arguments) throws Exception {
        List<Object> command = new ArrayList<>(List.of(runtime.resolve("bin/java")));
        command.addAll(List.of(arguments));
        List.of("mono.ogg", "stereo.opus", "mono.mp3").forEach(name -> command.add(Checkout.TONES.resolve(name)));
        List<String> lines = game.run(command, Map.of()).passed().lines().toList();
        String[] start = {
            "sea: ff346ebe",
            "guard: [Halt!, Who goes there?]",
            "tonic: 12",
            "folder: [maps/island.tmx, maps/tiles.png]",
            "listed: [talk/guard.talk]",
            "channels: 1",
            "channels: 2"
        };
        assertThat(lines).startsWith(start);
        return lines.subList(start.length, lines.size());
    }
}
