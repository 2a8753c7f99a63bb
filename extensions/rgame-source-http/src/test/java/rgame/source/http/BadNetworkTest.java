package rgame.source.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Bytes;
import rgame.core.Handle;
import rgame.core.Priority;
import rgame.core.Status;

/** A host that delays, cuts, corrupts and refuses. */
class BadNetworkTest extends SiteFixture {
    private List<Integer> startsOfLarge() {
        return server.requestsFor(locationOf("large.bin")).stream()
                .map(Server.Exchange::start)
                .toList();
    }

    private void assertLargeArrives(HttpSource.Builder settings) throws IOException {
        assertThat(read(open(settings.build()), "large.bin")).isEqualTo(files.get("large.bin"));
        assertThat(cached(".partial")).isEmpty();
    }

    /** The client may drop what it has buffered when a connection breaks, so that waits until the bytes are on disk. */
    private Server.Behaviour cutAt(int start, int end) {
        return exchange -> {
            exchange.send(exchange.content(), start, end - start);
            until(() -> partialOf("large.bin").toFile().length() >= end);
        };
    }

    @Test
    void refusalsThatMayPassAreTriedAgain() throws IOException {
        server.next(INDEX, Server.refusing(503, "Retry-After: 0"));
        server.next(
                locationOf("large.bin"),
                Server.refusing(429, "Retry-After: soon"),
                Server.corrupting(),
                Server.refusing(500, "A: b"));
        assertLargeArrives(builder());
        assertThat(startsOfLarge()).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(ints = {401, 403, 404})
    void othersAreNot(int status) {
        server.always(locationOf("large.bin"), Server.refusing(status, "A: b"));
        assertThatIOException().isThrownBy(() -> read(open(), "large.bin")).withMessageContaining("answers " + status);
        assertThat(startsOfLarge()).hasSize(1);
    }

    @Test
    void aLongRetryAfterIsKeptToByEveryDownload() {
        server.next(locationOf("large.bin"), Server.refusing(503, "Retry-After: 3600"));
        AssetManager assets = open();
        for (String path : List.of("large.bin", "hello.txt")) {
            assertThatIOException().isThrownBy(() -> read(assets, path)).withMessageContaining("asked for a pause");
        }
        assertThat(server.requests).hasSize(2);
    }

    @Test
    void aCutDownloadGoesOnWhereItStopped() throws IOException {
        server.next(locationOf("large.bin"), cutAt(0, 50_000), cutAt(50_000, 120_000));
        assertLargeArrives(builder().retries(0));
        assertThat(startsOfLarge()).containsExactly(0, 50_000, 120_000);
    }

    @Test
    void alsoWhereTheHostIgnoresRanges() throws IOException {
        server.next(
                locationOf("large.bin"),
                cutAt(0, 50_000),
                cutAt(0, 120_000),
                exchange -> exchange.send(exchange.content(), 0, Integer.MAX_VALUE));
        assertLargeArrives(builder().retries(0));
    }

    @Test
    void orRefusesThemOrSendsAnother() throws IOException {
        server.next(
                locationOf("large.bin"),
                cutAt(0, 50_000),
                Server.refusing(416, "A: b"),
                cutAt(0, 60_000),
                exchange -> exchange.send(exchange.content(), 70_000, Integer.MAX_VALUE));
        assertLargeArrives(builder().retries(0));
        assertThat(startsOfLarge()).containsExactly(0, 50_000, 0, 60_000, 0);
    }

    @Test
    void aSpoiltStartIsThrownAway() throws IOException {
        Files.createDirectories(partialOf("large.bin").getParent());
        Files.write(partialOf("large.bin"), new byte[1000]);
        assertLargeArrives(builder());
        assertThat(startsOfLarge()).containsExactly(1000, 0);
    }

    @Test
    void silenceRunsIntoTheTimeout() {
        open();
        server.always(locationOf("hello.txt"), Server.Exchange::stall);
        server.always(locationOf("large.bin"), Server.stallingAfter(0));
        AssetManager assets =
                open(builder().timeout(Duration.ofMillis(300)).retries(0).build());
        for (String path : List.of("large.bin", "hello.txt")) {
            assertThatIOException().isThrownBy(() -> read(assets, path)).withMessageContaining("300 ms");
        }
        until(() -> server.requests.stream().allMatch(request -> request.file.equals(INDEX) || request.hasHungUp));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCancelledLoadEndsItsDownload(boolean hasBegun) {
        server.always(locationOf("large.bin"), hasBegun ? Server.stallingAfter(5000) : Server.Exchange::stall);
        AssetManager assets = open();
        assets.group("level").request(Bytes.class, "large.bin");
        until(() -> startsOfLarge().size() == 1
                && (!hasBegun || partialOf("large.bin").toFile().length() == 5000));
        assets.release("level");
        updateUntil(assets, () -> server.requestsFor(locationOf("large.bin")).get(0).hasHungUp);
        assertThat(startsOfLarge()).hasSize(1);
    }

    @Test
    void butNotOneThatAnotherLoadShares() throws IOException {
        CompletableFuture<Void> gate = new CompletableFuture<>();
        server.always(locationOf("small/a.txt"), exchange -> {
            gate.join();
            exchange.serve();
        });
        HttpSource source = builder().build();
        open(source);
        CompletableFuture<?> one = source.fetch("small/a.txt", Priority.NORMAL).orElseThrow();
        CompletableFuture<?> other =
                source.fetch("small/b.txt", Priority.NORMAL).orElseThrow();
        one.cancel(false);
        gate.complete(null);
        other.join();
        assertThat(server.requestsFor(locationOf("small/a.txt"))).hasSize(1);
    }

    @Test
    void waitingHoldsUpNeitherTheWorkersNorAFrameNorWhatIsUrgent() throws IOException {
        for (int i = 0; i < 40; i++) {
            text("far/" + i, "far " + i);
        }
        text("also-hello.txt", "hello");
        publish();
        files.keySet().stream()
                .filter(path -> path.startsWith("far/"))
                .forEach(path -> server.always(locationOf(path), Server.Exchange::stall));
        AssetManager assets =
                open(AssetManager.builder().workers(1).mount(builder().build()));
        assets.request(AssetManifest.builder().add(Bytes.class, "far/*").build());
        updateUntil(assets, () -> server.requests.size() == 1 + 16);

        Handle<String> urgent = assets.request(String.class, "hello.txt", Priority.HIGH);
        updateUntil(assets, () -> urgent.status() == Status.READY);
        assertThat(server.requests).hasSize(1 + 16 + 1);

        assets.request(String.class, "small/a.txt", Priority.LOW);
        Handle<String> cached = assets.group("behind").request(String.class, "also-hello.txt", Priority.LOW);
        updateUntil(assets, () -> cached.status() == Status.READY);
        assertThat(assets.get(String.class, "small/a.txt").get())
                .as("what is now waited for goes first")
                .isEqualTo("a");
    }
}
