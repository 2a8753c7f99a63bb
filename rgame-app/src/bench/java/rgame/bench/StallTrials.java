package rgame.bench;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Bytes;
import rgame.core.LoadProgress;
import rgame.core.source.Source;

/** The calls whose cost must not grow faster than their job, at the usual size and at ten times it. */
final class StallTrials {
    static final List<Integer> SCALES = List.of(1, 10);
    private static final Duration BUDGET = Duration.ofMillis(2);
    private static final int FRAMES = 500;

    private StallTrials() {}

    static void run(RgameContestant contestant, Level level) {
        for (int round = 0; round < 5; round++) {
            for (int times : SCALES) {
                double millis = request(contestant, level, times);
                Trials.report(round == 0 && times == 1 ? "requestCold" : "request" + times, millis);
                Trials.report("evict" + times, evict(6500 * times));
                Trials.report("globs" + times, globs(200 * times));
            }
        }
    }

    private static double request(RgameContestant contestant, Level level, int times) {
        AssetManifest.Builder lines = AssetManifest.builder();
        for (int copy = 0; copy < times; copy++) {
            lines.addAll(RgameContestant.manifestOf(level));
        }
        AssetManifest manifest = lines.build();
        try (AssetManager assets = contestant.builderFor(level).build()) {
            long start = System.nanoTime();
            LoadProgress progress = assets.group("level").request(manifest);
            double millis = Trials.millisSince(start);
            progress.await();
            return millis;
        }
    }

    /** Returns the mean update of a full cache that gets one new asset each frame. */
    private static double evict(int cached) {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < cached + FRAMES; i++) {
            files.put(i + ".bin", new byte[1]);
        }
        try (AssetManager assets = AssetManager.builder()
                .mount(Source.memory(files))
                .memoryBudget(cached)
                .build()) {
            double millis = 0;
            for (int i = 0; i < cached + FRAMES; i++) {
                assets.handle(Bytes.class, i + ".bin").get();
                long start = System.nanoTime();
                assets.update(BUDGET);
                millis += i < cached ? 0 : Trials.millisSince(start);
            }
            if (assets.size() != cached) {
                throw new IllegalStateException(assets.size() + " assets are in a cache for " + cached);
            }
            return millis / FRAMES;
        }
    }

    private static double globs(int count) {
        Map<String, byte[]> files = new HashMap<>();
        AssetManifest.Builder manifest = AssetManifest.builder();
        for (int monster = 0; monster < count; monster++) {
            manifest.add(Bytes.class, "sprites/monster" + monster + "_*.png");
            for (int frame = 0; frame < 10; frame++) {
                files.put("sprites/monster" + monster + "_" + frame + ".png", new byte[0]);
            }
        }
        try (AssetManager assets =
                AssetManager.builder().mount(Source.memory(files)).build()) {
            long start = System.nanoTime();
            int found = assets.tools().keysOf(manifest.build()).size();
            if (found != files.size()) {
                throw new IllegalStateException("the globs match " + found + " of " + files.size() + " files");
            }
            return Trials.millisSince(start);
        }
    }
}
