package rgame.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import rgame.core.AssetManager;
import rgame.core.web.Bundle;
import rgame.core.web.Bundle.Member;
import rgame.core.web.WebIndex;

/** A site on a {@link Server}. The files whose names start with {@code s} share a bundle; all others have their own. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SAME_THREAD)
abstract class SiteFixture {
    static final String INDEX = WebIndex.FILE_NAME;
    static final int LARGE = 200_000;

    @TempDir
    Path cache;

    Server server;
    PrivateKey signingKey;
    long serial;

    final Map<String, byte[]> files = new TreeMap<>();
    final Map<String, List<String>> parts = new HashMap<>();
    private final Map<String, Bundle> bundles = new HashMap<>();
    private final List<AssetManager> managers = new ArrayList<>();

    @BeforeEach
    void startServer() throws IOException {
        server = new Server();
        text("hello.txt", "hello");
        text("small/a.txt", "a");
        text("small/b.txt", "b");
        noise("large.bin", LARGE);
        publish();
    }

    @AfterEach
    void stopAll() throws IOException {
        closeManagers();
        server.close();
    }

    void closeManagers() {
        managers.forEach(AssetManager::close);
        managers.clear();
    }

    void text(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    void noise(String path, int length) {
        byte[] content = new byte[length];
        new Random(path.hashCode() + length).nextBytes(content);
        files.put(path, content);
    }

    void publish() throws IOException {
        Map<String, List<String>> groups = new TreeMap<>();
        files.keySet()
                .forEach(path -> groups.computeIfAbsent(path.startsWith("s") ? "s" : path, key -> new ArrayList<>())
                        .add(path));
        List<Bundle> all = new ArrayList<>();
        for (List<String> paths : groups.values()) {
            all.add(bundleOf(paths));
        }
        server.files.put(INDEX, new WebIndex(++serial, all).write(signingKey));
    }

    Bundle bundle(String path) {
        return bundles.get(path);
    }

    String locationOf(String path) {
        return bundle(path).location();
    }

    HttpSource.Builder builder() {
        return HttpSource.builder(server.uri(), cache).timeout(Duration.ofMinutes(2));
    }

    AssetManager open() {
        return open(builder().build());
    }

    AssetManager open(HttpSource source) {
        return open(AssetManager.builder().mount(source));
    }

    AssetManager open(AssetManager.Builder builder) {
        AssetManager assets = builder.build();
        managers.add(assets);
        return assets;
    }

    static byte[] read(AssetManager assets, String path) throws IOException {
        return assets.tools().file(path).bytes();
    }

    List<Path> cached(String ending) {
        return Stream.of(cache.resolve("rgame-web-1").toFile().listFiles())
                .map(File::toPath)
                .filter(file -> file.toString().endsWith(ending))
                .toList();
    }

    Path partialOf(String path) {
        return cache.resolve("rgame-web-1").resolve(bundle(path).hash() + ".partial");
    }

    static void until(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            if (Thread.interrupted()) {
                throw new AssertionError("the condition never came true");
            }
            LockSupport.parkNanos(500_000);
        }
    }

    static void updateUntil(AssetManager assets, BooleanSupplier condition) {
        until(() -> {
            assets.update(Duration.ofMillis(2));
            return condition.getAsBoolean();
        });
    }

    static String hashOf(byte[] content) {
        return HexFormat.of().formatHex(Bundle.newDigest().digest(content));
    }

    private Bundle bundleOf(List<String> paths) throws IOException {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        List<Member> members = new ArrayList<>();
        for (String path : paths) {
            CRC32 crc = new CRC32();
            crc.update(files.get(path));
            content.write(files.get(path));
            members.add(new Member(
                    path, files.get(path).length, (int) crc.getValue(), parts.getOrDefault(path, List.of())));
        }
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(stored)) {
            content.writeTo(gzip);
        }
        Bundle bundle = new Bundle(hashOf(stored.toByteArray()), stored.size(), hashOf(content.toByteArray()), members);
        server.files.put(bundle.location(), stored.toByteArray());
        paths.forEach(path -> bundles.put(path, bundle));
        return bundle;
    }
}
