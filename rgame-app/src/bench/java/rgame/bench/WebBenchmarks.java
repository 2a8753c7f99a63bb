package rgame.bench;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.lwjgl.opengl.GL11C;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.al.OpenAlDevice;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.gl.OpenGlDevice;
import rgame.assets.image.software.PngWriter;
import rgame.core.AssetManager;
import rgame.source.http.HttpSource;

/** The rows for a signed site, on a host on the loopback address that holds back each answer. */
final class WebBenchmarks {
    private static final int DELAY_MILLIS = 50;
    private static final int SMALL_IMAGE_BYTES = 4096;

    private final Path folder;
    private final Path site;
    private final Path cache;
    private final Jvm game;
    private final AtomicLong requests = new AtomicLong();
    private final AtomicLong bytes = new AtomicLong();

    private WebBenchmarks(Path folder, Jvm rgame) {
        this.folder = folder;
        this.site = folder.resolve("site");
        this.cache = folder.resolve("cache");
        this.game = new Jvm(Game.class.getName(), rgame.modulePath(), rgame.classPath());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failed answer fails the game.
    static void run(Table table, Jvm rgame, String command, Workload workload, Path scratch, int rounds)
            throws IOException, InterruptedException {
        WebBenchmarks web = new WebBenchmarks(scratch.resolve("web"), rgame);
        delete(web.folder);
        // Otherwise the server's separate writes of head and body wait 40 ms for each other.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        HttpServer host =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 100);
        ScheduledExecutorService later = Executors.newScheduledThreadPool(4);
        host.createContext(
                "/", exchange -> later.schedule(() -> web.answer(exchange), DELAY_MILLIS, TimeUnit.MILLISECONDS));
        host.start();
        try {
            web.measure(
                    table,
                    command,
                    workload,
                    "http://127.0.0.1:" + host.getAddress().getPort() + "/",
                    rounds);
        } finally {
            host.stop(0);
            later.shutdownNow();
        }
    }

    private void measure(Table table, String command, Workload workload, String uri, int rounds)
            throws IOException, InterruptedException {
        Level level = workload.level();
        Path patch = Files.createDirectories(folder.resolve("patch"));
        String key = folder.resolve("game.key").toString();
        String[] pack = {
            command,
            "pack",
            "--root",
            level.root(),
            "--root",
            patch.toString(),
            "--web",
            "--sign",
            key,
            "-o",
            site.toString()
        };
        Jvm.outputOf(Map.of(), command, "keygen", "-o", key);
        Jvm.outputOf(Map.of(), pack);
        Path levelFile = level.from(level.kind(), uri).write(folder.resolve("level.txt"));

        Map<String, Double> first = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            delete(cache);
            play(levelFile, first);
        }
        table.alone("Level from the web, 50 ms a request, empty cache, cold", first.get("ready"), "ms");
        table.alone("Requests for it", (double) requests.get(), "");
        Map<String, Double> second = new HashMap<>();
        play(levelFile, second);
        table.alone("A second start, cold", second.get("ready"), "ms");
        table.alone("Requests on a second start", (double) requests.get(), "");

        repaintSmallImage(level, patch);
        Jvm.outputOf(Map.of(), pack);
        play(levelFile, new HashMap<>());
        table.alone("Downloaded after one small image changes, index included", bytes.get() / 1e3, "KB");

        Path small = folder.resolve("small.rpak");
        Jvm.outputOf(Map.of(), command, "pack", "--root", level.root(), "--small", "-o", small.toString());
        table.alone(
                "`pack --small` against a zip of the folder",
                100.0 * Files.size(small) / Files.size(workload.zip("level.zip", "")),
                "%");
    }

    private void play(Path levelFile, Map<String, Double> best) throws IOException, InterruptedException {
        requests.set(0);
        bytes.set(0);
        game.run("web", levelFile, Map.of(), best);
    }

    private boolean answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Path file = site.resolve(exchange.getRequestURI().getPath().substring(1))
                    .normalize();
            if (!file.startsWith(site) || !Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(404, -1);
                return false;
            }
            requests.incrementAndGet();
            bytes.addAndGet(Files.size(file));
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
            return true;
        }
    }

    /** Covers the last of the level's small PNGs with 16x16 pixels of noise. */
    private static void repaintSmallImage(Level level, Path patch) throws IOException {
        String path = level.only("image").assets().stream()
                .map(Level.Asset::path)
                .filter(image -> image.endsWith(".png")
                        && Path.of(level.root(), image).toFile().length() < SMALL_IMAGE_BYTES)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        byte[] pixels = new byte[4 * 16 * 16];
        new Random(1).nextBytes(pixels);
        Files.createDirectories(patch.resolve(path).getParent());
        try (OutputStream out = Files.newOutputStream(patch.resolve(path))) {
            PngWriter.write(16, 16, ByteBuffer.wrap(pixels), out);
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(each);
                }
            }
        }
    }

    /** Loads the level onto the devices, once. The cache and the key lie beside the level's file. */
    public static final class Game {
        private Game() {}

        public static void main(String[] arguments) throws IOException {
            Path levelFile = Path.of(arguments[1]);
            Level level = Level.read(levelFile);
            String key = Files.readString(levelFile.resolveSibling("game.key.pub"));
            RgameHost.run(() -> load(level, levelFile.resolveSibling("cache"), key));
        }

        private static void load(Level level, Path cache, String key) {
            try (OpenAlDevice audio = new OpenAlDevice()) {
                System.out.println("sound goes to " + audio.backend());
                long start = System.nanoTime();
                try (AssetManager assets = AssetManager.builder()
                        .mount(HttpSource.builder(URI.create(level.root()), cache)
                                .publicKey(key)
                                .build())
                        .service(GraphicsDevice.class, new OpenGlDevice())
                        .service(AudioDevice.class, audio)
                        .build()) {
                    assets.preload(RgameContestant.manifestOf(level));
                    GL11C.glFinish();
                    Trials.report("ready", Trials.millisSince(start));
                }
            }
        }
    }
}
