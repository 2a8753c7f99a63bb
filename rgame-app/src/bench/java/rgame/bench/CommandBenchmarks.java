package rgame.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The rows for the command, from the start of its launcher to its exit. */
final class CommandBenchmarks {
    private static final int SECONDS_FOR_THE_ARCHIVE = 120;

    private static final int TINY_FILES = 20_000;

    private final Table table;
    private final String launcher;
    private final Path scratch;
    private final int rounds;
    private final Map<String, String> withArchive;

    CommandBenchmarks(Table table, String launcher, Path scratch, int rounds) throws IOException {
        this.table = table;
        this.launcher = launcher;
        this.scratch = Files.createTempDirectory(scratch, "commands");
        this.rounds = rounds;
        String caches = this.scratch.toString();
        this.withArchive = Map.of("RGAME_CLASS_CACHE", "on", "XDG_CACHE_HOME", caches, "LOCALAPPDATA", caches);
    }

    void run(Level level, Level largeMap) throws IOException, InterruptedException {
        Jvm.outputOf(withArchive, launcher, "--version");
        awaitArchive();
        oneMap(level);
        write("`rgame render` of 4096x4096 pixels", ".png", "render", "--root", largeMap.root(), firstMapOf(largeMap));
        wholeFolder("the level", level.root());
        write("`rgame pack --small` of the level", ".rpak", "pack", "--small", "--root", level.root());
        write("`rgame pack --web` of the level", "", "pack", "--web", "--root", level.root());
        write("`rgame publish` of the level", ".rpak", "publish", "--cart", level.root());
        wholeFolder(
                "20,000 small JSON files",
                DataTrials.items(scratch.resolve("tiny"), TINY_FILES).root());
    }

    private void oneMap(Level level) throws IOException, InterruptedException {
        String map = firstMapOf(level);
        List<String> inspect = List.of("inspect", "--root", level.root(), map);
        table.alone("`rgame inspect` of one map", quickest(3 * rounds, withArchive, run -> inspect), "ms");
        table.alone("The same with no class archive", quickest(3 * rounds, Map.of(), run -> inspect), "ms");
        time("`rgame deps` of one map", "deps", "--root", level.root(), map);
        write("`rgame render` of one map", ".png", "render", "--root", level.root(), map);
    }

    private void wholeFolder(String name, String root) throws IOException, InterruptedException {
        time("`rgame check` of " + name, "check", "--root", root);
        write("`rgame list` of " + name, ".json", "list", "--root", root);
        write("`rgame ids` of " + name, "", "ids", "--root", root, "--package", "game");
        Path pack = write("`rgame pack` of " + name, ".rpak", "pack", "--root", root);
        time("The same again, with nothing changed", "pack", "--root", root, "-o", pack.toString());
    }

    private static String firstMapOf(Level level) {
        return level.only("tilemap").assets().get(0).path();
    }

    private void time(String label, String... arguments) throws IOException, InterruptedException {
        table.alone(label, quickest(rounds, withArchive, run -> List.of(arguments)), "ms");
    }

    /** Gives each run an output of its own, so that none takes over an earlier one's work. Returns the first. */
    private Path write(String label, String extension, String... arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(scratch, "outputs");
        IntFunction<List<String>> withOutput = run -> Stream.concat(
                        Stream.of(arguments),
                        Stream.of("-o", folder.resolve(run + extension).toString()))
                .toList();
        table.alone(label, quickest(rounds, withArchive, withOutput), "ms");
        return folder.resolve(0 + extension);
    }

    private double quickest(int runs, Map<String, String> environment, IntFunction<List<String>> arguments)
            throws IOException, InterruptedException {
        double quickest = Double.MAX_VALUE;
        for (int run = 0; run < runs; run++) {
            String[] command = Stream.concat(Stream.of(launcher), arguments.apply(run).stream())
                    .toArray(String[]::new);
            long start = System.nanoTime();
            Jvm.outputOf(environment, command);
            quickest = Math.min(quickest, Trials.millisSince(start));
        }
        return quickest;
    }

    private void awaitArchive() throws IOException, InterruptedException {
        for (int second = 0; second < SECONDS_FOR_THE_ARCHIVE; second++) {
            Thread.sleep(1000);
            try (Stream<Path> files = Files.list(scratch.resolve("rgame-classes"))) {
                if (files.anyMatch(file -> file.toString().endsWith(".jsa"))) {
                    return;
                }
            }
        }
        throw new IOException("the launcher made no archive in " + scratch);
    }
}
