package rgame.assets.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.core.AssetException;
import rgame.core.AssetManager;

class DamagedFilesTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path folder;

    @Test
    void noDamageCrashesOrHangsTheJvm() throws Exception {
        String count = System.getProperty("rgame.damaged", "4000");

        assertThat(fork(CLASS_PATH, DamagedFiles.class, count, "1")).contains("survived " + count);
    }

    @Test
    void onlyBasisZstandardAndMeshoptNeedNativesAndSayWhich() throws Exception {
        for (Map.Entry<String, byte[]> file : DamagedFiles.SAMPLES.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        String withoutNatives = Stream.of(CLASS_PATH.split(File.pathSeparator))
                .filter(jar -> !jar.contains("-natives-"))
                .collect(Collectors.joining(File.pathSeparator));

        String output = fork(
                withoutNatives, LoadEach.class, DamagedFiles.SAMPLES.keySet().toArray(String[]::new));

        assertThat(output.lines().filter(line -> line.startsWith("refused ")))
                .containsExactly(
                        "refused ETC1S.ktx2", "refused UASTC.ktx2", "refused ZSTANDARD.ktx2", "refused packed.glb");
        assertThat(output).contains("org.lwjgl:lwjgl-ktx", "org.lwjgl:lwjgl-meshoptimizer");
    }

    static final class LoadEach {
        public static void main(String[] paths) {
            try (AssetManager assets = AssetManager.open(Path.of("."))) {
                for (String path : paths) {
                    try {
                        assets.get(Samples.typeOf(path), path);
                    } catch (AssetException e) {
                        System.out.println("refused " + path + "\n" + e.suggestion());
                    }
                }
            }
        }
    }

    private String fork(String classPath, Class<?> main, String... arguments) throws Exception {
        Path log = folder.resolve("log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command =
                new ProcessBuilder(java, "-Xmx256m", "-XX:TieredStopAtLevel=1", "-cp", classPath, main.getName());
        command.command().addAll(List.of(arguments));
        Process process = command.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process.waitFor(10, TimeUnit.MINUTES);
        process.destroyForcibly().waitFor();
        return Files.readString(log, ISO_8859_1);
    }
}
