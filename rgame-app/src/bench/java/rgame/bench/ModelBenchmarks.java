package rgame.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The rows for models and textures, whose peer is jMonkeyEngine. Each goes from a file to meshes or texels in memory, with no
 * device. The environment variable {@code RGAME_MODELS} may name more files to time, between path separators.
 */
final class ModelBenchmarks {

    private final Table table;
    private final Jvm peer;
    private final Jvm own;
    private final int rounds;

    private ModelBenchmarks(Table table, Jvm rgame, int rounds) {
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*(jme3-|gson-|[/\\\\]bench[/\\\\]classes).*"))
                .map(Path::of)
                .toList();
        this.table = table;
        this.peer = new Jvm(JmeModels.class.getName(), List.of(), classPath);
        this.own = new Jvm(RgameModels.class.getName(), rgame.modulePath(), rgame.classPath());
        this.rounds = rounds;
    }

    static void run(Table table, Jvm rgame, String command, Path scratch, int rounds)
            throws IOException, InterruptedException {
        ModelBenchmarks rows = new ModelBenchmarks(table, rgame, rounds);
        Path folder = Files.createDirectories(scratch.resolve("models"));
        rows.duel("Static .glb of 131,072 triangles", GlbInputs.terrain(folder));
        rows.duel("Skinned .glb of 60 joints and 14 animations", GlbInputs.creature(folder));
        rows.duel("OBJ of 512 triangles", ModelInputs.obj(folder, 16));
        Path large = ModelInputs.obj(folder, 512);
        rows.duel("OBJ of 524,288 triangles", large);
        rows.alone("The same from a pack", ModelInputs.pack(large, command));
        for (int side : new int[] {256, 4096}) {
            rows.duel("DDS of " + side + "x" + side + ", BC3", ModelInputs.dds(folder, side));
        }
        rows.duel("Radiance of 256x128", ModelInputs.radiance(folder, 256));
        // The peer takes over ten seconds for each load of this one.
        Path sky = ModelInputs.radiance(folder, 4096);
        rows.alone("Radiance of 4096x2048", sky);
        rows.alone("The same from a pack", ModelInputs.pack(sky, command));
        for (int side : new int[] {256, 2048}) {
            rows.alone(
                    "KTX2 of " + side + "x" + side + ", UASTC under Zstandard, to RGBA",
                    ModelInputs.basis(folder, side));
        }
        for (String named : System.getenv().getOrDefault("RGAME_MODELS", "").split(File.pathSeparator, -1)) {
            if (!named.isEmpty()) {
                rows.duel(
                        Path.of(named).getFileName().toString(), Path.of(named).toAbsolutePath());
            }
        }
    }

    private void duel(String label, Path file) throws IOException, InterruptedException {
        Map<String, Double> theirs = new HashMap<>();
        Map<String, Double> ours = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            peer.run("load", file, Map.of(), theirs);
            own.run("load", file, Map.of(), ours);
        }
        for (String figure : List.of("cold", "warm")) {
            table.compare(label + ", " + figure + " (jMonkeyEngine)", theirs.get(figure), ours.get(figure), "ms");
        }
        if (file.toString().endsWith(".glb")) {
            table.compare("The same, cold, with making the manager", theirs.get("start"), ours.get("start"), "ms");
        }
    }

    private void alone(String label, Path file) throws IOException, InterruptedException {
        Map<String, Double> ours = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            own.run("load", file, Map.of(), ours);
        }
        for (String figure : List.of("cold", "warm")) {
            table.alone(label + ", " + figure, ours.get(figure), "ms");
        }
    }

    /** Makes a manager for a file, and times its first load and its later ones. The manager keeps nothing between them. */
    static <M> void time(Path file, Function<Path, M> open, Consumer<M> load) {
        long begun = System.nanoTime();
        M manager = open.apply(file);
        long start = System.nanoTime();
        load.accept(manager);
        double cold = Trials.millisSince(start);
        Trials.report("start", Trials.millisSince(begun));
        Trials.report("cold", cold);
        double warm = Double.MAX_VALUE;
        for (int i = 0; i < 3 || System.nanoTime() - begun < Trials.REPEAT_NANOS; i++) {
            start = System.nanoTime();
            load.accept(manager);
            warm = Math.min(warm, Trials.millisSince(start));
        }
        Trials.report("warm", warm);
    }

    static boolean isTexture(String name) {
        return name.endsWith(".dds") || name.endsWith(".hdr") || name.endsWith(".ktx2");
    }
}
