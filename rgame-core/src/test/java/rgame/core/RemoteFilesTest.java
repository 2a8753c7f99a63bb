package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import rgame.core.source.KeptFile;
import rgame.core.spi.AssetFile;

/** Sources whose files must first be fetched. */
class RemoteFilesTest extends StageTest {
    private final Map<String, byte[]> files = new ConcurrentHashMap<>(Map.of("far", "say far".getBytes(UTF_8)));
    private final CountingSource source = new CountingSource(files);
    private final CompletableFuture<Void> download = new CompletableFuture<>();

    private AssetManager open() {
        source.remote.put("far", download);
        return stage.file("near", "")
                .file("whole", "get far")
                .open(builder -> builder.workers(1).mount(source));
    }

    @Test
    void aDownloadHoldsUpNoWorkerEvenWhereALoaderNeedsItsValue() {
        AssetManager assets = open();
        Handle<Note> whole = assets.request(Note.class, "whole");
        Handle<Note> near = assets.request(Note.class, "near");
        stage.updateUntil(() -> near.status() == Status.READY);
        assertThat(source.opened).isEmpty();

        download.complete(null);
        stage.settle();
        assertThat(whole.get().text()).isEqualTo("(far)");
    }

    @Test
    void aCancelledLoadEndsItsDownload() {
        AssetManager assets = open();
        assets.group("level").request(Note.class, "far");
        Stage.until(() -> source.fetched.containsKey("far"));
        assets.release("level");
        stage.updateUntil(download::isDone);
        assertThat(download).isCancelled();
    }

    @Test
    void theSourceHearsHowSoonAFileIsNeeded() throws Exception {
        AssetManager assets = open();
        assets.request(Note.class, "far", Priority.LOW);
        // The one worker has put "far" aside by the time that it has loaded another.
        Handle<Note> near = assets.request(Note.class, "near", Priority.LOW);
        stage.updateUntil(() -> near.status() == Status.READY);
        assertThat(source.fetched).containsEntry("far", Priority.LOW);

        FutureTask<Handle<Note>> blocked = Stage.inBackground(() -> assets.get(Note.class, "far"));
        Stage.until(() -> source.fetched.get("far") == Priority.HIGH);
        download.complete(null);
        assertThat(blocked.get().get().text()).isEqualTo("far");
    }

    @Test
    void aNewReleaseSwapsInWithoutWatching() {
        source.hasReleases = true;
        download.complete(null);
        Handle<Note> whole = open().get(Note.class, "whole");
        files.put("far", "say new".getBytes(UTF_8));
        source.saves.accept(Set.of("far"));
        stage.settle();
        assertThat(whole.get().text()).isEqualTo("(new)");
    }

    @Test
    void aStreamedFileIsWhatTheSourceHasKeptUntilItsAssetIsFreed() throws IOException {
        AtomicBoolean closed = new AtomicBoolean();
        source.kept.put("far", new KeptFile() {
            @Override
            public long size() {
                return 4;
            }

            @Override
            public InputStream open() {
                return new ByteArrayInputStream("kept".getBytes(UTF_8));
            }

            @Override
            public void close() {
                closed.set(true);
            }
        });
        download.complete(null);
        AssetManager assets = open();
        assets.addLoader(AssetFile.class, "stream", context -> context.file());
        assertThat(assets.get(AssetFile.class, "far").get().text()).isEqualTo("kept");
        assertThat(closed).isFalse();

        assets.clear();
        stage.settle();
        assertThat(closed).isTrue();
    }

    @Test
    void aFailedDownloadIsTheAssetsError() {
        AssetManager assets = open();
        Handle<Note> far = assets.request(Note.class, "far");
        download.completeExceptionally(new IOException("the host does not answer"));
        stage.settle();
        assertThat(far.error().orElseThrow()).hasMessage("far: the host does not answer");
    }
}
