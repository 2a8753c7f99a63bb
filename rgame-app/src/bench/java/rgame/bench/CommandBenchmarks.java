package rgame.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** The rows for the command, from the start of its launcher to its exit. */
final class CommandBenchmarks {
    private static final int SECONDS_FOR_THE_ARCHIVE = 120;

    private CommandBenchmarks() {}

    static void run(Table table, String launcher, Level level, Path scratch, int rounds)
            throws IOException, InterruptedException {
        Path caches = Files.createTempDirectory(scratch, "caches");
        Map<String, String> cached = Map.of(
                "RGAME_CLASS_CACHE", "on", "XDG_CACHE_HOME", caches.toString(), "LOCALAPPDATA", caches.toString());
        Jvm.outputOf(cached, launcher, "--version");
        awaitArchive(caches);

        String map = level.only("tilemap").assets().get(0).path();
        String[] inspect = {launcher, "inspect", "--root", level.root(), map};
        table.alone("`rgame inspect` of one map", quickest(3 * rounds, cached, inspect), "ms");
        table.alone("The same with no class archive", quickest(3 * rounds, Map.of(), inspect), "ms");
        table.alone(
                "`rgame check` of the level",
                quickest(rounds, cached, launcher, "check", "--root", level.root()),
                "ms");
        double pack = Double.MAX_VALUE;
        for (int round = 0; round < rounds; round++) {
            Path output = caches.resolve("level.rpak");
            pack = Math.min(
                    pack, quickest(1, cached, launcher, "pack", "--root", level.root(), "-o", output.toString()));
            // Otherwise the next would take over its entries.
            Files.delete(output);
        }
        table.alone("`rgame pack` of the level", pack, "ms");
    }

    private static double quickest(int runs, Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        double quickest = Double.MAX_VALUE;
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            Jvm.outputOf(environment, command);
            quickest = Math.min(quickest, Trials.millisSince(start));
        }
        return quickest;
    }

    private static void awaitArchive(Path caches) throws IOException, InterruptedException {
        for (int second = 0; second < SECONDS_FOR_THE_ARCHIVE; second++) {
            Thread.sleep(1000);
            try (Stream<Path> files = Files.list(caches.resolve("rgame-classes"))) {
                if (files.anyMatch(file -> file.toString().endsWith(".jsa"))) {
                    return;
                }
            }
        }
        throw new IOException("the launcher made no archive in " + caches);
    }
}
