package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.source.Mount;

/** Random calls against {@link ReferenceModel}. {@code -Drgame.operations=1000000} makes it a long run. */
@Timeout(3600)
class ModelTest extends StageTest {
    private static final int OPERATIONS = Integer.getInteger("rgame.operations", 20_000);
    private static final int OPERATIONS_PER_SEED = 2000;

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void theManagerHoldsWhatTheModelDoes(int threads) throws Exception {
        for (int seed = 0; seed < OPERATIONS / OPERATIONS_PER_SEED; seed++) {
            Stage own = new Stage();
            try (own) {
                new Run(own, seed, threads).play();
            } catch (AssertionError | ExecutionException e) {
                throw new AssertionError("seed " + seed + " on " + threads + " threads", e);
            }
            assertThat(own.made).as("seed " + seed).allMatch(note -> note.disposals.get() == 1);
            log.clear();
        }
    }

    private static final class Run {
        final Stage stage;
        final Random random;
        final ReferenceModel model;
        final AssetManager assets;
        final List<Player> players = new ArrayList<>();
        final AtomicInteger openRequests = new AtomicInteger();
        final Queue<LoadProgress> progresses = new ConcurrentLinkedQueue<>();
        volatile boolean evicted;

        Run(Stage stage, int seed, int threads) {
            this.stage = stage;
            random = new Random(seed);
            model = new ReferenceModel(random);
            model.writeTo(stage);
            assets = stage.open(builder -> builder.workers(3).memoryBudget(0));
            for (int i = 0; i < threads; i++) {
                players.add(new Player(this, i, new Random(random.nextLong())));
            }
        }

        void play() throws Exception {
            for (int done = 0; done < OPERATIONS_PER_SEED; ) {
                int each = 1 + random.nextInt(12);
                List<FutureTask<Object>> others = new ArrayList<>();
                for (Player player : players.subList(1, players.size())) {
                    others.add(Stage.inBackground(() -> player.play(each, false)));
                }
                players.get(0).play(each, true);
                for (FutureTask<Object> other : others) {
                    other.get(); // With no update meanwhile: nothing may wait for the main thread.
                }
                done += each * players.size();
                check();
            }
        }

        void check() {
            stage.settle();
            assertThat(openRequests).hasValue(0);
            assertThat(progresses).allMatch(progress -> progress.isDone() && progress.fraction() == 1);
            progresses.clear();

            Set<Integer> roots = new HashSet<>();
            players.forEach(player -> player.addRootsTo(roots));
            List<Integer> expected = model.loadedFor(roots);
            if (evicted) {
                expected.forEach(file ->
                        assets.handle(Note.class, ReferenceModel.pathOf(file)).get());
                evicted = false;
            }
            // What has no owner is past the budget once a frame has gone by without its use.
            stage.settle();
            stage.settle();
            stage.settle();
            assertThat(stage.loaded())
                    .isEqualTo(expected.stream().map(ReferenceModel::pathOf).toList());
            assertThat(assets.size()).isEqualTo(expected.size());
            for (int file : expected) {
                Handle<Note> handle = assets.handle(Note.class, ReferenceModel.pathOf(file));
                assertThat(handle.error()).isEmpty();
                assertThat(handle.get().text()).isEqualTo(model.textOf(file));
                assertThat(handle.get().disposals).hasValue(0);
                assertThat(handle.get().inputs).allMatch(input -> input.disposals.get() == 0);
            }
        }
    }

    /** One thread's groups, leases and mod, so that what it owns does not depend on the others. */
    private static final class Player {
        final Run run;
        final int number;
        final Random random;
        final List<Set<Integer>> groups = List.of(new HashSet<>(), new HashSet<>());
        final List<Map.Entry<Integer, Lease<Note>>> leases = new ArrayList<>();
        Mount mount;

        Player(Run run, int number, Random random) {
            this.run = run;
            this.number = number;
            this.random = random;
        }

        void addRootsTo(Set<Integer> roots) {
            groups.forEach(roots::addAll);
            leases.forEach(lease -> roots.add(lease.getKey()));
        }

        Object play(int operations, boolean main) {
            for (int i = 0; i < operations; i++) {
                int file = random.nextInt(ReferenceModel.FILES);
                int index = random.nextInt(groups.size());
                playOne(file, run.assets.group(number + "/" + index), groups.get(index), main);
            }
            return this;
        }

        void playOne(int file, AssetGroup group, Set<Integer> members, boolean main) {
            AssetManager assets = run.assets;
            String path = ReferenceModel.pathOf(file);
            switch (random.nextInt(14)) {
                case 0, 1 -> {
                    if (expectOutcome(file, () -> group.get(Note.class, path))) {
                        members.add(file);
                    }
                }
                case 2 -> {
                    members.add(file);
                    run.openRequests.incrementAndGet();
                    group.request(Note.class, path, List.of(Priority.values()).get(random.nextInt(3)))
                            .whenReady()
                            .whenComplete((note, error) -> run.openRequests.decrementAndGet());
                }
                case 3 -> {
                    members.add(file);
                    run.progresses.add(group.request(
                            AssetManifest.builder().add(Note.class, path).build()));
                }
                case 4 -> leases.add(Map.entry(file, assets.acquire(Note.class, path)));
                case 5, 6 -> {
                    if (!leases.isEmpty()) {
                        leases.remove(random.nextInt(leases.size())).getValue().close();
                    }
                }
                case 7, 8 -> {
                    group.release();
                    members.clear();
                }
                case 9 -> {
                    run.evicted = true;
                    assets.evict(Note.class, path);
                }
                case 10 -> assets.reload(Note.class, path);
                case 11 -> toggleMod();
                case 12 ->
                    expectOutcome(file, () -> assets.handle(Note.class, path).get());
                default -> {
                    if (main) {
                        assets.update(Duration.ZERO);
                    }
                }
            }
        }

        boolean expectOutcome(int file, Runnable load) {
            if (run.model.loads(file)) {
                load.run();
                return true;
            }
            assertThatThrownBy(load::run).isInstanceOf(AssetException.class);
            return false;
        }

        void toggleMod() {
            run.model.mounted[number] = mount == null;
            if (mount == null) {
                mount = run.assets.mount(run.model.mod(number));
            } else {
                mount.close();
                mount = null;
            }
        }
    }
}
