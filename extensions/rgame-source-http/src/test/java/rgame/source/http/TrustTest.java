package rgame.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.security.KeyPair;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetManager;
import rgame.core.Bytes;
import rgame.core.web.Bundle;
import rgame.core.web.Bundle.Member;
import rgame.core.web.WebIndex;
import rgame.core.web.WebKeys;

/** What a host, or anyone between it and the game, cannot make the game do. */
class TrustTest extends SiteFixture {
    private static final KeyPair KEYS = WebKeys.generate();
    private static final String PUBLIC = WebKeys.lineOf(KEYS.getPublic());

    private AssetManager openWithKey() {
        return open(builder().publicKey(PUBLIC).build());
    }

    @Test
    void aGameWithAKeyTakesNoOtherIndex() throws IOException {
        open(); // This puts an unsigned index into the cache.
        assertThatThrownBy(this::openWithKey).hasMessageContaining("is not signed");
        signingKey = WebKeys.generate().getPrivate();
        publish();
        assertThatThrownBy(this::openWithKey).hasMessageContaining("not signed by the given key");
        assertThatThrownBy(() -> open(HttpSource.of(URI.create(server.uri() + "#key=" + PUBLIC), cache)))
                .hasMessageContaining("not signed by the given key");

        signingKey = KEYS.getPrivate();
        publish();
        assertThat(openWithKey().get(String.class, "hello.txt").get()).isEqualTo("hello");
    }

    @Test
    void aForgedOrReplayedIndexLeavesTheGameOnItsOwn() throws IOException {
        signingKey = KEYS.getPrivate();
        publish();
        byte[] old = server.files.get(INDEX);
        text("hello.txt", "mended");
        publish();
        HttpSource source = builder().publicKey(PUBLIC).build();
        open(source);

        server.files.put(INDEX, old);
        assertThatThrownBy(() -> source.checkForUpdate().join()).hasMessageContaining("is older");
        assertThat(openWithKey().get(String.class, "hello.txt").get()).isEqualTo("mended");

        signingKey = null;
        text("hello.txt", "forged");
        publish();
        assertThatThrownBy(() -> source.checkForUpdate().join()).hasMessageContaining("is not signed");
        assertThat(openWithKey().get(String.class, "hello.txt").get()).isEqualTo("mended");
    }

    /** Nothing is mounted, so no request is made. */
    @ParameterizedTest
    @ValueSource(strings = {"game.invalid", "localhost.invalid", "127.0.0.1.invalid"})
    void plainHttpNeedsAKey(String host) {
        URI uri = URI.create("http://" + host + "/game/");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HttpSource.of(uri, cache))
                .withMessageContaining("plain http");
        assertThat(HttpSource.builder(uri, cache).publicKey(PUBLIC).build().name())
                .isEqualTo(uri.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://localhost:81/", "http://127.0.0.2/", "http://[::1]/", "https://game.invalid/"})
    void httpsAndTheLoopbackAddressNeedNone(String uri) {
        assertThat(HttpSource.of(URI.create(uri + "?token=secret"), cache).name())
                .isEqualTo(uri);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ftp://localhost/",
                "https:///game",
                "https://me:word@localhost/",
                "https://localhost/#kye=1",
                "https://localhost/#key="
            })
    void otherUrisAreRefused(String uri) {
        assertThatIllegalArgumentException().isThrownBy(() -> HttpSource.of(URI.create(uri), cache));
    }

    @Test
    void aRedirectIsFollowedOnlyOnTheSameHost() throws IOException {
        server.files.put("moved", server.files.get(INDEX));
        server.always(INDEX, Server.refusing(302, "Location: moved"));
        AssetManager assets = open();
        try (Server other = new Server()) {
            String location = locationOf("hello.txt");
            server.always(location, Server.refusing(307, "Location: " + other.uri() + location));
            assertThatIOException()
                    .isThrownBy(() -> read(assets, "hello.txt"))
                    .withMessageContaining("no other host is asked");
            assertThat(other.requests).isEmpty();

            server.always(location, Server.refusing(301, "Location: /game/" + location));
            assertThatIOException()
                    .isThrownBy(() -> read(assets, "hello.txt"))
                    .withMessageContaining("redirects more than");
        }
    }

    @Test
    void aCorruptDownloadIsNeitherUsedNorCached() {
        server.always(locationOf("large.bin"), Server.corrupting());
        AssetManager assets = open(builder().retries(1).build());
        assertThatThrownBy(() -> assets.get(Bytes.class, "large.bin")).hasMessageContainingAll("large.bin", "SHA-256");
        assertThat(cached("")).singleElement().asString().endsWith(".index");
    }

    @Test
    void aDownloadThatDoesNotEndIsDroppedAtItsSize() {
        server.always(locationOf("hello.txt"), exchange -> {
            exchange.head(200, "Server: endless");
            exchange.write(new byte[4096]);
            exchange.stall();
        });
        AssetManager assets = open(builder().retries(0).build());
        assertThatThrownBy(() -> assets.get(String.class, "hello.txt")).hasMessageContaining("does not have the size");
        assertThat(cached("")).hasSize(1);
    }

    @Test
    void aHostsOwnPageIsNotKeptAsTheStartOfAFile() {
        server.always(locationOf("large.bin"), exchange -> exchange.send("<html>".getBytes(UTF_8), 0, 6));
        AssetManager assets = open(builder().retries(0).build());
        assertThatThrownBy(() -> assets.get(Bytes.class, "large.bin")).hasMessageContaining("does not have the size");
        assertThat(cached("")).hasSize(1);
    }

    @Test
    void anIndexThatIsTooLongIsRefusedUnread() {
        server.always(INDEX, exchange -> {
            exchange.head(200, "Content-Length: 9000000000");
            exchange.stall();
        });
        assertThatThrownBy(this::open).hasMessageContaining("that an index may have");
    }

    @Test
    void noIndexGetsOtherBytesIntoTheCacheUnderAHash() throws IOException {
        Bundle large = bundle("large.bin");
        Bundle hello = bundle("hello.txt");
        List<Member> bomb = List.of(new Member("bomb", 10, 0, List.of()));
        List<Bundle> lies = List.of(
                new Bundle(large.hash(), large.size(), large.contentHash(), bomb),
                new Bundle(hello.hash(), hello.size(), "0".repeat(64), hello.members()));
        server.files.put(INDEX, new WebIndex(0, lies).write(null));
        AssetManager assets = open(builder().retries(0).build());
        for (String path : List.of("bomb", "hello.txt")) {
            assertThatIOException().isThrownBy(() -> read(assets, path)).withMessageContaining("does not inflate to");
        }
        assertThat(cached("")).hasSize(1);
    }
}
