package rgame.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** Types command lines into this system's shell, as a user does. */
class LauncherIT {
    @TempDir
    Path work;

    private Path media;

    @BeforeEach
    void makeMedia() throws Exception {
        media = Project.copy(Project.EXAMPLE.resolve("media"), work.resolve("media"));
    }

    private Run type(String line) throws Exception {
        String launcher =
                '"' + Run.script(Project.TARGET.resolve("rgame/bin"), "rgame").toString() + '"';
        Path script = Run.script(work, "typed");
        Files.writeString(script, launcher + line.substring("rgame".length()) + System.lineSeparator());
        return Run.of(work, Map.of(), OS.WINDOWS.isCurrentOs() ? List.of(script) : List.of("sh", script));
    }

    @Test
    void theExampleInTheHelpOfPackExcludesWhatItSays() throws Exception {
        Files.writeString(media.resolve("maps/layers.psd"), "not for players");
        String example = type("rgame pack --help")
                .cleanOutput()
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith("rgame pack --root media --exclude"))
                .findFirst()
                .orElseThrow();

        assertThat(type(example).exitCode()).isZero();
        try (FileSystem pack = FileSystems.newFileSystem(work.resolve("game.rpak"))) {
            assertThat(pack.getPath("maps/island.tmx")).exists();
            assertThat(pack.getPath("maps/layers.psd")).doesNotExist();
        }
    }

    @Test
    @EnabledOnOs(value = OS.WINDOWS, disabledReason = "other systems replace an open file")
    void packingOverAPackThatAGameHasMountedSaysSoAndLosesNothing() throws Exception {
        String pack = "rgame pack --root media -o game.rpak";
        assertThat(type(pack).exitCode()).isZero();
        Files.writeString(media.resolve("new.txt"), "new");
        try (AssetManager game = AssetManager.builder()
                .mount(Source.archive(work.resolve("game.rpak")))
                .build()) {
            Run refused = type(pack);
            assertThat(refused.exitCode()).isEqualTo(1);
            assertThat(refused.err()).contains("game.rpak", "another program").doesNotContain("rgame-part");
            assertThat(game.exists("maps/island.tmx")).isTrue();
        }
        assertThat(work).isDirectoryNotContaining("glob:**.rgame-part");
        assertThat(type(pack).exitCode()).isZero();
    }
}
