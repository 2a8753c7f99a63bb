package rgame.bench;

import com.badlogic.gdx.assets.loaders.resolvers.AbsoluteFileHandleResolver;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import rgame.core.AssetManager;
import rgame.core.Bytes;
import rgame.core.Handle;
import rgame.core.source.Source;

/** From a name to a loaded value, going round 1,024 names. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class HitBenchmark {
    private static final int NAMES = 1024;

    private final String[] names = new String[NAMES];
    private AssetManager rgame;
    private FilledGdx gdx;
    private Handle<Bytes> handle;

    /** Each thread's place among the names. */
    @State(Scope.Thread)
    public static class Cursor {
        int next;
    }

    private static final class FilledGdx extends com.badlogic.gdx.assets.AssetManager {
        FilledGdx() {
            super(new AbsoluteFileHandleResolver(), false);
        }

        void put(String name, Bytes value) {
            addAsset(name, Bytes.class, value);
        }
    }

    @Setup
    public void load() {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < NAMES; i++) {
            names[i] = "sprites/characters/hero_" + i + ".png";
            files.put(names[i], new byte[1]);
        }
        rgame = AssetManager.builder().mount(Source.memory(files)).build();
        gdx = new FilledGdx();
        for (String name : names) {
            handle = rgame.get(Bytes.class, name);
            gdx.put(name, handle.get());
        }
    }

    @TearDown
    public void close() {
        rgame.close();
        gdx.dispose();
    }

    @Benchmark
    public Bytes gdxByName(Cursor cursor) {
        return gdx.get(names[cursor.next++ & (NAMES - 1)], Bytes.class);
    }

    @Benchmark
    public Bytes rgameByName(Cursor cursor) {
        return rgame.get(Bytes.class, names[cursor.next++ & (NAMES - 1)]).get();
    }

    @Benchmark
    public Bytes rgameByHandle() {
        return handle.get();
    }
}
