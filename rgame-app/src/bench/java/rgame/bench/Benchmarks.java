package rgame.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import rgame.bench.Level.Kind;

/**
 * Prints the table of docs/performance.md. Takes the app's target folder, the workload, the name of this platform's
 * natives, the number of rounds, the sections to run between commas, and the number of cores. The last two may be "all".
 */
public final class Benchmarks {
    /** One JVM to start in each round, and the least of each figure that it has reported. */
    private record Entrant(Jvm jvm, Level level, Map<String, Double> best) {
        Entrant(Jvm jvm, Level level) {
            this(jvm, level, new HashMap<>());
        }

        Entrant cold() {
            return new Entrant(jvm.repeatingFor(0), level, best);
        }

        /** The JIT needs this long for the work on a thousand assets. */
        Entrant warm() {
            return new Entrant(jvm.repeatingFor(5000), level, best);
        }
    }

    private static final int COLD_JVMS_A_ROUND = 3;

    private final Table table = new Table();
    private final Path scratch;
    private final String command;
    private final int rounds;
    private final Workload workload;
    private final Inputs inputs;
    private final Jvm gdx;
    private final Jvm rgame;
    private final Path target;

    private Benchmarks(Path target, Path game, String natives, int rounds) throws IOException {
        this.scratch = Files.createDirectories(target.resolve("bench/scratch"));
        this.command = target.resolve(natives.contains("windows") ? "rgame/bin/rgame.cmd" : "rgame/bin/rgame")
                .toString();
        this.rounds = rounds;
        this.target = target;
        this.workload = new Workload(game, scratch);
        this.inputs = new Inputs(scratch.resolve("made"));
        Path classes = target.resolve("bench/classes");
        this.gdx = new Jvm("rgame.bench.GdxContestant", List.of(), jars(natives, target.resolve("bench/libgdx")))
                .with(classes);
        this.rgame = new Jvm(
                        "rgame.bench.RgameContestant",
                        jars(natives, target.resolve("rgame/lib")),
                        jars(natives, target.resolve("rgame/natives")))
                .with(eglBinding())
                .with(classes);
    }

    public static void main(String[] arguments) throws Exception {
        if (!arguments[5].equals("all")) {
            Machine.keepTo(Integer.parseInt(arguments[5]));
        }
        Benchmarks benchmarks = new Benchmarks(
                Path.of(arguments[0]),
                Path.of(arguments[1]).toRealPath(),
                arguments[2],
                Integer.parseInt(arguments[3]));
        for (String section : (arguments[4].equals("all")
                        ? "level,gdx,maps,hits,draw,live,stalls,command,width,data,fonts,models,web"
                        : arguments[4])
                .split(",", -1)) {
            switch (section) {
                case "level" -> benchmarks.level();
                case "gdx" -> benchmarks.insideLibGdx();
                case "maps" -> benchmarks.maps();
                case "hits" -> benchmarks.hits();
                case "draw" -> benchmarks.draw();
                case "live" -> benchmarks.live();
                case "stalls" -> benchmarks.stalls();
                case "command" ->
                    new CommandBenchmarks(benchmarks.table, benchmarks.command, benchmarks.scratch, benchmarks.rounds)
                            .run(benchmarks.workload.level(), benchmarks.inputs.ldtk());
                case "width" -> benchmarks.width();
                case "data" -> benchmarks.data();
                case "fonts" ->
                    FontBenchmarks.run(
                            benchmarks.table, benchmarks.gdx, benchmarks.rgame, benchmarks.scratch, benchmarks.rounds);
                case "models" ->
                    ModelBenchmarks.run(
                            benchmarks.table,
                            benchmarks.rgame,
                            benchmarks.command,
                            benchmarks.scratch,
                            benchmarks.rounds);
                case "web" ->
                    WebBenchmarks.run(
                            benchmarks.table,
                            benchmarks.rgame,
                            benchmarks.command,
                            benchmarks.workload,
                            benchmarks.scratch,
                            benchmarks.rounds);
                default -> throw new IllegalArgumentException("no section is called " + section);
            }
        }
    }

    private void level() throws IOException, InterruptedException {
        Level level = workload.level();
        Path pack = scratch.resolve("level.rpak");
        Files.deleteIfExists(pack);
        Jvm.outputOf(Map.of(), command, "pack", "--root", level.root(), "-o", pack.toString());
        Entrant peer = new Entrant(gdx, level);
        Entrant loose = new Entrant(rgame, level);
        Entrant packed = new Entrant(rgame, level.from(Kind.ARCHIVE, pack));
        interleave("level", Map.of(), peer.warm(), loose.warm(), packed.warm());
        Entrant peerShared = sharingClasses(peer, "peer");
        Entrant looseShared = sharingClasses(loose, "loose");
        Entrant packedShared = sharingClasses(packed, "packed");
        // A JVM has only one cold load, so these figures need more JVMs than the warm ones.
        for (int i = 0; i < COLD_JVMS_A_ROUND; i++) {
            interleave(
                    "level", Map.of(), peer.cold(), loose.cold(), packed.cold(), peerShared, looseShared, packedShared);
        }
        compareLoads("Level from loose files", peer, loose);
        compareLoads("Level from a pack", peer, packed);
        compare(
                "Level from loose files, cold, with class data sharing on both sides",
                peerShared,
                looseShared,
                "cold",
                "ms");
        compare(
                "Level from a pack, cold, with class data sharing on both sides",
                peerShared,
                packedShared,
                "cold",
                "ms");
        interleave("frames", Map.of(), loose, packed);
        table.alone(
                "Level streamed from loose files at 60 Hz with `update(2 ms)`, warm",
                loose.best().get("frames"),
                "frames");
        table.alone("The same from a pack", packed.best().get("frames"), "frames");
        table.alone("`release` of the level, warm", loose.best().get("release"), "ms");
        table.alone("Pack size against the folder", (double) Files.size(pack) / workload.bytes(), "x");
        Chart.write(scratch.resolveSibling("level-load.svg"), List.of(peer.best(), loose.best(), packed.best()));
    }

    /** The same game as the peer, with the jars that the dependency rgame-gdx brings after its own. */
    private void insideLibGdx() throws IOException, InterruptedException {
        String brought =
                "(rgame-(gdx|core|assets-(image|audio|tilemap))|jackson-core|commons-io|aalto-xml|stax2-api|zstd-jni)-[0-9.-]+jar";
        Jvm swapped = gdx;
        for (Path folder : List.of(target.resolve("../../extensions/rgame-gdx/target"), target.resolve("rgame/lib"))) {
            for (Path jar : jars("", folder)) {
                swapped = jar.getFileName().toString().matches(brought) ? swapped.with(jar) : swapped;
            }
        }
        if (swapped.classPath().stream()
                .noneMatch(jar -> jar.getFileName().toString().startsWith("rgame-gdx"))) {
            throw new IOException("rgame-gdx has not been packaged");
        }
        Entrant peer = new Entrant(gdx, workload.level());
        Entrant own = new Entrant(swapped, peer.level());
        interleave("level", Map.of(), peer.warm(), own.warm());
        interleave("level", Map.of(), peer.cold(), own.cold());
        compareLoads("Level through `RgameAssetManager`", peer, own);
    }

    private Entrant sharingClasses(Entrant entrant, String name) throws IOException, InterruptedException {
        Path level = entrant.level().write(scratch.resolve("level.txt"));
        Path folder = scratch.resolve("archives").resolve(name);
        return new Entrant(ClassSharing.rehearsed(entrant.cold().jvm(), "level", level, folder), entrant.level());
    }

    private void maps() throws IOException, InterruptedException {
        List<Entrant> pair = parse("Parse the level's maps, warm", workload.level());
        compare("Heap held by those maps", pair.get(0), pair.get(1), "heap", "MB");
        parse("Parse 1024x1024x4 cells, CSV", inputs.tmx(false));
        parse("Parse 1024x1024x4 cells, zlib", inputs.tmx(true));
        parse("Parse 1024x1024x4 cells, JSON", inputs.tmj());
        parse("Parse an atlas of 10,000 regions", inputs.atlas());
        Entrant ldtk = new Entrant(rgame, inputs.ldtk());
        interleave("parse", Map.of(), ldtk);
        table.alone("Parse an LDtk level of 65,536 tiles", ldtk.best().get("warm"), "ms");
    }

    private void data() throws IOException, InterruptedException {
        Level items = DataTrials.items(scratch.resolve("items"), DataTrials.FILES);
        Entrant peer = new Entrant(new Jvm("rgame.bench.DataTrials$Gdx", gdx.modulePath(), gdx.classPath()), items);
        Entrant own =
                new Entrant(new Jvm("rgame.bench.DataTrials$Rgame", rgame.modulePath(), rgame.classPath()), items);
        Path pack = scratch.resolve("items.rpak");
        Jvm.outputOf(Map.of(), command, "pack", "--root", items.root(), "-o", pack.toString());
        Entrant packed = new Entrant(own.jvm(), items.from(Kind.ARCHIVE, pack));
        interleave("data", Map.of(), peer.warm(), own.warm(), packed.warm());
        compare("1,000 small JSON files to objects, warm", peer, own, "warm", "ms");
        compare("The same from a pack (libGDX: loose)", peer, packed, "warm", "ms");
    }

    private void hits() throws RunnerException {
        for (int threads = 1; threads <= 2; threads++) {
            Map<String, Double> nanos = new HashMap<>();
            double garbage = 0;
            for (RunResult result : new Runner(new OptionsBuilder()
                            .include("HitBenchmark")
                            .threads(threads)
                            .addProfiler(GCProfiler.class)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .run()) {
                String name = result.getPrimaryResult().getLabel();
                nanos.put(name, result.getPrimaryResult().getStatistics().getMin());
                if (name.startsWith("rgame")) {
                    garbage += result.getSecondaryResults()
                            .get("gc.alloc.rate.norm")
                            .getScore();
                }
            }
            String label = "Hit by name, " + (threads == 1 ? "1 thread" : "2 threads");
            table.compare(label, nanos.get("gdxByName"), nanos.get("rgameByName"), "ns");
            if (threads == 1) {
                table.alone("`Handle.get()`", nanos.get("rgameByHandle"), "ns");
                table.alone("Allocated by a hit", (double) Math.round(garbage), "B");
            }
        }
    }

    private void draw() throws IOException, InterruptedException {
        Level level = inputs.tmx(true);
        for (boolean driverWorks : List.of(false, true)) {
            Entrant peer = new Entrant(gdx, level);
            Entrant own = new Entrant(rgame, level);
            // A software driver does a graphics card's work on the calling thread. Mesa can leave that work out.
            interleave("draw", driverWorks ? Map.of() : Map.of("GALLIUM_NOOP", "true"), peer, own);
            if (driverWorks) {
                compare("The same, with the driver's own work", peer, own, "cpu", "ms");
                table.alone("Allocated by a frame", own.best().get("garbage"), "B");
            } else {
                compare("Submit a 1080p view of a large map, CPU time", peer, own, "cpu", "ms");
            }
        }
    }

    private void live() throws IOException, InterruptedException {
        Entrant own = new Entrant(rgame, workload.copies(workload.level(), 1));
        interleave("live", Map.of(), own);
        table.alone(
                "`update(2 ms)` while the level streams, CPU time, 99th percentile",
                own.best().get("update99"),
                "ms");
        table.alone(
                "From a save to the new value, slowest of 15 files", own.best().get("reload"), "ms");
        table.alone("Request, load and release 25,000 small assets", own.best().get("small25000"), "ms");
        table.alone("The same for 100,000", own.best().get("small100000"), "ms");
    }

    private void stalls() throws IOException, InterruptedException {
        Entrant own = new Entrant(rgame, workload.level());
        interleave("stalls", Map.of(), own);
        table.alone("`request(manifest)` blocks its caller, cold", own.best().get("requestCold"), "ms");
        for (int times : StallTrials.SCALES) {
            String scale = times == 1 ? "" : ", ten times that";
            table.alone(
                    "`request(manifest)` of the level, warm" + scale, own.best().get("request" + times), "ms");
            table.alone(
                    "`update` that evicts one of 6,500 cached assets" + scale,
                    own.best().get("evict" + times),
                    "ms");
            table.alone(
                    "Look up 200 globs in a folder of 2,000 files" + scale,
                    own.best().get("globs" + times),
                    "ms");
        }
    }

    private void width() throws IOException, InterruptedException {
        Level level = workload.level();
        loads("Level of Ogg sounds", workload.copies(level.only("sound", "song"), 5));
        loads("Level of a few large images", workload.largeImages());
        loads("Ten times the level", workload.copies(level, 10));

        Entrant loose = new Entrant(gdx, level);
        Entrant zipped = new Entrant(rgame, level.from(Kind.ARCHIVE, workload.zip("level.zip", "")));
        Path jar = workload.zip("level.jar", "media/");
        Entrant peer = new Entrant(gdx.with(jar), level.from(Kind.RESOURCES, "media"));
        Entrant own = new Entrant(rgame.withoutModules().with(jar), peer.level());
        interleave("level", Map.of(), loose, zipped, peer, own);
        compareLoads("Level from a zip (libGDX: loose)", loose, zipped);
        compareLoads("Level from the class path", peer, own);
    }

    private void loads(String label, Level level) throws IOException, InterruptedException {
        List<Entrant> pair = duel("level", level);
        compareLoads(label, pair.get(0), pair.get(1));
    }

    private List<Entrant> parse(String label, Level level) throws IOException, InterruptedException {
        List<Entrant> pair = duel("parse", level);
        compare(label, pair.get(0), pair.get(1), "warm", "ms");
        return pair;
    }

    private List<Entrant> duel(String trial, Level level) throws IOException, InterruptedException {
        List<Entrant> pair = List.of(new Entrant(gdx, level), new Entrant(rgame, level));
        interleave(trial, Map.of(), pair.get(0), pair.get(1));
        return pair;
    }

    private void interleave(String trial, Map<String, String> environment, Entrant... entrants)
            throws IOException, InterruptedException {
        for (int round = 0; round < rounds; round++) {
            for (Entrant entrant : entrants) {
                entrant.jvm()
                        .run(trial, entrant.level().write(scratch.resolve("level.txt")), environment, entrant.best());
            }
        }
    }

    private void compareLoads(String label, Entrant peer, Entrant own) {
        compare(label + ", cold", peer, own, "cold", "ms");
        compare(label + ", warm", peer, own, "warm", "ms");
    }

    private void compare(String label, Entrant peer, Entrant own, String figure, String unit) {
        table.compare(label, peer.best().get(figure), own.best().get(figure), unit);
    }

    /** The distribution has no use for it, so it comes from this program's class path. */
    private static Path eglBinding() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.contains("lwjgl-egl"))
                .map(Path::of)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the jars in a folder, without the natives of other platforms. */
    private static List<Path> jars(String natives, Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(jar -> !jar.toString().matches(".*lwjgl[^/\\\\]*natives-.*")
                            || jar.toString().endsWith(natives + ".jar"))
                    .sorted()
                    .toList();
        }
    }
}
