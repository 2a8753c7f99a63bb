package rgame.app.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Level changes and hot reloads leave nothing behind. {@code -Drgame.rounds=1000} is the full run. */
class LongRunTest {
    private static final int ROUNDS = Integer.getInteger("rgame.rounds", 30);

    /** Bytes of growth that are noise. They do not grow with the rounds, and one round's assets take over 400 KiB. */
    private static final Map<String, Long> SLACK = Map.of("heap", 512L << 10, "direct", 1L << 20, "resident", 8L << 20);

    @Test
    void everyResourceStaysFlat(@TempDir Path folder) throws Exception {
        Path media = Files.createDirectory(folder.resolve("media"));
        new Game(media).close(); // Skips without OpenGL.
        Properties figures = runInItsOwnJvm(folder, media);

        Map<String, String> table = new TreeMap<>();
        for (String name : figures.stringPropertyNames()) {
            String what = name.substring(name.indexOf(' ') + 1);
            table.put(what, figures.getProperty("before " + what) + " -> " + figures.getProperty("after " + what));
        }
        System.out.println(ROUNDS + " rounds: " + table);
        assertThat(table).containsKeys("textures", "al-buffers", "heap", "threads");
        for (String what : table.keySet()) {
            assertThat(Long.parseLong(figures.getProperty("after " + what)))
                    .as(what)
                    .isLessThanOrEqualTo(
                            Long.parseLong(figures.getProperty("before " + what)) + SLACK.getOrDefault(what, 0L));
        }
    }

    /** A heap that is touched in advance, and one compiler, leave resident memory to tell of native leaks. */
    private static Properties runInItsOwnJvm(Path folder, Path media) throws Exception {
        Path log = folder.resolve("log.txt");
        Path result = folder.resolve("figures.properties");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xms32m",
                        "-Xmx32m",
                        "-XX:+AlwaysPreTouch",
                        "-XX:+UseSerialGC",
                        "-XX:MarkSweepDeadRatio=0",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LongRun.class.getName(),
                        media.toString(),
                        Integer.toString(ROUNDS),
                        result.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            int exitCode = process.waitFor();
            assertThat(exitCode).as(Files.readString(log)).isZero();
        } finally {
            process.destroyForcibly();
        }
        Properties figures = new Properties();
        try (Reader in = Files.newBufferedReader(result)) {
            figures.load(in);
        }
        return figures;
    }
}
