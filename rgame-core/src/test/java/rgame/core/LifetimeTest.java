package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifetimeTest extends StageTest {
    @Test
    void aPartStaysWhileEitherGroupHoldsItsParent() {
        AssetManager assets = stage.file("sheet.note", "request image.note")
                .file("image.note", "upload")
                .open();
        Note image = assets.group("a")
                .get(Note.class, "sheet.note")
                .get()
                .handles
                .get(0)
                .get();
        assets.group("b").get(Note.class, "sheet.note");

        assets.release("a");
        assertThat(assets.size()).isEqualTo(2);
        assertThat(image.disposals).hasValue(0);

        assets.release("b");
        assertThat(assets.size()).isZero();
        assertThat(image.disposals).hasValue(1);
    }

    @Test
    void aReleasedGroupServesAgainThroughTheSameHandle() {
        AssetManager assets = stage.file("a.note", "say a").open();
        AssetGroup group = assets.group("level");
        Handle<Note> first = group.get(Note.class, "a.note");
        group.close();
        assertThat(first.status()).isEqualTo(Status.UNLOADED);

        assertThat(group.get(Note.class, "a.note")).isSameAs(first);
        assertThat(first.version()).isEqualTo(2);
        assertThat(assets.snapshot().get(0).owners()).containsExactly("level");
    }

    @Test
    void onlyClearReleasesThePermanentGroupAndLeasesSurviveIt() {
        AssetManager assets =
                stage.file("a.note", "").file("b.note", "").file("c.note", "").open();
        assets.get(Note.class, "a.note");
        assets.handle(Note.class, "b.note").get();
        assets.acquire(Note.class, "c.note").get();

        assertThatThrownBy(() -> assets.release(AssetGroup.PERMANENT))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("clear()");
        assets.clear();
        assertThat(stage.loaded()).containsExactly("c.note");
    }

    @Test
    void leasesAreCountedAndClosingOneTwiceCountsOnce() {
        AssetManager assets = stage.file("a.note", "").open();
        Lease<Note> one = assets.acquire(Note.class, "a.note");
        Lease<Note> two = assets.acquire(Note.class, "a.note");
        Note note = two.get();
        one.close();
        one.close();
        assertThat(note.disposals).hasValue(0);
        two.close();
        assertThat(note.disposals).hasValue(1);
    }

    @Test
    void anUncachedCopyIsPrivateButSharesItsParts() {
        AssetManager assets =
                stage.file("a.note", "get b.note").file("b.note", "").open();
        Note shared = assets.get(Note.class, "a.note").get();
        try (Lease<Note> copy = assets.loadUncached(Note.class, "a.note")) {
            assertThat(copy.handle().status()).isEqualTo(Status.READY);
            assertThat(copy.get()).isNotSameAs(shared);
            assertThat(copy.get().inputs).isEqualTo(shared.inputs);
        }
        assertThat(assets.size()).isEqualTo(2);
    }

    @Test
    void aFailedGetLeavesNothingAndTheRetryIsClean() {
        AssetManager assets = stage.file("a.note", "get b.note; request c.note")
                .file("b.note", "upload")
                .open();
        assertThatThrownBy(() -> assets.get(Note.class, "a.note")).isInstanceOf(AssetNotFoundException.class);
        assertThat(assets.snapshot()).isEmpty();
        assertThat(log).isEmpty();

        stage.file("c.note", "");
        assets.get(Note.class, "a.note");
        assertThat(assets.size()).isEqualTo(3);
    }

    @Test
    void aFailedGetLeavesAnEarlierRequestItsOwner() {
        AssetManager assets = stage.open();
        assets.request(Note.class, "a.note");
        assertThatThrownBy(() -> assets.get(Note.class, "a.note")).isInstanceOf(AssetNotFoundException.class);
        assertThat(assets.snapshot().get(0).owners()).containsExactly(AssetGroup.PERMANENT);
    }

    @Test
    void evictionDropsWhatWasBuiltFromTheAssetAndKeepsTheOwners() {
        AssetManager assets = stage.file("built.note", "get image.note")
                .file("holder.note", "request image.note")
                .file("image.note", "upload")
                .open();
        Handle<Note> built = assets.get(Note.class, "built.note");
        Handle<Note> holder = assets.get(Note.class, "holder.note");
        Note old = built.get().inputs.get(0);

        assets.evict(Note.class, "image.note");
        assertThat(stage.loaded()).containsExactly("holder.note");
        assertThat(old.disposals).hasValue(1);

        assertThat(old.successor.get())
                .isSameAs(built.get().inputs.get(0))
                .isSameAs(holder.get().handles.get(0).get());
        assertThat(assets.snapshot()).allMatch(info -> !info.owners().isEmpty());
    }

    @Test
    void evictAllTakesThePlaceholderToo() {
        AssetManager assets = stage.open();
        Handle<Note> missing = assets.request(Note.class, "missing.note");
        Note placeholder = missing.orPlaceholder();
        assertThat(missing.orPlaceholder()).isSameAs(placeholder);
        assets.evictAll(Note.class);
        assertThat(missing.orPlaceholder()).isNotSameAs(placeholder);
        assertThat(assets.size()).isZero();
    }

    @Test
    void aValueKeptPastItsReleaseSaysSo() {
        AssetManager assets = stage.file("a.note", "").open();
        Note kept = assets.group("level").get(Note.class, "a.note").get();
        assets.release("level");
        assertThatThrownBy(kept.successor::get)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("a.note");
    }

    @Test
    void theBudgetEvictsTheLeastRecentlyUsedButNothingOwnedOrJustUsed() {
        List.of("a", "b", "c", "owned").forEach(name -> stage.file(name + ".note", "weight 100"));
        AssetManager assets = stage.open(builder -> builder.memoryBudget(300));
        assets.get(Note.class, "owned");
        List.of("a", "b", "c", "a")
                .forEach(name -> assets.handle(Note.class, name).get());

        assets.update(Stage.FRAME);
        assertThat(assets.size()).isEqualTo(4);
        assets.update(Stage.FRAME);
        assertThat(stage.loaded()).containsExactly("a.note", "c.note", "owned.note");
    }

    @Test
    void whatWasUploadedIsDisposedOnTheMainThreadAndTheRestAtOnce() throws Exception {
        AssetManager assets =
                stage.file("texture.note", "upload").file("plain.note", "").open();
        Note texture = assets.group("g").get(Note.class, "texture.note").get();
        Note plain = assets.group("g").get(Note.class, "plain.note").get();
        Stage.inBackground(() -> {
                    assets.release("g");
                    return null;
                })
                .get();
        assertThat(plain.disposals).hasValue(1);
        assertThat(texture.disposals).hasValue(0);

        assets.update(Duration.ZERO);
        assertThat(texture.disposedOn).isSameAs(Thread.currentThread());
    }

    @Test
    void aDisposeActionThatThrowsHarmsNoOther() {
        AssetManager assets = stage.file("a.note", "bad-dispose").open();
        Note note = assets.get(Note.class, "a.note").get();
        assets.clear();
        assertThat(note.disposals).hasValue(1);
        assertThat(log).hasSize(1);
    }

    @Test
    void closingStopsTheThreadsAndRefusesFurtherUse(@TempDir Path folder) {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        AssetManager assets = stage.file("a.note", "upload")
                .open(builder -> builder.root(folder).watch(true));
        Handle<Note> handle = assets.acquire(Note.class, "a.note").handle();
        CompletableFuture<Note> ready = handle.whenReady().toCompletableFuture();
        assets.close();

        assertThat(ready).isCancelled();
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().startsWith("rgame"))
                .isSubsetOf(before);
        assertThatThrownBy(handle::get).hasMessageContaining("closed");
        assertThatThrownBy(() -> assets.get(Note.class, "a.note")).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aHitAllocatesNothing() {
        AssetManager assets = stage.file("a.note", "").open();
        AssetKey<Note> key = AssetKey.of(Note.class, "./A.note");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int round = 0; round < 2; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 10_000; i++) {
                assets.get(Note.class, "a.note").get();
                assets.get(key).get();
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isLessThan(10_000);
    }

    @Test
    void theBudgetSparesWhatItsLoaderSaysIsInUse() {
        AssetManager assets = stage.file("song.note", "keep ended").open(builder -> builder.memoryBudget(0));
        Handle<Note> song = assets.handle(Note.class, "song.note");
        song.get();
        for (int frame = 0; frame < 5; frame++) {
            assets.update(Duration.ZERO);
            assertThat(song.status()).isEqualTo(Status.READY);
        }
        stage.openGate("ended");
        assets.update(Duration.ZERO);
        assertThat(song.status()).isEqualTo(Status.UNLOADED);
    }

    @Test
    void aGroupIsForgottenOnlyOnceItIsEmpty() {
        AssetManager assets = stage.file("a.note", "").open();
        assets.group("full").get(Note.class, "a.note");
        assets.group("emptied").get(Note.class, "a.note");
        WeakReference<AssetGroup> emptied = new WeakReference<>(assets.group("emptied"));
        assets.release("emptied");

        Stage.until(() -> {
            System.gc();
            return emptied.refersTo(null);
        });
        assertThat(assets.size()).isOne();
        assets.release("full");
        assertThat(assets.size()).isZero();
    }

    @Test
    void aLoaderThatUnloadsItsOwnAssetStillEnds() {
        AssetManager assets = stage.file("a.note", "evict a.note; say a")
                .file("b.note", "clear; say b")
                .open();
        assertThat(assets.get(Note.class, "a.note").get().words).isEqualTo("a");
        assertThat(assets.get(Note.class, "b.note").get().words).isEqualTo("b");
    }
}
