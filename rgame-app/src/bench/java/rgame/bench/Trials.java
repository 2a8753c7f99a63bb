package rgame.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import rgame.bench.Contestant.Loaded;

/** The measurements that both libraries go through, by the same code. Each prints its figures for {@link Jvm}. */
final class Trials {
    static final int VIEW_WIDTH = 1920;
    static final int VIEW_HEIGHT = 1080;

    static final String REPEAT_MILLIS = "repeatMillis";
    static final long REPEAT_NANOS = Long.getLong(REPEAT_MILLIS, 1500) * 1_000_000;

    /** After so long, the JIT has settled and one repeat is enough. */
    private static final long LONG_NANOS = 5_000_000_000L;

    /** A driver that draws nothing also frees nothing, so frames must be few. */
    private static final int MOST_FRAMES = 2000;

    private Trials() {}

    static void run(Contestant contestant, String trial, Level level) {
        switch (trial) {
            case "level" -> level(contestant, level);
            case "parse" -> parse(contestant, level);
            case "draw" -> draw(contestant, level);
            default -> throw new IllegalArgumentException(trial);
        }
    }

    static void report(String figure, double value) {
        System.out.println(Jvm.FIGURE + figure + " " + value);
    }

    static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    static ThreadMXBean threads() {
        return (ThreadMXBean) ManagementFactory.getThreadMXBean();
    }

    private static void level(Contestant contestant, Level level) {
        long begun = System.nanoTime();
        for (int i = 0; i == 0 || wantsRepeat(i, begun); i++) {
            long start = System.nanoTime();
            Loaded loaded = contestant.load(level);
            contestant.finishGraphics();
            double millis = millisSince(start);
            report(i == 0 ? "cold" : "warm", millis);
            loaded.close();
            System.gc();
        }
    }

    /** The pictures are loaded beforehand, so only the maps or sheets, and their descriptors, are measured. */
    private static void parse(Contestant contestant, Level level) {
        Loaded loaded = contestant.load(level.only("image"));
        List<Level.Asset> parsed = level.only("tilemap", "sheet").assets();
        long begun = System.nanoTime();
        for (int i = 0; wantsRepeat(i, begun); i++) {
            long start = System.nanoTime();
            Runnable unload = loaded.loadInTurn(parsed);
            report("warm", millisSince(start));
            unload.run();
        }
        long before = heapInUse();
        Runnable unload = loaded.loadInTurn(parsed);
        report("heap", (heapInUse() - before) / 1e6);
        unload.run();
        loaded.close();
    }

    private static void draw(Contestant contestant, Level level) {
        Loaded loaded = contestant.load(level);
        Runnable frame = loaded.frameOf(level.only("tilemap").assets().get(0).path());
        ThreadMXBean threads = threads();
        long begun = System.nanoTime();
        for (int i = 0; i < MOST_FRAMES && wantsRepeat(i, begun); i++) {
            long start = threads.getCurrentThreadCpuTime();
            long allocated = threads.getCurrentThreadAllocatedBytes();
            frame.run();
            allocated = threads.getCurrentThreadAllocatedBytes() - allocated;
            report("cpu", (threads.getCurrentThreadCpuTime() - start) / 1e6);
            report("garbage", (double) allocated);
            contestant.finishGraphics();
        }
        loaded.close();
    }

    private static boolean wantsRepeat(int done, long begun) {
        long spent = System.nanoTime() - begun;
        return spent < REPEAT_NANOS || (REPEAT_NANOS > 0 && done < (spent < LONG_NANOS ? 3 : 2));
    }

    private static long heapInUse() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
