package rgame.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Bytes;
import rgame.core.spi.AssetFile;

class CacheTest extends SiteFixture {
    private static final int LIMIT = 5 * LARGE / 2;

    private void publishMany(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            noise("many/" + i, LARGE);
        }
        publish();
    }

    private Path copyOf(String path) {
        return cache.resolve("rgame-web-1").resolve(bundle(path).contentHash() + ".content");
    }

    @Test
    void whatWasUsedLongestAgoGoesAndNoStrangersFile() throws IOException {
        publishMany(6);
        AssetManager assets = open(builder().cacheLimit(LIMIT).build());
        Path stranger = Files.write(cache.resolve("rgame-web-1/notes.content"), new byte[LIMIT]);
        Path abandoned = Files.write(cache.resolve("rgame-web-1/" + "0".repeat(32) + ".temporary"), new byte[9]);
        Files.setLastModifiedTime(stranger, FileTime.fromMillis(0));
        Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
        read(assets, "many/0");
        for (int i = 1; i < 6; i++) {
            assertThat(read(assets, "many/" + i)).isEqualTo(files.get("many/" + i));
            assertThat(cached(".content")).containsExactlyInAnyOrder(stranger, copyOf("many/0"), copyOf("many/" + i));
            Files.setLastModifiedTime(copyOf("many/0"), FileTime.fromMillis(1000));
            Files.setLastModifiedTime(copyOf("many/" + i), FileTime.fromMillis(2000));
            read(assets, "many/0");
        }
        assertThat(abandoned).doesNotExist();
        assertThat(cached(".index")).hasSize(1);
    }

    @Test
    void aLevelLargerThanTheCacheStillLoads() throws IOException {
        publishMany(30);
        AssetManager assets = open(builder().cacheLimit(LIMIT).build());
        assets.preload(AssetManifest.builder().add(Bytes.class, "many/*").build());
        assertThat(assets.size()).isEqualTo(30);
    }

    @Test
    void aFileLargerThanTheCacheIsRefusedUnasked() {
        AssetManager assets = open(builder().cacheLimit(LARGE / 2).build());
        assertThatThrownBy(() -> assets.get(Bytes.class, "large.bin")).hasMessageContaining("cacheLimit");
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void whatStreamsStaysAtHandWhoeverEvicts() throws IOException {
        publishMany(4);
        AssetManager assets = open(builder().cacheLimit(LIMIT).build());
        assets.addLoader(AssetFile.class, "stream", context -> context.file());
        AssetFile song = assets.get(AssetFile.class, "large.bin").get();
        AssetManager other = open(builder().cacheLimit(LIMIT).build());
        for (int i = 0; i < 4; i++) {
            read(i < 2 ? assets : other, "many/" + i);
        }
        copyOf("large.bin").toFile().delete();

        server.setDown(true);
        try (InputStream stream = song.open()) {
            stream.skipNBytes(1000);
            assertThat(stream.readAllBytes()).isEqualTo(Arrays.copyOfRange(files.get("large.bin"), 1000, LARGE));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, LARGE})
    void whatAPowerCutSpoiltIsFetchedAgain(int length) throws IOException {
        read(open(), "large.bin");
        closeManagers();
        Files.write(copyOf("large.bin"), new byte[length]);
        Files.write(cached(".index").get(0), new byte[length]);
        assertThat(read(open(), "large.bin")).isEqualTo(files.get("large.bin"));
    }

    @Test
    void aCacheThatCannotBeWrittenIsNamed() throws IOException {
        Path file = Files.createFile(cache.resolve("file"));
        AssetManager assets = open(HttpSource.of(server.uri(), file));
        assertThatThrownBy(() -> assets.get(String.class, "hello.txt")).hasMessageContaining(file.toString());
    }

    @Test
    void aKilledGameResumes() throws Exception {
        server.next(locationOf("large.bin"), Server.stallingAfter(70_000));
        Process game = startReader(Long.MAX_VALUE);
        try {
            until(() -> partialOf("large.bin").toFile().length() == 70_000);
        } finally {
            game.destroyForcibly().waitFor();
        }
        assertThat(read(open(), "large.bin")).isEqualTo(files.get("large.bin"));
        assertThat(server.requestsFor(locationOf("large.bin")))
                .extracting(Server.Exchange::start)
                .containsExactly(0, 70_000);
    }

    @Test
    void twoProcessesShareACacheThatIsTooSmall() throws Exception {
        publishMany(30);
        // Both are in the middle of the same download before either goes on.
        Server.Behaviour meeting = exchange -> {
            byte[] content = exchange.content();
            exchange.send(content, 0, 1000);
            until(() -> server.requestsFor(exchange.file).size() > 1);
            exchange.write(Arrays.copyOfRange(content, 1000, content.length));
        };
        server.next(locationOf("large.bin"), meeting, meeting);
        List<Process> games = List.of(startReader(8L * LARGE), startReader(8L * LARGE));
        try {
            List<String> expected =
                    files.values().stream().map(SiteFixture::hashOf).toList();
            for (Process game : games) {
                assertThat(new String(game.getInputStream().readAllBytes(), UTF_8).lines())
                        .containsSubsequence(expected);
                assertThat(game.waitFor()).isZero();
            }
        } finally {
            games.forEach(Process::destroyForcibly);
        }
        assertThat(cached(".content").stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum())
                .isLessThanOrEqualTo(9L * LARGE);
    }

    private Process startReader(long limit) throws Exception {
        String classPath = String.join(
                File.pathSeparator,
                Path.of(Reader.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI())
                        .toString(),
                System.getProperty("jdk.module.path", ""),
                System.getProperty("java.class.path"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command = new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                Reader.class.getName(),
                server.uri().toString(),
                cache.toString(),
                Long.toString(limit));
        command.environment().put("CLASSPATH", classPath);
        return command.redirectErrorStream(true).start();
    }

    /** Prints the hash of each file of a site. */
    public static final class Reader {
        private Reader() {}

        public static void main(String[] arguments) throws IOException {
            HttpSource source = HttpSource.builder(URI.create(arguments[0]), Path.of(arguments[1]))
                    .cacheLimit(Long.parseLong(arguments[2]))
                    .timeout(Duration.ofMinutes(1))
                    .build();
            try (AssetManager assets = AssetManager.builder().mount(source).build()) {
                for (String path : assets.tools().files()) {
                    System.out.println(hashOf(read(assets, path)));
                }
            }
        }
    }
}
