package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Sources whose files must first be fetched. */
class RemoteFilesTest extends StageTest {
    private final CountingSource source = new CountingSource(Map.of("far", "say far".getBytes(UTF_8)));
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
        Stage.until(() -> source.fetched.contains("far"));
        assets.release("level");
        stage.updateUntil(download::isDone);
        assertThat(download).isCancelled();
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
