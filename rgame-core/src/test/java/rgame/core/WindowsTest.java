package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.WINDOWS, disabledReason = "these are Windows' rules for paths and open files")
class WindowsTest extends StageTest {
    @TempDir
    Path folder;

    @Test
    void anAbsolutePathInAnotherLetterCaseIsInsideItsMount() throws IOException {
        Path game = folder.resolve("Game");
        String shouted = Disk.write(game, "a.note", "say a").toString().toUpperCase(Locale.ROOT);
        String whispered = shouted.toLowerCase(Locale.ROOT);
        Disk.write(game, "map.note", "get " + whispered + "; get " + shouted);
        AssetManager assets = stage.open(builder -> builder.root(game));

        Handle<Note> note = assets.get(Note.class, "a.note");
        assertThat(assets.get(Note.class, "map.note").get().inputs).containsExactly(note.get(), note.get());
        assertThat(assets.get(Note.class, whispered)).isSameAs(note);
    }

    @Test
    void aSaveShowsOnceItsWriterLetsGoThoughNothingChangesThen() throws Exception {
        Path file = Disk.write(folder, "a.note", "say old");
        Handle<Note> note =
                stage.open(builder -> builder.root(folder).watch(true)).get(Note.class, "a.note");
        // The compiler warns of any use of this class by name.
        OpenOption locked = (OpenOption) Class.forName("com.sun.nio.file.ExtendedOpenOption")
                .getField("NOSHARE_READ")
                .get(null);

        try (OutputStream editor = Files.newOutputStream(file, WRITE, TRUNCATE_EXISTING, locked)) {
            editor.write("say newer".getBytes(UTF_8));
            stage.updateUntil(() -> note.error().isPresent());
        }
        stage.updateUntil(() -> note.get().words.equals("newer"));
        assertThat(note.error()).isEmpty();
    }
}
