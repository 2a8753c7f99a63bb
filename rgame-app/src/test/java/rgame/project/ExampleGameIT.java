package rgame.project;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds the example game with a Maven of its own against the installed artifacts, and ships it in three ways. */
class ExampleGameIT {
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final Path REPOSITORY = Path.of(System.getProperty("example.repository"));
    private static final String VERSION = System.getProperty("rgame.version");
    private static final String TOUR = "com.example.game.Tour";
    private static final String MODULE_PATH = "target/game.jar" + File.pathSeparator + "target/lib";
    private static final String NATIVES = "org.lwjgl.natives,org.lwjgl.glfw.natives,org.lwjgl.opengl.natives,"
            + "org.lwjgl.stb.natives,org.lwjgl.lz4.natives,org.lwjgl.openal.natives,org.lwjgl.opus.natives";
    private static final String NATIVE_ACCESS = "--enable-native-access=org.lwjgl,org.lwjgl.glfw,org.lwjgl.opengl,"
            + "org.lwjgl.stb,org.lwjgl.lz4,org.lwjgl.openal,org.lwjgl.opus,com.github.luben.zstd_jni";
    private static final String EXPORT = "--add-exports=java.base/jdk.internal.misc=org.lwjgl";

    private static Path game;
    private static String buildLog;

    @BeforeAll
    static void build(@TempDir Path work) throws Exception {
        game = Project.copy(Project.EXAMPLE, work.resolve("my game"));
        Run maven = Run.of(
                game,
                Map.of("MAVEN_OPTS", "-XX:TieredStopAtLevel=1"),
                List.of(
                        Run.script(Path.of(System.getProperty("maven.home"), "bin"), "mvn"),
                        "--batch-mode",
                        "--no-transfer-progress",
                        "-Dmaven.repo.local=" + REPOSITORY,
                        // Only read, to save downloads.
                        "-Dmaven.repo.local.tail=" + System.getProperty("user.repository"),
                        "package"));
        buildLog = maven.out() + maven.err();
        assertThat(maven.exitCode()).as(buildLog).isZero();
    }

    @Test
    void itsBuildRunsTheTestKitAndMakesAPack() {
        assertThat(buildLog).containsPattern("Tests run: [1-9]\\d*, Failures: 0, Errors: 0, Skipped: 0");
        assertThat(game.resolve("target/game.rpak")).isNotEmptyFile();
    }

    @Test
    void itInheritsNothingOfTheTestKitOrTheCommand() {
        assertThat(game.resolve("target/lib").toFile().list())
                .contains("rgame-core-" + VERSION + ".jar")
                .noneMatch(jar -> jar.matches(".*(testkit|junit|archunit|slf4j|picocli|jlayer|jorbis|rgame-app).*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rgame-core", "rgame-assets-image", "rgame-assets-audio", "rgame-assets-tilemap"})
    void eachLibraryComesWithSourcesAndJavadoc(String artifact) {
        Path folder = Project.TOP.resolve(artifact).resolve("target");
        assertThat(folder.resolve(artifact + "-" + VERSION + "-sources.jar")).isNotEmptyFile();
        assertThat(folder.resolve(artifact + "-" + VERSION + "-javadoc.jar")).isNotEmptyFile();
    }

    @Test
    void runsOnTheModulePath() throws Exception {
        assertTours(
                JDK,
                NATIVE_ACCESS,
                EXPORT,
                "--module-path=" + MODULE_PATH,
                "--add-modules=ALL-MODULE-PATH",
                "--module=com.example.game/" + TOUR);
    }

    @Test
    void runsFromOneJarOnTheClassPath() throws Exception {
        assertTours(
                JDK,
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "--class-path=target/game-all.jar",
                TOUR);
    }

    @Test
    void runsAsAJlinkImage() throws Exception {
        assumeTrue(Files.isDirectory(JDK.resolve("jmods")), "this JDK comes without the jmods that jlink links");
        List<Object> jlink = List.of(
                JDK.resolve("bin/jlink"),
                "--module-path=" + MODULE_PATH,
                "--add-modules=com.example.game," + NATIVES,
                "--add-options= --add-modules=" + NATIVES + " " + NATIVE_ACCESS + " " + EXPORT,
                "--output=target/image");
        Run.of(game, Map.of(), jlink).cleanOutput();
        assertTours(game.resolve("target/image"), "--module=com.example.game/" + TOUR);
    }

    private static void assertTours(Path runtime, String... arguments) throws Exception {
        List<Object> command = new ArrayList<>(List.of(runtime.resolve("bin/java")));
        command.addAll(List.of(arguments));
        List.of("mono.ogg", "stereo.opus", "mono.mp3").forEach(name -> command.add(Project.TONES.resolve(name)));
        String output = Run.of(game, Map.of(), command).cleanOutput();
        assertThat(output.lines())
                .startsWith(
                        "sea: ff346ebe",
                        "guard: [Halt!, Who goes there?]",
                        "folder: [maps/island.tmx, maps/tiles.png]",
                        "listed: [talk/guard.talk]",
                        "channels: 1",
                        "channels: 2");
        assertThat(output).containsSubsequence("refused: ", "mono.mp3", "javazoom:jlayer");
    }
}
