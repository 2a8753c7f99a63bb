package rgame.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.Lease;
import rgame.core.Status;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;

/**
 * What every loader owes a game, as JUnit tests to inherit. A subclass names the loader and gives it good files.
 *
 * @param <T> the type that the loader makes
 */
@Timeout(120)
public abstract class LoaderContract<T> {
    private static final int THREADS = 4;
    private static final int ROUNDS = 3;

    private final SampleFiles files = new SampleFiles();
    private final Map<String, byte[]> disk = new ConcurrentHashMap<>();
    private ObservedLoader<T> observed;
    private AssetManager assets;

    /** For subclasses. */
    protected LoaderContract() {}

    /** Returns the loader to test. */
    protected abstract AssetLoader<T> loader();

    /** Adds at least one sample, and the parts that the samples refer to. Small files keep the tests quick. */
    protected abstract void addFiles(SampleFiles files) throws IOException;

    /** Adds what the loader needs of a manager, such as a service. Loaders on the path are found as usual. */
    protected void configure(AssetManager.Builder builder) {}

    /** Returns what must be equal between two loads of one file. By default it is what the loader describes. */
    protected Object contentOf(T value) throws IOException {
        return observed.describe(value);
    }

    /** Tells whether the loader is meant to have a placeholder. */
    protected boolean hasPlaceholder() {
        return false;
    }

    @BeforeEach
    final void openManager() throws IOException {
        addFiles(files);
        assertFalse(samples().isEmpty(), "addFiles must add a sample");
        disk.putAll(files.all());
        observed = new ObservedLoader<>(loader());
        AssetManager.Builder builder =
                AssetManager.builder().mount(Source.memory(disk)).addLoader(observed);
        configure(builder);
        assets = builder.build();
    }

    /** Holds after every test, so also after loads that failed halfway. */
    @AfterEach
    final void closeManager() {
        if (assets != null) {
            assets.close();
            assertEquals(List.of(), observed.disposeFaults(), "dispose actions threw");
            assertEquals(0, observed.undisposed(), "dispose actions that never ran");
        }
    }

    /** Each sample loads in the background, as a game streams it. */
    @Test
    public void loadsItsSamples() {
        for (String sample : samples()) {
            Handle<T> asset = assets.request(observed.type(), sample);
            settle();
            assertInstanceOf(observed.type(), asset.get(), sample);
            assertEquals(Status.READY, asset.status(), sample);
        }
    }

    /** One instance of the loader serves many threads at once. */
    @Test
    public void givesTheSameValueOnSeveralThreads() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            for (String sample : samples()) {
                Object alone = load(sample);
                CyclicBarrier together = new CyclicBarrier(THREADS);
                Callable<Object> task = () -> {
                    together.await();
                    return load(sample);
                };
                for (Future<Object> result : threads.invokeAll(Collections.nCopies(THREADS * ROUNDS, task))) {
                    assertEquals(alone, result.get(), sample + " differs when threads load it at once");
                }
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /** The facts are those of the file alone, in one order, and of the kinds that the command can print. */
    @Test
    public void describesAFileTheSameEachTime() {
        for (String sample : samples()) {
            Map<String, Object> first = assets.tools().describe(assets.get(observed.type(), sample));
            assertPrintable(first, sample);
            assets.clear();
            Map<String, Object> second = assets.tools().describe(assets.get(observed.type(), sample));
            assertEquals(first.toString(), second.toString(), sample + " is described differently the second time");
        }
    }

    /** Releasing the samples runs their dispose actions and frees their parts. */
    @Test
    public void leavesNothingBehindWhenReleased() {
        for (String sample : samples()) {
            assets.group("level").get(observed.type(), sample);
            assets.reload(observed.type(), sample);
        }
        assets.release("level");
        settle();
        assertEquals(List.of(), assets.snapshot(), "assets that outlived their group");
    }

    /** A truncated or changed file gives a value, or an error that the loader worded and that names the file. */
    @Test
    public void refusesDamagedFilesClearly() throws IOException {
        for (String sample : samples()) {
            String file = SampleFiles.fileOf(sample);
            byte[] whole = files.samples().get(sample);
            Object before = load(sample);
            for (Damage damage : Damage.toFileOf(whole.length)) {
                replace(file, damage.spoil().apply(whole));
                assertValueOrRefusal(sample, sample + " " + damage.description());
            }
            replace(file, whole);
            assertEquals(before, load(sample), sample + " differs after damaged files were loaded");
        }
    }

    /** The placeholder needs no file, and is there just if {@link #hasPlaceholder} says so. */
    @Test
    public void standsInForAMissingFile() {
        String extension = observed.extensions().stream().findFirst().orElse("bin");
        Handle<T> missing = assets.handle(observed.type(), "no such file." + extension);
        try {
            assertInstanceOf(observed.type(), missing.orPlaceholder());
            assertTrue(hasPlaceholder(), "the loader has a placeholder, so let hasPlaceholder() return true");
        } catch (IllegalStateException none) {
            assertFalse(hasPlaceholder(), none.getMessage());
        }
    }

    /** A sample that is baked gives the same bytes each time, and loads to the same value as the loose file. */
    @Test
    public void loadsTheSameFromAPack() throws IOException {
        for (String sample : samples()) {
            String file = SampleFiles.fileOf(sample);
            Object loose = load(sample);
            Optional<byte[]> entry = bake(file);
            assertArrayEquals(entry.orElse(null), bake(file).orElse(null), sample + " bakes differently each time");
            entry.ifPresent(baked -> replace(file, baked));
            assertEquals(loose, load(sample), sample + " differs when it is baked");
            replace(file, files.samples().get(sample));
        }
    }

    /** A pack may come from a stranger, so baked bytes get the same care as a file's. */
    @Test
    public void refusesDamagedBakedEntriesClearly() {
        for (String sample : samples()) {
            String file = SampleFiles.fileOf(sample);
            for (Damage damage : Damage.toFileOf(bakedLengthOf(file))) {
                observed.afterBaking(damage.spoil());
                replace(file, bake(file).orElseThrow());
                assertValueOrRefusal(sample, "the baked form of " + sample + " " + damage.description());
                replace(file, files.samples().get(sample));
            }
        }
    }

    private Set<String> samples() {
        return files.samples().keySet();
    }

    private Object load(String sample) throws IOException {
        try (Lease<T> lease = assets.loadUncached(observed.type(), sample)) {
            return contentOf(lease.get());
        }
    }

    private Optional<byte[]> bake(String file) {
        return assets.tools().bake(file, false);
    }

    private int bakedLengthOf(String file) {
        AtomicInteger length = new AtomicInteger();
        observed.afterBaking(baked -> {
            length.set(baked.length);
            return baked;
        });
        bake(file);
        return length.get();
    }

    private void replace(String file, byte[] content) {
        assets.clear();
        disk.put(file, content);
    }

    private void settle() {
        while (!assets.update(Duration.ofMillis(10))) {
            Thread.onSpinWait();
        }
    }

    private void assertValueOrRefusal(String sample, String what) {
        try (Lease<T> lease = assets.loadUncached(observed.type(), sample)) {
            assertNotNull(assets.tools().describe(lease.handle()), what);
        } catch (AssetException refusal) {
            assertTrue(refusal.getMessage().contains(SampleFiles.fileOf(sample)), what + ": " + refusal.getMessage());
            Throwable thrown = refusal;
            while (thrown instanceof AssetException) {
                thrown = thrown.getCause();
            }
            if (thrown != null && !(thrown instanceof IOException || thrown instanceof UncheckedIOException)) {
                fail(what + " threw " + thrown + ", where a BadFileException would say what is wrong", thrown);
            }
        }
    }

    private static void assertPrintable(Object fact, String where) {
        if (fact instanceof Map<?, ?> map) {
            map.forEach(
                    (key, value) -> assertPrintable(value, where + "." + assertInstanceOf(String.class, key, where)));
        } else if (fact instanceof List<?> list) {
            list.forEach(value -> assertPrintable(value, where + "[]"));
        } else if (!(fact == null || fact instanceof String || fact instanceof Number || fact instanceof Boolean)) {
            fail(where + " is not a string, number, boolean, null, list or map: " + fact);
        }
    }
}
