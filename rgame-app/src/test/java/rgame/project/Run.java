package rgame.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.condition.OS;

/** What came of a program, run on the tests' own JDK with no display. */
record Run(int exitCode, String out, String err) {
    private static final int MINUTES_TO_HANG = 10;

    static Run of(Path folder, Map<String, String> environment, List<?> command)
            throws IOException, InterruptedException {
        Path out = Files.createTempFile("rgame", ".out");
        Path err = Files.createTempFile("rgame", ".err");
        ProcessBuilder builder = new ProcessBuilder(
                        command.stream().map(Object::toString).toList())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        // A JVM announces these on its error stream.
        List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS").forEach(builder.environment()::remove);
        List.of("DISPLAY", "WAYLAND_DISPLAY").forEach(builder.environment()::remove);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // The launcher would write into the user's own cache, from a JVM that outlives the test.
        builder.environment().put("RGAME_CLASS_CACHE", "off");
        builder.environment().remove("JAVA_OPTS");
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(MINUTES_TO_HANG, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
            return new Run(process.exitValue(), read(out), read(err));
        } finally {
            process.destroyForcibly();
            // On Windows a program's files can stay open for a moment after it has ended.
            out.toFile().deleteOnExit();
            err.toFile().deleteOnExit();
        }
    }

    /** Returns a launcher script as this platform names it. */
    static Path script(Path folder, String name) {
        return folder.resolve(OS.WINDOWS.isCurrentOs() ? name + ".cmd" : name);
    }

    /** Returns the output of a run that succeeded without a warning. */
    String cleanOutput() {
        assertThat(exitCode).as("the exit code after%n%s%s", out, err).isZero();
        assertThat(err).isEmpty();
        return out;
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
