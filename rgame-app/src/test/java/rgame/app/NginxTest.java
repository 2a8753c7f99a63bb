package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.image.Image;
import rgame.assets.tilemap.Tilemap;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Bytes;
import rgame.core.Handle;
import rgame.core.web.Bundle;
import rgame.core.web.WebIndex;
import rgame.source.http.HttpSource;

/** From {@code pack --web} to a patched game, through a real host. */
@Timeout(120)
class NginxTest extends CommandFixture {
    private Path nginx;
    private int port;
    private Path site;
    private Path cache;
    private URI uri;

    @BeforeEach
    void findNginx() throws IOException {
        assumeTrue(System.getenv("RGAME_NGINX_FOLDER") != null, "no nginx is running: .ci/nginx starts one");
        nginx = Path.of(System.getenv("RGAME_NGINX_FOLDER"));
        port = Integer.parseInt(System.getenv("RGAME_NGINX_PORT"));
        site = Files.createTempDirectory(nginx.resolve("www"), "site");
        cache = scratch.resolve("cache");
        uri = URI.create("http://127.0.0.1:" + port + "/" + site.getFileName() + "/");
    }

    private void publish(Object... options) {
        onMedia(
                        "pack",
                        Stream.concat(Stream.of("--web", "-o", site), Arrays.stream(options))
                                .toArray())
                .exits(0);
    }

    /** Returns the log's lines for this site once it has so many. A line is written just after its answer. */
    private List<String> requests(int expected) throws IOException {
        while (true) {
            List<String> lines = Files.readAllLines(nginx.resolve("access.log")).stream()
                    .filter(line -> line.contains("/" + site.getFileName() + "/"))
                    .toList();
            if (lines.size() >= expected || Thread.interrupted()) {
                return lines;
            }
            LockSupport.parkNanos(1_000_000);
        }
    }

    private byte[] noise(String path, int length) throws IOException {
        byte[] content = new byte[length];
        new Random(path.hashCode()).nextBytes(content);
        Files.write(place(path), content);
        return content;
    }

    @Test
    void everyCommandTakesASiteAsItsRoot() throws IOException {
        Path key = scratch.resolve("game.key");
        rgame("keygen", "-o", key).exits(0);
        publish("--sign", key);
        for (String command : List.of("inspect --json maps/cave.tmx beep.wav", "deps maps/cave.tmx", "check", "list")) {
            List<Object> words = new ArrayList<>(List.of(command.split(" ", -1)));
            words.addAll(List.of("--root", media));
            String fromFolder = rgame(words.toArray()).exits(0).out();
            words.set(words.size() - 1, uri);
            words.addAll(List.of("--cache", cache, "--key", key + ".pub"));
            assertThat(rgame(words.toArray()).exits(0).out()).isEqualTo(fromFolder);
        }
        for (Object root : List.of(media, uri)) {
            Path out = Files.createDirectory(scratch.resolve(root == media ? "local" : "remote"));
            rgame("render", "--root", root, "maps/cave.tmx", "-o", out.resolve("cave.png"))
                    .exits(0);
            rgame("pack", "--root", root, "-o", out.resolve("game.rpak")).exits(0);
        }
        for (String made : List.of("cave.png", "game.rpak")) {
            assertThat(scratch.resolve("remote").resolve(made))
                    .hasSameBinaryContentAs(scratch.resolve("local").resolve(made));
        }

        String otherKey =
                rgame("keygen", "-o", scratch.resolve("other.key")).lines().get(2);
        assertThat(rgame("list", "--root", uri, "--cache", cache, "--key", otherKey)
                        .exits(1)
                        .err())
                .contains("not signed by the given key");
    }

    @Test
    void aGameFetchesALevelAheadStartsAgainAndIsPatched() throws IOException {
        AssetManifest level =
                AssetManifest.builder().add(Tilemap.class, "maps/cave").build();
        publish();
        HttpSource source = HttpSource.of(uri, cache);
        long needed;
        try (AssetManager assets = AssetManager.builder().mount(source).build()) {
            needed = source.bytesNeeded(assets, level);
            source.download(assets, level).await();
        }
        assertThat(requests(4).stream()
                        .skip(1)
                        .mapToLong(line -> Long.parseLong(line.split(" ", -1)[2]))
                        .sum())
                .as("the map, its tileset and its image")
                .isEqualTo(needed);

        try (AssetManager assets = AssetManager.builder().mount(source).build()) {
            assets.preload(level);
            assertThat(requests(5)).hasSize(5);

            Handle<Image> tiles = assets.get(Image.class, "art/tiles.png");
            Object before = assets.tools().describe(tiles).get("crc32");
            png("art/tiles.png", 0xffff0000);
            publish();
            source.checkForUpdate().join().orElseThrow().install().await();
            while (!assets.update(Duration.ofMillis(2)) && !Thread.interrupted()) {
                LockSupport.parkNanos(1_000_000);
            }
            assertThat(assets.tools().describe(tiles).get("crc32")).isNotEqualTo(before);
            assertThat(requests(7)).hasSize(7);
        }
    }

    @Test
    void aPlayerFinishesTheOldVersionUntilItIsPruned() throws IOException {
        write("story.txt", "old");
        write("credits.md", "old credits");
        publish();
        try (AssetManager assets =
                AssetManager.builder().mount(HttpSource.of(uri, cache)).build()) {
            write("story.txt", "new");
            write("credits.md", "new credits");
            publish();
            assertThat(assets.get(String.class, "story.txt").get()).isEqualTo("old");
            publish("--prune");
            assertThatThrownBy(() -> assets.get(String.class, "credits.md")).hasMessageContainingAll("404", "update");
        }
    }

    @ParameterizedTest
    @CsvSource({"'', 206", "/no-ranges, 200"})
    void aDownloadIsResumed(String prefix, int status) throws IOException {
        byte[] content = noise("large.dat", 300_000);
        publish();
        Bundle bundle = WebIndex.read(Files.readAllBytes(site.resolve(WebIndex.FILE_NAME)), null)
                .bundles()
                .get(0);
        Files.write(
                Files.createDirectories(cache.resolve("rgame-web-1")).resolve(bundle.hash() + ".partial"),
                Arrays.copyOf(Files.readAllBytes(site.resolve(bundle.location())), 100_000));
        HttpSource source = HttpSource.of(uri.resolve(prefix + uri.getPath()), cache);
        try (AssetManager assets = AssetManager.builder().mount(source).build()) {
            assertThat(assets.tools().file("large.dat").bytes()).isEqualTo(content);
        }
        assertThat(requests(2)).hasSize(2).last().asString().contains(" " + status + " ");
    }

    @Test
    void httpsTakesOnlyATrustedCertificateAndOutlastsItsConnections() throws Exception {
        for (int i = 0; i < 150; i++) {
            noise("many/" + i + ".dat", 40_000);
        }
        publish();
        URI secure = URI.create("https://127.0.0.1:" + (port + 1) + uri.getPath());
        AssetManager.Builder game = AssetManager.builder().mount(HttpSource.of(secure, cache));
        assertThatThrownBy(game::build).hasMessageContaining("certificate is not trusted");

        SSLContext usual = SSLContext.getDefault();
        SSLContext.setDefault(trusting(nginx.resolve("certificate.pem")));
        try (AssetManager assets = game.build()) {
            assets.preload(AssetManifest.builder().add(Bytes.class, "many/*").build());
            assertThat(assets.size()).isEqualTo(150);
        } finally {
            SSLContext.setDefault(usual);
        }
        assertThat(requests(151)).allMatch(line -> line.endsWith("HTTP/2.0"));
    }

    private static SSLContext trusting(Path certificate) throws Exception {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream in = Files.newInputStream(certificate)) {
            store.setCertificateEntry(
                    "nginx", CertificateFactory.getInstance("X.509").generateCertificate(in));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }
}
