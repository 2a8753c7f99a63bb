package rgame.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JvmTest {
    @TempDir
    Path work;

    @ParameterizedTest
    @ValueSource(strings = {"a b #c \"d\" 'e' \\n\\", "@file", "%PATH% $HOME *", "héros"})
    void aValueArrivesAsItIs(String value) throws IOException {
        Jvm.Outcome outcome = run(new Arguments("check").option("--as", value));
        assertThat(Failure.inWords("check", outcome))
                .startsWith("the plugin's <configuration> is wrong:\n")
                .contains("--as " + value + ": write GLOB=CLASS")
                .doesNotContain("--help");
    }

    @Test
    void aFaultIsNamedAtItsFileAndLine() throws IOException {
        Files.writeString(Files.createDirectory(work.resolve("-media")).resolve("a.yaml"), "a: 1\na: 2\n");
        Jvm.Outcome outcome =
                run(new Arguments("check").option("--root", "-media").operands(List.of()));
        assertThat(Failure.inWords("check", outcome)).startsWith("rgame check failed:\na.yaml:2: ");
    }

    @Test
    void aRemedyIsGivenAsAPomHasIt() throws IOException {
        Files.writeString(Files.createDirectory(work.resolve("media")).resolve("a.yaml"), "a: 1\n");
        Arguments check = new Arguments("check").option("--root", "media");
        assertThat(Failure.inWords("check", run(check.option("--limit", "file-size=1"))))
                .contains("<limits><file-size>N</file-size></limits>");
        assertThat(Failure.inWords("check", run(check.option("--as", "*=game.Absent"))))
                .contains("there is no class game.Absent")
                .doesNotContain("--class-path");
    }

    private Jvm.Outcome run(Arguments arguments) throws IOException {
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList();
        return new Jvm(Path.of(System.getProperty("java.home"), "bin", "java"), List.of(), classPath)
                .run(arguments.words(), work, work.resolve("my scratch"));
    }
}
