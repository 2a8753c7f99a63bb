package rgame.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StampTest {
    private static final String OUTPUT = "classes/assets.json";

    @TempDir
    Path work;

    @BeforeEach
    void runOnce() throws IOException {
        write("media/maps/a.tmx", "map", 1);
        write("classes/Loader.class", "code", 1);
        Stamp stamp = stamp("--strict");
        write(OUTPUT, "list", 1);
        stamp.save("warning: héros\n");
    }

    @Test
    void itHoldsWhileNothingChangesAndKeepsTheReport() throws IOException {
        assertThat(stamp("--strict").reportIfCurrent()).contains("warning: héros\n");
    }

    @Test
    void itHoldsWhenTheSameCodeIsCompiledAgain() throws IOException {
        write("classes/Loader.class", "code", 2);
        assertThat(stamp("--strict").reportIfCurrent()).isPresent();
    }

    @Test
    void itHoldsWhenTheFolderOfAnInputIsMade() throws IOException {
        Files.createDirectory(work.resolve("absent"));
        assertThat(stamp("--strict").reportIfCurrent()).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"media/maps/a.tmx", "media/new.png", "classes/Loader.class", "absent/a.png", OUTPUT})
    void itEndsWhenAFileIsWrittenEvenWithAnOlderTime(String path) throws IOException {
        write(path, "new", 0);
        assertThat(stamp("--strict").reportIfCurrent()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"media/maps/a.tmx", "classes/Loader.class", OUTPUT})
    void itEndsWhenAFileIsRenamed(String path) throws IOException {
        Files.move(work.resolve(path), work.resolve(path + "2"));
        assertThat(stamp("--strict").reportIfCurrent()).isEmpty();
    }

    @Test
    void itEndsWithOtherOptions() throws IOException {
        assertThat(stamp("--follow-links").reportIfCurrent()).isEmpty();
    }

    private Stamp stamp(String option) throws IOException {
        List<Path> inputs = List.of(work.resolve("media"), work.resolve("classes"), work.resolve("absent"));
        Path output = work.resolve(OUTPUT);
        return new Stamp(
                work.resolve("state/stamp"), Fingerprint.of(List.of(option), inputs, Set.of(output)), List.of(output));
    }

    private void write(String path, String text, int day) throws IOException {
        Path file = work.resolve(path);
        Files.createDirectories(file.getParent());
        Files.setLastModifiedTime(Files.writeString(file, text), FileTime.fromMillis((10_000L + day) * 86_400_000));
    }
}
