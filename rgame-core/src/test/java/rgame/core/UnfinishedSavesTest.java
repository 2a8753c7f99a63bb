package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Saves that a watcher reports before the other program has finished. */
class UnfinishedSavesTest extends StageTest {
    private final Map<String, byte[]> files = new ConcurrentHashMap<>(Map.of("a", bytes("say old"), "b", bytes("")));
    private final CountingSource source = new CountingSource(files);
    private AssetManager assets;
    private Handle<Note> note;

    @BeforeEach
    void watch() {
        assets = stage.open(builder -> builder.mount(source).watch(true));
        note = assets.get(Note.class, "a");
    }

    @Test
    void aSaveThatIsMendedAtOnceIsNotLoggedWhileABrokenOneIsAndSoIsItsEnd() {
        Handle<Note> broken = assets.get(Note.class, "b");
        save("a", "sa");
        stage.updateUntil(() -> note.error().isPresent());
        save("a", "say new");
        stage.updateUntil(() -> note.error().isEmpty());
        save("b", "nonsense");
        stage.updateUntil(() -> !log.isEmpty());
        assertThat(log).singleElement().asString().startsWith("b:1:1");

        save("b", "say mended");
        stage.updateUntil(() -> log.size() == 2);
        assertThat(log.get(1)).isEqualTo("b is mended, and has loaded");
        assertThat(broken.get().text()).isEqualTo("mended");
    }

    @Test
    void aLockedFileIsTriedAgainWithNoFurtherNotice() {
        source.locked.add("a");
        save("a", "say new");
        stage.updateUntil(() -> note.error().isPresent());
        assertThat(note.get().text()).isEqualTo("old");
        source.locked.clear();
        stage.updateUntil(() -> note.error().isEmpty());
        assertThat(note.get().text()).isEqualTo("new");
    }

    @Test
    void aFileThatItsLoaderRefusesWithAPlainIoExceptionIsNotTriedAgain() {
        AtomicInteger runs = new AtomicInteger();
        assets.addLoader(Integer.class, "number", context -> {
            runs.incrementAndGet();
            throw new IOException(context.text() + " is no number");
        });
        assets.request(Integer.class, "b");
        stage.updateUntil(() -> !log.isEmpty());
        // A second try of it would be due before that of the locked file.
        aLockedFileIsTriedAgainWithNoFurtherNotice();
        stage.settle();
        assertThat(runs).hasValue(1);
    }

    private void save(String path, String script) {
        files.put(path, bytes(script));
        source.saves.accept(Set.of(path));
    }

    private static byte[] bytes(String script) {
        return script.getBytes(UTF_8);
    }
}
