package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a main class in a JVM with a small heap, where a crash fails one test and not the build. */
final class ForkedJvm {
    private ForkedJvm() {}

    /**
     * Returns all that it printed, after checking that it ended well.
     *
     * @param withoutJars a pattern for the names of jars to leave off its class path
     */
    static String run(Path folder, String withoutJars, Class<?> main, String argument)
            throws IOException, InterruptedException {
        return run(folder, List.of(), withoutJars, Map.of(), main, argument);
    }

    static String run(
            Path folder,
            List<Path> firstJars,
            String withoutJars,
            Map<String, String> environment,
            Class<?> main,
            String argument)
            throws IOException, InterruptedException {
        Stream<String> kept = Arrays.stream(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !new File(entry).getName().matches(withoutJars));
        String classPath = Stream.concat(firstJars.stream().map(Path::toString), kept)
                .collect(Collectors.joining(File.pathSeparator));
        Path log = folder.resolve("output.txt");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        // LWJGL would find natives that an earlier run has extracted.
                        "-Djava.io.tmpdir=" + folder,
                        "--enable-native-access=ALL-UNNAMED",
                        "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                        "-cp",
                        classPath,
                        main.getName(),
                        argument)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(30, TimeUnit.MINUTES)).as("it ends").isTrue();
        } finally {
            process.destroyForcibly();
        }
        String output = Files.readString(log);
        assertThat(process.exitValue()).as(output).isZero();
        return output;
    }
}
