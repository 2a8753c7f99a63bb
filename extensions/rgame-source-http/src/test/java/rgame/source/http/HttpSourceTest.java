package rgame.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.AssetNotFoundException;
import rgame.core.Bytes;
import rgame.core.source.Source;

/** A host that behaves, or is not there. */
class HttpSourceTest extends SiteFixture {
    @Test
    void theIndexIsTheAssetList() throws IOException {
        text("small.txt", "sorts between a folder and its files");
        text("small0/é #1.txt", "é");
        text("empty", "");
        publish();
        AssetManager assets = open();
        assertThat(assets.list("")).containsExactly("empty", "hello.txt", "large.bin", "small.txt");
        assertThat(assets.list("small")).containsExactly("small/a.txt", "small/b.txt");
        assertThat(assets.tools().files()).containsExactlyInAnyOrderElementsOf(files.keySet());
        assertThat(assets.exists("SMALL\\A.txt")).isTrue();
        assertThat(assets.exists("small/c.txt")).isFalse();
        assertThatThrownBy(() -> assets.get(String.class, "missing.txt")).isInstanceOf(AssetNotFoundException.class);
        assertThat(server.requests).hasSize(1);

        for (String path : files.keySet()) {
            assertThat(read(assets, path)).isEqualTo(files.get(path));
        }
        assertThat(server.requestsFor(locationOf("small/a.txt"))).hasSize(1);
    }

    @Test
    void aSecondStartMakesOneRequest() {
        assertThat(open().get(String.class, "hello.txt").get()).isEqualTo("hello");
        closeManagers();
        server.requests.clear();
        assertThat(open().get(String.class, "hello.txt").get()).isEqualTo("hello");
        assertThat(server.requests)
                .singleElement()
                .satisfies(request -> assertThat(request.headers).containsEntry("cache-control", "no-cache"));
    }

    @Test
    void withNoNetworkTheGameStartsFromTheCache() throws IOException {
        open().get(String.class, "hello.txt");
        closeManagers();
        server.setDown(true);
        AssetManager assets = open(builder().retries(0).build());
        assertThat(assets.get(String.class, "hello.txt").get()).isEqualTo("hello");
        assertThatThrownBy(() -> assets.get(String.class, "small/a.txt"))
                .hasMessageStartingWith("small/a.txt: not in the cache; cannot download " + server.uri());

        server.setDown(false);
        assertThat(assets.get(String.class, "small/a.txt").get()).isEqualTo("a");
    }

    @Test
    void aFirstStartWithNoHostSaysSo() throws IOException {
        server.close();
        assertThatThrownBy(() -> open(builder().retries(0).build()))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("cannot mount " + server.uri(), "the host cannot be reached");
    }

    @Test
    void anIndexThatIsNotWholeDisplacesNone() throws IOException {
        open().get(String.class, "hello.txt");
        text("hello.txt", "new");
        publish();
        byte[] index = server.files.get(INDEX);
        for (byte[] bad : List.of(Arrays.copyOf(index, index.length - 3), "<html>Log in</html>".getBytes(UTF_8))) {
            closeManagers();
            server.files.put(INDEX, bad);
            assertThat(open().get(String.class, "hello.txt").get()).isEqualTo("hello");
        }
    }

    @Test
    void aHostThatStallsDoesNotKeepACachedGameFromStarting() {
        open().get(String.class, "hello.txt");
        closeManagers();
        server.always(INDEX, Server.stallingAfter(20));
        AssetManager assets = open(builder().timeout(Duration.ofMillis(200)).build());
        assertThat(assets.get(String.class, "hello.txt").get()).isEqualTo("hello");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/game", "/game/index.rgame", "/game/?token=a%2Fb"})
    void theSiteMayBeSpelledInSeveralWays(String path) {
        AssetManager assets =
                open(AssetManager.builder().mount(Source.of(server.uri().resolve(path), cache)));
        assertThat(assets.get(String.class, "hello.txt").get()).isEqualTo("hello");
        String query = path.contains("?") ? "?token=a%2Fb" : "";
        assertThat(server.requests)
                .extracting(request -> request.target)
                .containsExactly("/game/" + INDEX + query, "/game/" + locationOf("hello.txt") + query);
    }

    @Test
    void closingEndsTheDownloadsAndTheThreads() {
        server.always(locationOf("large.bin"), Server.stallingAfter(10));
        HttpSource source = builder().build();
        AssetManager assets = open(source);
        Download download = source.download(
                assets, AssetManifest.builder().add(Bytes.class, "large.bin").build());
        until(() -> download.receivedBytes() > 0);
        assets.close();
        assertThatIOException().isThrownBy(download::await).withMessageContaining("no longer mounted");
        until(() -> server.requestsFor(locationOf("large.bin")).get(0).hasHungUp);
        until(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("rgame-http")));
        assertThatIllegalStateException().isThrownBy(source::checkForUpdate);
    }
}
