package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.source.Source;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

/** What calls may cost, in memory and in calls to a source. */
class CostsTest extends StageTest {
    private static final int HEAVY_MIB = 16;
    private static final int WORKERS = 3;
    private static final AssetManifest ALL =
            AssetManifest.builder().add(Note.class, "level/*").build();

    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final CountingSource source = new CountingSource(files);

    @ParameterizedTest
    @ValueSource(strings = {"preload", "preload elsewhere", "mod", "parts", "values of parts"})
    void decodedDataThatWaitsIsBoundedOnEveryPath(String path) throws Exception {
        AtomicInteger waiting = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        List<String> names =
                IntStream.range(0, 60).mapToObj(number -> "heavy/" + number).toList();
        names.forEach(name -> files.put(name, new byte[0]));
        stage.file("whole", "");
        AssetManager assets = stage.open(builder -> builder.workers(WORKERS)
                .mount(source)
                .addLoader(Integer.class, "heavy", context -> {
                    most.accumulateAndGet(waiting.incrementAndGet(), Math::max);
                    context.weight((long) HEAVY_MIB << 20);
                    IntStream.range(0, 200).forEach(step -> context.onMainThread(Thread::yield));
                    context.onMainThread(waiting::decrementAndGet);
                    return 1;
                })
                .addLoader(Long.class, "whole", context -> {
                    names.forEach(
                            path.equals("parts")
                                    ? name -> context.request(Integer.class, name)
                                    : name -> context.get(Integer.class, name));
                    return 1L;
                }));
        AssetManifest heavy = AssetManifest.builder().add("heavy", "heavy/*").build();

        switch (path) {
            case "preload" -> assets.preload(heavy);
            case "preload elsewhere" ->
                stage.updateUntil(Stage.inBackground(Executors.callable(() -> assets.preload(heavy)))::isDone);
            case "mod" -> {
                assets.preload(heavy);
                assets.mount(Source.memory(files));
            }
            default -> assets.get(Long.class, "whole");
        }
        stage.settle();

        assertThat(assets.snapshot())
                .filteredOn(info -> info.type().equals("heavy"))
                .hasSize(60)
                .allMatch(info -> info.status() == Status.READY);
        assertThat(most.get()).isLessThanOrEqualTo(64 / HEAVY_MIB + WORKERS + 1);
    }

    @Test
    void theBlockedMainThreadFreesWhatFailedLoadsHaveDecoded() {
        stage.file("broken", "upload; nonsense").file("other", "").file("shown", "upload");
        AssetManager assets = stage.open(builder -> builder.workers(1));
        Lease<Note> lease = assets.acquire(Note.class, "shown");
        Note shown = lease.handle().get();
        CompletableFuture.runAsync(lease::close).join();
        assets.request(Note.class, "broken");
        Handle<Note> afterIt = assets.request(Note.class, "other");
        Stage.until(() -> afterIt.status() == Status.READY);
        Note broken = List.copyOf(stage.made).get(1);
        assertThat(broken.disposals).hasValue(0);

        stage.file("next", "");
        assets.get(Note.class, "next");
        assertThat(broken.disposals).hasValue(1);
        assertThat(shown.disposals).as("what a frame may be drawing").hasValue(0);
    }

    @Test
    void aPreloadElsewhereEndsThoughTheMainThreadOnlyWaitsForIt() throws Exception {
        IntStream.range(0, 12)
                .forEach(number -> stage.file("level/" + number + ".note", "upload; weight " + (32 << 20)));
        AssetManager assets = stage.open();
        Stage.inBackground(Executors.callable(() -> assets.preload(ALL))).get();
        assertThat(assets.size()).isEqualTo(12);
    }

    @Test
    void requestingAManifestAsksNoSourceOnTheCallersThread() {
        IntStream.range(0, 20).forEach(number -> files.put("level/" + number + ".note", new byte[0]));
        AssetManager assets = stage.open(builder -> builder.mount(source));
        LoadProgress progress = assets.group("level").request(ALL);
        stage.updateUntil(progress::isDone);
        assertThat(assets.size()).isEqualTo(20);
        assertThat(source.callers).isNotEmpty().doesNotContain(Thread.currentThread());
    }

    @Test
    void aManifestThatIsReleasedBeforeItsLookupLoadsNothing() {
        AssetManager assets =
                stage.file("busy", "gate g").file("level/a.note", "").open(builder -> builder.workers(1));
        assets.request(Note.class, "busy");
        stage.awaitArrival("g");
        LoadProgress progress = assets.group("level").request(ALL);
        assertThat(progress.isDone()).isFalse();
        assets.release("level");
        assertThat(progress.isDone()).isTrue();
        stage.openGate("g");
        stage.settle();
        assertThat(stage.loadOrder()).containsExactly("busy");
    }

    @Test
    void aReleaseBeforeALookupCancelsOnlyWhatTheManifestDoesNotShare() {
        AssetManager assets =
                stage.file("level/a.note", "gate g").file("old", "").open(builder -> builder.workers(1));
        Handle<Note> shared = assets.group("last").request(Note.class, "level/a.note");
        CompletableFuture<Note> whenReady = shared.whenReady().toCompletableFuture();
        stage.awaitArrival("g");
        assets.group("last").request(Note.class, "old");
        assets.group("next").request(ALL);
        assets.release("last");
        stage.openGate("g");
        stage.settle();
        assertThat(whenReady).isCompleted();
        assertThat(stage.loadOrder()).containsExactly("level/a.note");
    }

    @Test
    void aGlobThatIsRefusedHoldsUpNoOtherLine() {
        AssetManager assets = stage.file("level/a.note", "").open();
        LoadProgress progress = assets.request(
                AssetManifest.builder().add("note", "../*.note").addAll(ALL).build());
        progress.await();
        assertThat(progress.failures()).singleElement().asString().contains("outside");
        assertThat(stage.loaded()).containsExactly("level/a.note");
    }

    @Test
    void manyGlobsListEachFolderOnceAndMatchAsOneDoes() {
        AssetManifest.Builder manifest = AssetManifest.builder();
        List<String> expected = new ArrayList<>();
        for (int number = 0; number < 40; number++) {
            files.put("art/" + number % 4 + "/Hero" + number + "_run.note", new byte[0]);
            files.put("art/" + number % 4 + "/hero" + number + "_walk.note", new byte[0]);
            manifest.add(
                    "note",
                    List.of("art/**/hero%d_r*", "art/*/*O%d_RUN.note", "**/?ero%d_?u?.*")
                            .get(number % 3)
                            .formatted(number));
            expected.add("art/" + number % 4 + "/Hero" + number + "_run.note");
        }
        AssetManager assets = stage.open(builder -> builder.mount(source));
        assertThat(assets.tools().keysOf(manifest.build()))
                .extracting(AssetKey::path)
                .isEqualTo(expected);
        assertThat(source.listed).doesNotHaveDuplicates();
    }

    @Test
    void aMissListsOnlyAFewFoldersForItsSuggestion() {
        IntStream.range(0, 300).forEach(number -> files.put("zone" + number + "/tree.note", new byte[0]));
        files.put("sprites/hero.note", new byte[0]);
        AssetManager assets = stage.open(builder -> builder.mount(source));
        assertThatThrownBy(() -> assets.get(Note.class, "sprite/hero.note"))
                .hasMessageContaining("Did you mean sprites/hero.note?");
        assertThat(source.listed).hasSizeLessThan(12);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 1 << 20})
    void aFileOfUnknownSizeIsOpenedOnce(int size) {
        files.put("a.num", "1".repeat(size).getBytes(UTF_8));
        AssetManager assets = stage.open(builder -> builder.mount(source).addLoader(new Lengths()));
        assertThat(assets.get(Integer.class, "a.num").get()).isEqualTo(size);
        assertThat(source.opened).containsExactly("a.num");
    }

    @Test
    void aMissThatNobodyOwnsIsKeptOnlyByItsHandle() {
        AssetManager assets = stage.open();
        Handle<Note> kept = assets.handle(Note.class, "kept");
        assertThatThrownBy(kept::get).isInstanceOf(AssetNotFoundException.class);
        WeakReference<Handle<Note>> dropped = new WeakReference<>(assets.handle(Note.class, "dropped"));
        assertThatThrownBy(() -> assets.handle(Note.class, "dropped").get()).isInstanceOf(AssetNotFoundException.class);

        Stage.until(() -> {
            System.gc();
            return dropped.refersTo(null) && assets.snapshot().size() == 1;
        });
        assertThat(kept.error()).isPresent();
        assets.mount(Source.memory(Map.of("kept", "say here".getBytes(UTF_8))));
        assertThat(kept.get().text()).isEqualTo("here");
    }

    /** It has a baker, so the manager must look at the file's first bytes. */
    private static final class Lengths implements AssetLoader<Integer>, Baker<Integer> {
        @Override
        public Class<Integer> type() {
            return Integer.class;
        }

        @Override
        public String name() {
            return "length";
        }

        @Override
        public List<String> extensions() {
            return List.of("num");
        }

        @Override
        public Integer load(LoadContext context) throws IOException {
            return context.bytes().length;
        }

        @Override
        public Integer load(ByteBuffer baked, int version, LoadContext context) {
            return baked.remaining();
        }

        @Override
        public Optional<Baker<Integer>> baker() {
            return Optional.of(this);
        }

        @Override
        public String format() {
            return "length";
        }

        @Override
        public int version() {
            return 1;
        }

        @Override
        public Optional<byte[]> bake(AssetFile file) {
            return Optional.empty();
        }
    }
}
