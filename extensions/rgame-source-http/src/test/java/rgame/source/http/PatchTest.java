package rgame.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Bytes;
import rgame.core.Handle;
import rgame.core.source.Source;
import rgame.core.spi.AssetFile;

/** Fetching ahead, and new versions. */
class PatchTest extends SiteFixture {
    private static final AssetManifest LEVEL = AssetManifest.builder()
            .add("text", "HELLO.txt")
            .add("text", "small/*.txt")
            .add("text", "missing.txt")
            .build();

    private HttpSource source;
    private AssetManager assets;

    private void start() throws IOException {
        publish();
        source = builder().retries(0).build();
        assets = open(source);
    }

    private Update publishUpdate() throws IOException {
        publish();
        Update update = source.checkForUpdate().join().orElseThrow();
        server.requests.clear();
        return update;
    }

    private long bytesOf(String... paths) {
        return Arrays.stream(paths).mapToLong(path -> bundle(path).size()).sum();
    }

    @Test
    void aManifestIsCountedAndFetchedWithItsParts() throws IOException {
        text("unused.txt", "unused");
        parts.put("hello.txt", List.of("large.bin"));
        parts.put("large.bin", List.of("hello.txt"));
        start();
        long all = bytesOf("hello.txt", "small/a.txt", "large.bin");
        assertThat(source.bytesNeeded(assets, LEVEL)).isEqualTo(all);
        assertThat(server.requests).hasSize(1);

        server.next(locationOf("large.bin"), Server.stallingAfter(50_000));
        Download first = source.download(assets, LEVEL);
        long rest = bytesOf("large.bin") - 50_000;
        until(() -> first.receivedBytes() == all - rest && cached(".content").size() == 2);
        assertThat(first.totalBytes()).isEqualTo(all);
        assertThat(first.fraction()).isEqualTo((double) (all - rest) / all);
        first.cancel();
        assertThatIOException().isThrownBy(first::await).withMessageContaining("cancelled");
        assertThat(source.bytesNeeded(assets, LEVEL)).isEqualTo(rest);

        Download second = source.download(assets, LEVEL);
        second.await();
        assertThat(List.of(second.totalBytes(), second.receivedBytes())).containsOnly(rest);
        assertThat(second.fraction()).isOne();
        assertThat(source.bytesNeeded(assets, LEVEL)).isZero();
        assertThat(assets.size()).isZero();
        assertThat(server.requestsFor(locationOf("unused.txt"))).isEmpty();
    }

    @Test
    void whatCannotFitIsNotFetchedAhead() {
        source = builder().cacheLimit(1000).build();
        Download download = source.download(
                open(source), AssetManifest.builder().add(Bytes.class, "**/*").build());
        assertThat(download.failure().orElseThrow()).hasMessageContaining("cacheLimit");
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void theSameFilesAreNoUpdate() throws IOException {
        start();
        publish();
        assertThat(source.checkForUpdate().join()).isEmpty();
    }

    @Test
    void aNewVersionSwapsInWholeAndOnlyWhatChanged() throws IOException {
        text("gone.txt", "gone");
        text("unused.txt", "unused");
        start();
        Handle<String> hello = assets.get(String.class, "hello.txt");
        Handle<String> a = assets.get(String.class, "small/a.txt");
        Handle<String> b = assets.get(String.class, "small/b.txt");
        Handle<String> gone = assets.get(String.class, "gone.txt");
        String sameB = b.get();
        assets.get(Bytes.class, "large.bin");

        text("hello.txt", "hello 2");
        text("small/a.txt", "a 2");
        text("unused.txt", "unused 2");
        text("part.txt", "part");
        parts.put("hello.txt", List.of("part.txt"));
        files.remove("gone.txt");
        Update update = publishUpdate();
        assertThat(update.changedPaths())
                .containsExactly("gone.txt", "hello.txt", "part.txt", "small/a.txt", "unused.txt");
        assertThat(update.bytesNeeded()).isEqualTo(bytesOf("hello.txt", "small/a.txt", "part.txt"));
        update.download().await();
        assertThat(assets.update(Duration.ofSeconds(1))).isTrue();
        assertThat(assets.exists("part.txt")).isFalse();

        update.install().await();
        assertThat(hello.get()).isEqualTo("hello");
        updateUntil(assets, () -> {
            assertThat(hello.get().endsWith("2")).isEqualTo(a.get().endsWith("2"));
            return hello.get().endsWith("2");
        });
        assertThat(b.get()).isSameAs(sameB);
        assertThat(gone.get()).isEqualTo("gone");
        assertThat(gone.error()).isPresent();
        assertThat(assets.exists("gone.txt")).isFalse();
        assertThat(server.requests).hasSize(3);

        closeManagers();
        server.setDown(true);
        assertThat(open(source).get(String.class, "part.txt").get()).isEqualTo("part");
    }

    @Test
    void aFailedDownloadChangesNothing() throws IOException {
        start();
        assets.get(String.class, "hello.txt");
        assets.get(String.class, "small/a.txt");
        text("hello.txt", "hello 2");
        text("small/a.txt", "a 2");
        Update update = publishUpdate();
        server.always(locationOf("hello.txt"), Server.refusing(404, "A: b"));
        assertThatIOException().isThrownBy(update.install()::await).withMessageContaining("404");
        assertThat(read(assets, "small/a.txt")).asString().isEqualTo("a");

        closeManagers();
        server.setDown(true);
        assertThat(read(open(source), "small/a.txt")).asString().isEqualTo("a");
    }

    @Test
    void aModStaysOnTopAndASongKeepsItsBytes() throws IOException {
        start();
        assets.mount(Source.memory(Map.of("hello.txt", "mod".getBytes(UTF_8))));
        assets.addLoader(AssetFile.class, "stream", context -> context.file());
        Handle<String> hello = assets.get(String.class, "hello.txt");
        Handle<AssetFile> song = assets.get(AssetFile.class, "large.bin");
        AssetFile playing = song.get();
        byte[] old = files.get("large.bin");
        text("hello.txt", "hello 2");
        noise("large.bin", 1000);
        publishUpdate().install().await();
        assertThat(playing.bytes()).isEqualTo(old);

        until(() -> assets.update(Duration.ofMillis(2)));
        assertThat(song.get().bytes()).isEqualTo(files.get("large.bin"));
        assertThat(hello.get()).isEqualTo("mod");
    }

    @Test
    void anEarlierUpdateDoesNotUndoALaterOne() throws IOException {
        start();
        text("hello.txt", "2");
        Update second = publishUpdate();
        text("hello.txt", "3");
        publishUpdate().install().await();
        second.install().await();
        assertThat(assets.get(String.class, "hello.txt").get()).isEqualTo("3");
    }
}
