package rgame.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import rgame.core.AssetGroup;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Bytes;
import rgame.core.Handle;
import rgame.core.LoadProgress;
import rgame.core.source.Source;

/** Streaming and reloading, for which libGDX has no peer. */
final class LiveTrials {
    private static final Duration BUDGET = Duration.ofMillis(2);
    private static final long REST_OF_FRAME_NANOS = 2_000_000;
    private static final long FRAME_NANOS = 1_000_000_000 / 60;

    private LiveTrials() {}

    /** Takes a level whose files may be written to. */
    static void run(RgameContestant contestant, Level level) throws IOException {
        stream(contestant, level);
        reload(contestant, level);
        for (int round = 0; round < 4; round++) {
            manySmallAssets(25_000);
            manySmallAssets(100_000);
        }
    }

    /** After one load to warm up, streams the level at 60 Hz and releases it, three times over. */
    static void frames(RgameContestant contestant, Level level) {
        try (AssetManager assets = contestant.builderFor(level).build()) {
            AssetManifest manifest = RgameContestant.manifestOf(level);
            assets.group("level").preload(manifest);
            assets.release("level");
            for (int round = 0; round < 3; round++) {
                Trials.report("frames", framesToStream(assets, manifest));
                contestant.finishGraphics();
                long start = System.nanoTime();
                assets.release("level");
                assets.update(BUDGET);
                contestant.finishGraphics();
                Trials.report("release", Trials.millisSince(start));
                if (assets.size() != 0) {
                    throw new IllegalStateException(assets.size() + " assets outlived their release");
                }
            }
        }
    }

    private static int framesToStream(AssetManager assets, AssetManifest manifest) {
        long start = System.nanoTime();
        LoadProgress progress = assets.group("level").request(manifest);
        for (assets.update(BUDGET); !progress.isDone(); assets.update(BUDGET)) {
            LockSupport.parkNanos(FRAME_NANOS - (System.nanoTime() - start) % FRAME_NANOS);
        }
        if (!progress.failures().isEmpty()) {
            throw progress.failures().get(0);
        }
        // By the clock, so that a frame that was dropped counts.
        return (int) ((System.nanoTime() - start) / FRAME_NANOS) + 1;
    }

    /** Counts every update from a cold start through five loads of the level. */
    private static void stream(RgameContestant contestant, Level level) {
        List<Long> cpuNanos = new ArrayList<>();
        try (AssetManager assets = contestant.builderFor(level).build()) {
            for (int round = 0; round < 5; round++) {
                LoadProgress progress = assets.group("level").request(RgameContestant.manifestOf(level));
                while (!progress.isDone()) {
                    long start = Trials.threads().getCurrentThreadCpuTime();
                    assets.update(BUDGET);
                    cpuNanos.add(Trials.threads().getCurrentThreadCpuTime() - start);
                    LockSupport.parkNanos(REST_OF_FRAME_NANOS);
                }
                if (!progress.failures().isEmpty()) {
                    throw progress.failures().get(0);
                }
                assets.release("level");
            }
        }
        Collections.sort(cpuNanos);
        Trials.report("update99", cpuNanos.get(cpuNanos.size() * 99 / 100) / 1e6);
    }

    /** Saves one file of each type with the whole level loaded, and reports the slowest. */
    private static void reload(RgameContestant contestant, Level level) throws IOException {
        double slowest = 0;
        try (AssetManager assets = contestant.builderFor(level).watch(true).build()) {
            assets.preload(RgameContestant.manifestOf(level));
            for (String type : List.of("tilemap", "image", "sound")) {
                for (Level.Asset asset : level.only(type).assets().subList(0, 5)) {
                    Handle<?> handle = assets.get(assets.tools().typeNamed(type), asset.path());
                    int version = handle.version();
                    Path file = Path.of(level.root(), asset.path());
                    Files.write(file, Files.readAllBytes(file));
                    long start = System.nanoTime();
                    while (handle.version() == version) {
                        assets.update(BUDGET);
                        LockSupport.parkNanos(REST_OF_FRAME_NANOS);
                    }
                    slowest = Math.max(slowest, Trials.millisSince(start));
                }
            }
        }
        Trials.report("reload", slowest);
    }

    private static void manySmallAssets(int count) {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < count; i++) {
            files.put("items/" + i / 1000 + "/" + i + ".bin", ("item " + i).getBytes(UTF_8));
        }
        long start = System.nanoTime();
        try (AssetManager assets =
                AssetManager.builder().mount(Source.memory(files)).build()) {
            AssetGroup group = assets.group("items");
            for (String path : files.keySet()) {
                group.request(Bytes.class, path);
            }
            while (!assets.update(BUDGET)) {
                LockSupport.parkNanos(REST_OF_FRAME_NANOS);
            }
            if (assets.size() != count) {
                throw new IllegalStateException(assets.size() + " of " + count + " assets loaded");
            }
            group.release();
            Trials.report("small" + count, Trials.millisSince(start));
        }
    }
}
