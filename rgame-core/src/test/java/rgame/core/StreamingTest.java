package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamingTest extends StageTest {
    private static final AssetManifest ALL =
            AssetManifest.builder().add(Note.class, "level/*").build();

    @Test
    void anAssetPassesThroughTheFourStatuses() {
        AssetManager assets = stage.file("a.note", "gate g; upload; upload").open();
        Handle<Note> handle = assets.handle(Note.class, "a.note");
        assertThat(handle.status()).isEqualTo(Status.UNLOADED);
        assertThat(assets.request(Note.class, "a.note")).isSameAs(handle);
        assertThat(handle.status()).isEqualTo(Status.LOADING);
        assertThat(handle.orPlaceholder().text()).isEqualTo("?");

        stage.openGate("g");
        Stage.until(() -> handle.status() == Status.LOADED);
        assertThat(assets.update(Duration.ZERO)).isFalse();
        assertThat(handle.status()).isEqualTo(Status.LOADED);
        assertThat(assets.update(Duration.ZERO)).isTrue();
        assertThat(handle.status()).isEqualTo(Status.READY);
        assertThat(handle.get().uploadedOn).isSameAs(Thread.currentThread());
    }

    @Test
    void loadsRunByPriorityThenFirstComeAndCanBeHurried() {
        List.of("low", "first", "second", "high", "hurried").forEach(name -> stage.file(name, ""));
        AssetManager assets = stage.file("busy", "gate g").open(builder -> builder.workers(1));
        assets.request(Note.class, "busy");
        stage.awaitArrival("g");
        assets.request(Note.class, "low", Priority.LOW);
        assets.request(Note.class, "first");
        assets.request(Note.class, "second");
        assets.request(Note.class, "high", Priority.HIGH);
        assets.request(Note.class, "hurried", Priority.LOW);
        assets.request(Note.class, "hurried", Priority.HIGH);
        stage.openGate("g");
        stage.settle();
        assertThat(stage.loadOrder()).containsExactly("busy", "high", "hurried", "first", "second", "low");
    }

    @Test
    void aBlockingCallDoesItsOwnWorkAndOnlyItsOwnUploads() {
        AssetManager assets = stage.file("other", "upload")
                .file("busy", "gate g")
                .file("a", "request b; upload")
                .file("b", "upload")
                .open(builder -> builder.workers(1));
        Handle<Note> other = assets.request(Note.class, "other");
        assets.request(Note.class, "busy");
        stage.awaitArrival("g");

        assertThat(assets.get(Note.class, "a").status()).isEqualTo(Status.READY);
        assertThat(other.status()).isEqualTo(Status.LOADED);
    }

    @Test
    void aLargeUploadStartsAFrameOfItsOwnUnlessTheBudgetIsAmple() {
        List<String> paths = List.of("a", "b", "c", "d");
        paths.forEach(path -> stage.file(path, "weight 8000000; upload"));
        AssetManager assets = stage.open();
        List<Handle<Note>> notes =
                paths.stream().map(path -> assets.request(Note.class, path)).toList();
        Stage.until(() -> notes.stream().allMatch(note -> note.status() == Status.LOADED));

        assets.update(Duration.ofMillis(2));
        assertThat(notes).filteredOn(note -> note.status() == Status.READY).hasSize(1);
        assertThat(assets.update(Stage.FRAME)).isTrue();
    }

    @Test
    void anotherThreadNeverWaitsForTheMainThread() throws Exception {
        AssetManager assets =
                stage.file("a", "get b").file("b", "say b; upload").open();
        assertThat(Stage.inBackground(() -> assets.get(Note.class, "a").get().text())
                        .get())
                .isEqualTo("(b)");
        assertThat(assets.handle(Note.class, "a").status()).isEqualTo(Status.LOADED);
        assertThatThrownBy(Stage.inBackground(() -> assets.update(Duration.ZERO))::get)
                .hasCauseInstanceOf(IllegalStateException.class);
    }

    @Test
    void preloadDecodesInParallel() throws Exception {
        AssetManager assets = stage.file("level/a.note", "gate a")
                .file("level/b.note", "gate b")
                .open();
        FutureTask<Object> opener = Stage.inBackground(() -> {
            stage.awaitArrival("a");
            stage.awaitArrival("b");
            stage.openGate("a");
            stage.openGate("b");
            return null;
        });
        assets.preload(ALL);
        opener.get();
        assertThat(assets.size()).isEqualTo(2);
    }

    @Test
    void preloadLoadsWhatItCanThenListsEveryFailure() {
        AssetManager assets = stage.file("level/a.note", "nonsense")
                .file("level/b.note", "upload")
                .file("level/c.note", "get gone")
                .file("level/readme.txt", "no note")
                .open();
        assertThatThrownBy(() -> assets.preload(ALL))
                .hasMessageContainingAll("2 of 3", "level/a.note:1:1", "level/c.note");
        assertThat(assets.snapshot()).extracting(info -> info.key().path()).containsExactly("level/b.note");
    }

    @Test
    void preloadListsFailuresInTheManifestsOrder() {
        AssetManifest.Builder manifest = AssetManifest.builder();
        List<String> paths = List.of("1.note", "2.note", "3.note", "4.note", "1.text", "2.text", "1.bytes");
        paths.forEach(path -> manifest.add(path.substring(2), path));
        AssetManager assets = stage.open();

        assertThatThrownBy(() -> assets.preload(manifest.build()))
                .message()
                .contains("7 of 7")
                .containsSubsequence(paths);
    }

    @Test
    void anUnknownTypeIsRefusedBeforeAnythingLoads() {
        AssetManager assets = stage.file("a.note", "").open();
        AssetManifest manifest =
                AssetManifest.builder().add("note", "a.note").add("nite", "b").build();
        assertThatThrownBy(() -> assets.request(manifest)).hasMessageContaining("Did you mean note?");
        assertThat(assets.snapshot()).isEmpty();
    }

    @Test
    void progressMovesWithPartsAndEndsAtOneDespiteAFailure() {
        AssetManager assets = stage.file("level/bad.note", "nonsense")
                .file("level/map.note", "request ../one; request ../two")
                .file("one", "gate one")
                .file("two", "gate two")
                .open(builder -> builder.workers(3));
        LoadProgress progress = assets.request(ALL);
        Stage.until(() -> progress.fraction() > 0.5);
        double before = progress.fraction();
        stage.openGate("one");
        Stage.until(() -> progress.fraction() > before);
        assertThat(progress.fraction()).isLessThan(1);
        assertThat(progress.isDone()).isFalse();

        stage.openGate("two");
        progress.await();
        assertThat(progress.fraction()).isEqualTo(1);
        assertThat(progress.isDone()).isTrue();
        assertThat(progress.failures()).hasSize(1);
    }

    @Test
    void releasingAGroupInFlightDropsItsQueueAndFreesItsParts() {
        AssetManager assets = stage.file("level/a.note", "get ../part; gate g; request ../late")
                .file("part", "upload")
                .file("late", "")
                .file("level/b.note", "")
                .open(builder -> builder.workers(1));
        LoadProgress progress = assets.group("g").request(ALL);
        CompletableFuture<Note> ready =
                assets.handle(Note.class, "level/b.note").whenReady().toCompletableFuture();
        stage.awaitArrival("g");
        assets.release("g");
        assertThat(progress.isDone()).isTrue();

        stage.openGate("g");
        stage.updateUntil(() -> stage.made.stream().allMatch(note -> note.disposals.get() == 1));
        assertThat(stage.loadOrder()).containsExactly("level/a.note", "part");
        assertThat(assets.snapshot()).isEmpty();
        assertThatThrownBy(ready::join).isInstanceOf(CancellationException.class);
    }

    @Test
    void cancellingKeepsWhatIsReadyAndWhatWasAskedForAgain() {
        AssetManager assets = stage.file("level/a.note", "")
                .file("level/b.note", "gate g")
                .file("level/c.note", "")
                .file("level/d.note", "")
                .open(builder -> builder.workers(1));
        LoadProgress progress = assets.request(ALL);
        assets.request(Note.class, "level/d.note");
        stage.awaitArrival("g");
        progress.cancel();
        assertThat(progress.fraction()).isEqualTo(1);
        stage.openGate("g");
        stage.settle();
        assertThat(stage.loaded()).containsExactly("level/a.note", "level/d.note");
    }

    @Test
    void callbacksRunOnlyInUpdateAndOneThatThrowsHarmsNoOther() {
        AssetManager assets = stage.file("a", "say a").open();
        Handle<Note> handle = assets.get(Note.class, "a");
        List<String> heard = new ArrayList<>();
        CompletableFuture<Void> throwing = handle.whenReady()
                .thenAccept(note -> {
                    throw new IllegalStateException();
                })
                .toCompletableFuture();
        handle.whenReady().thenAccept(note -> heard.add(note.text()));
        assets.request(Note.class, "gone")
                .whenReady()
                .whenComplete((note, error) -> heard.add(error.getClass().getSimpleName()));
        assertThat(heard).isEmpty();
        stage.settle();
        assertThat(heard).containsExactly("a", "AssetNotFoundException");
        assertThat(throwing).isCompletedExceptionally();
    }

    @Test
    void aFailedRequestIsLoggedOnceAndNotRetriedByItsHandle() {
        AssetManager assets = stage.file("a", "nonsense").open();
        Handle<Note> handle = assets.request(Note.class, "a");
        Stage.until(() -> !log.isEmpty());
        assertThat(handle.orPlaceholder().text()).isEqualTo("?");
        assertThatThrownBy(handle::get).isSameAs(handle.error().orElseThrow());
        assets.request(Note.class, "a");
        stage.settle();
        assets.close();
        assertThat(stage.loadOrder()).containsExactly("a", "(placeholder)", "a");
        assertThat(log).hasSize(1);
    }

    @Test
    void decodedDataThatWaitsIsBoundedButBlockingCallsGetThrough() {
        for (int i = 0; i < 20; i++) {
            stage.file("level/" + i + ".note", "upload; weight " + (32 << 20));
        }
        AssetManager assets = stage.file("urgent", "upload").open(builder -> builder.workers(1));
        LoadProgress progress = assets.request(ALL);
        Stage.until(() -> assets.size() == 2);
        assets.get(Note.class, "urgent");
        assertThat(stage.made).hasSize(3);
        stage.updateUntil(progress::isDone);
        assertThat(assets.size()).isEqualTo(21);
    }

    @Test
    void flightRecorderSeesLoadsUploadsAndReloads(@TempDir Path folder) throws IOException {
        AssetManager assets = stage.file("a.note", "upload").open();
        try (Recording recording = new Recording()) {
            recording.start();
            assets.get(Note.class, "a.note");
            assets.reload(Note.class, "a.note");
            recording.dump(folder.resolve("events.jfr"));
        }
        assertThat(RecordingFile.readAllEvents(folder.resolve("events.jfr")))
                .filteredOn(event -> event.getEventType().getName().startsWith("rgame."))
                .extracting(event -> event.getEventType().getName() + " " + event.getString("path"))
                .containsOnly("rgame.Load a.note", "rgame.Upload a.note", "rgame.Reload a.note");
    }
}
