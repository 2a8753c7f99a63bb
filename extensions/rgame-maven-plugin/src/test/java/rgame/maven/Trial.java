package rgame.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;
import org.junit.jupiter.api.condition.OS;

/** A copy of a game's project, for which rgame is in the folder that this build has deployed to and nowhere else. */
record Trial(Path folder) {
    static final String VERSION = System.getProperty("rgame.version");
    static final Path JDK = Path.of(System.getProperty("java.home"));

    private static final Path LOCAL_REPOSITORY =
            Path.of("target/games-repository").toAbsolutePath();
    private static final int MINUTES_TO_HANG = 10;
    private static boolean hasForgottenEarlierBuilds;

    /** What came of a program. */
    record Run(int exitCode, String output) {
        String passed() {
            assertThat(exitCode).as("the exit code after%n%s", output).isZero();
            return output;
        }

        String failed() {
            assertThat(exitCode).as("the exit code after%n%s", output).isNotZero();
            return output;
        }
    }

    static Path deployed() {
        assumeFalse(Boolean.getBoolean("trial.skip"), "Maven does not deploy while it is offline");
        return Checkout.TOP.resolve("target/trial-repository");
    }

    static Trial of(Path project, Path work) throws IOException {
        Path copy = work.resolve("my game");
        try (Stream<Path> all = Files.walk(project)) {
            for (Path each : all.map(project::relativize).toList()) {
                if (Stream.of("target", "build", ".gradle").noneMatch(each::startsWith)) {
                    Files.copy(project.resolve(each), copy.resolve(each));
                }
            }
        }
        return new Trial(copy);
    }

    private static String script(String name, String endingOnWindows) {
        return OS.WINDOWS.isCurrentOs() ? name + endingOnWindows : name;
    }

    Path file(String path) {
        return folder.resolve(path);
    }

    void replace(String path, String text, String replacement) throws IOException {
        String content = Files.readString(file(path));
        assertThat(content).contains(text);
        Files.writeString(file(path), content.replace(text, replacement));
    }

    Run maven(String... arguments) throws IOException, InterruptedException {
        Path rgame = LOCAL_REPOSITORY.resolve("dev/rgame");
        if (!hasForgottenEarlierBuilds) {
            FileUtils.deleteDirectory(rgame.toFile());
            hasForgottenEarlierBuilds = true;
        }
        List<Object> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("maven.home"), "bin", script("mvn", ".cmd")),
                "--batch-mode",
                "--no-transfer-progress",
                // As global settings, they leave the user's own mirrors and proxies in force.
                "--global-settings="
                        + Path.of("src/test/resources/rgame/maven/settings.xml").toAbsolutePath(),
                "-Dmaven.repo.local=" + LOCAL_REPOSITORY));
        command.addAll(List.of(arguments));
        Run run = run(
                command,
                Map.of(
                        "MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                        "DEPLOYED_REPOSITORY", deployed().toUri().toString(),
                        "USER_REPOSITORY",
                                Path.of(System.getProperty("user.repository"))
                                        .toUri()
                                        .toString()));
        assertAllCameFromTheDeployedFolder(rgame);
        return run;
    }

    /** Returns Gradle's launcher, or skips the test. */
    Path gradle() throws IOException, InterruptedException {
        Path gradle = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(place -> new File(place, script("gradle", ".bat")))
                .filter(File::canExecute)
                .map(File::toPath)
                .findFirst()
                .orElseGet(() -> abort("there is no Gradle on the PATH"));
        String version = run(List.of(gradle, "--version"), Map.of()).output();
        assumeTrue(version.matches("(?s).*\\nGradle (9|\\d\\d)\\..*"), "the Gradle on the PATH is older than 9");
        return gradle;
    }

    /** Runs a program on the tests' own JDK, with no display. */
    Run run(List<?> command, Map<String, String> environment) throws IOException, InterruptedException {
        Path output = Files.createTempFile(folder.getParent(), "output", ".txt");
        ProcessBuilder builder = new ProcessBuilder(
                        command.stream().map(Object::toString).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        // A JVM announces the first three.
        List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "DISPLAY", "WAYLAND_DISPLAY")
                .forEach(builder.environment()::remove);
        builder.environment().put("JAVA_HOME", JDK.toString());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(MINUTES_TO_HANG, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
            return new Run(process.exitValue(), new String(Files.readAllBytes(output), UTF_8));
        } finally {
            process.destroyForcibly();
        }
    }

    private static void assertAllCameFromTheDeployedFolder(Path rgame) throws IOException {
        try (Stream<Path> all = Files.walk(Files.createDirectories(rgame))) {
            for (Path origins :
                    all.filter(file -> file.endsWith("_remote.repositories")).toList()) {
                assertThat(Files.readAllLines(origins))
                        .as("%s", origins)
                        .allMatch(line -> line.startsWith("#") || line.contains(">deployed"));
            }
        }
    }
}
