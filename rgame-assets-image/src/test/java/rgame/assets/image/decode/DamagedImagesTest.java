package rgame.assets.image.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.assets.image.Image;
import rgame.assets.image.TestImages;

class DamagedImagesTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path folder;

    @Test
    void noDamageCrashesOrHangsTheJvm() throws IOException, InterruptedException {
        String count = System.getProperty("rgame.damaged", "4000");

        assertThat(fork(CLASS_PATH, DamagedImages.class, count, "1")).contains("survived " + count);
    }

    @Test
    void withoutNativesPngLoadsAndJpegNamesTheArtifact() throws IOException, InterruptedException {
        String withoutNatives = Arrays.stream(CLASS_PATH.split(File.pathSeparator))
                .filter(jar -> !jar.contains("-natives-"))
                .collect(Collectors.joining(File.pathSeparator));

        assertThat(fork(withoutNatives, LoadPngThenJpeg.class)).contains("loaded 300 wide", "org.lwjgl:lwjgl-stb");
    }

    @Test
    void uploadMemoryIsFreedWithoutTheCollector() throws IOException, InterruptedException {
        assertThat(fork(CLASS_PATH, StreamedImages.class)).contains("60 uploaded, 0 MiB held", "\n0 MiB left");
    }

    static final class LoadPngThenJpeg {
        public static void main(String[] arguments) {
            Image png = TestImages.load(TestImages.numbered(300, 300));
            System.out.println("loaded " + png.width() + " wide");
            TestImages.load(Samples.read("baseline.jpg"));
        }
    }

    private String fork(String classPath, Class<?> main, String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path log = folder.resolve("log");
        ProcessBuilder command =
                new ProcessBuilder(java, "-Xmx256m", "-XX:+DisableExplicitGC", "-cp", classPath, main.getName());
        command.command().addAll(Arrays.asList(arguments));
        Process process = command.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process.waitFor(10, TimeUnit.MINUTES);
        process.destroyForcibly().waitFor();
        return Files.readString(log, ISO_8859_1);
    }
}
