package rgame.core.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.Limits;
import rgame.core.Priority;
import rgame.core.Status;
import rgame.core.internal.graph.Load.Phase;
import rgame.core.internal.graph.Part.Need;

/** Drives the state machine by hand, on one thread and with no file. */
class GraphTest {
    private static final String GROUP = "group";
    private static final long MIB = 1 << 20;

    private record Made(Object value, long weight, int stepCount) implements Product {}

    private final AtomicLong clock = new AtomicLong();
    private final Graph graph = new Graph(100, Limits.DEFAULT, clock);

    @Test
    void aParentIsReadyAfterItsPartAndThenItsOwnSteps() {
        Entry<String> map = requested("map");
        Entry<String> tiles = entry("tiles");
        Job loader = claimDecode(map);
        graph.adopt(loader.load(), new Part(tiles, Need.READY, UnaryOperator.identity()));
        finish(loader, "a map", 1, 1);
        assertThat(map.status()).isEqualTo(Status.LOADING);

        finish(claimDecode(tiles), "tiles", 1, 2);
        assertThat(map.status()).isEqualTo(Status.LOADED);
        assertThat(List.of(uploadOnce(), uploadOnce(), uploadOnce())).containsExactly(tiles, tiles, map);
        assertThat(map.use(clock)).isEqualTo("a map");
        assertThat(graph.isIdle()).isTrue();
    }

    @Test
    void aValueIsAbandonedOnlyAfterThatWhichWasBuiltFromIt() {
        Entry<String> part = requested("part");
        finish(claimDecode(part), "part", 1, 0);
        Entry<String> whole = requested("whole");
        Job loader = claimDecode(whole);
        takeValue(loader, part);
        finish(loader, "whole", 1, 0);
        graph.takeEvents();

        graph.release(GROUP);
        assertThat(abandoned()).containsExactly(whole, part);
        assertThat(graph.entries()).isEmpty();
    }

    @Test
    void aLoadThatIsCancelledAtWorkIsAbandonedWhenItsThreadReturns() {
        Entry<String> slow = requested("slow");
        Job loader = claimDecode(slow);
        graph.release(GROUP);
        assertThat(abandoned()).isEmpty();

        finish(loader, "late", 1, 0);
        assertThat(abandoned()).containsExactly(slow);
        assertThat(slow.status()).isEqualTo(Status.UNLOADED);
    }

    @Test
    void aBatchIsShownWholeAndBuiltFromItsOwnNewValues() {
        Entry<String> part = requested("part");
        finish(claimDecode(part), "old", 1, 0);
        Entry<String> whole = requested("whole");
        Job first = claimDecode(whole);
        finish(first, "of " + takeValue(first, part), 1, 0);

        graph.reload(graph.withDependents(List.of(part)), null);
        finish(claimDecode(part), "new", 1, 0);
        graph.showPrepared();
        assertThat(part.use(clock)).isEqualTo("old");

        Job second = claimDecode(whole);
        finish(second, "of " + takeValue(second, part), 1, 0);
        graph.showPrepared();
        assertThat(List.of(part.use(clock), whole.use(clock))).containsExactly("new", "of new");
    }

    @Test
    void aPartThatWouldCloseACycleIsRefused() {
        Entry<String> hen = requested("hen");
        Entry<String> egg = entry("egg");
        graph.adopt(claimDecode(hen).load(), new Part(egg, Need.READY, UnaryOperator.identity()));
        Load laying = claimDecode(egg).load();
        assertThatThrownBy(() -> graph.adopt(laying, new Part(hen, Need.READY, UnaryOperator.identity())))
                .isInstanceOfSatisfying(
                        AssetException.class,
                        error -> assertThat(error.isCycle()).isTrue())
                .hasMessageContaining("hen -> egg -> hen");
    }

    @Test
    void evictionLooksOnlyAtWhatItEvictsAndAtWhatWasUsedSince() {
        List<Entry<String>> cached =
                IntStream.range(0, 102).mapToObj(number -> entry("n" + number)).toList();
        for (Entry<String> entry : cached) {
            graph.start(entry, Priority.NORMAL);
            finish(claimDecode(entry), "value", 1, 0);
        }
        cached.get(0).use(clock);
        assertThat(graph.nextToEvict()).isNull();
        graph.endUpdate();

        List<Entry<?>> lookedAt = new ArrayList<>();
        for (Entry<?> next = graph.nextToEvict(); next != null; next = graph.nextToEvict()) {
            lookedAt.add(next);
            graph.evictOrSpare(next, false);
        }
        assertThat(lookedAt).isEqualTo(cached.subList(0, 3));
        assertThat(cached).filteredOn(entry -> !entry.isReady()).isEqualTo(cached.subList(1, 3));
    }

    @Test
    void whatAThreadIsBlockedOnHasRoomOfItsOwn() {
        Entry<String> background = requested("background");
        finish(claimDecode(background), "large", 64 * MIB, 1);
        assertThat(graph.isFull(Urgency.of(Priority.HIGH))).isTrue();
        assertThat(graph.isFull(Urgency.BLOCKING)).isFalse();

        graph.beginWait(new Wait(graph.unfinished(List.of(background), Phase.DONE), Phase.DONE), null);
        assertThat(graph.isFull(Urgency.BLOCKING)).isTrue();
        uploadOnce();
        assertThat(graph.isFull(Urgency.of(Priority.LOW))).isFalse();
    }

    @Test
    void aReleaseDuringALookupKeepsWhatTheManifestTurnsOutToShare() {
        Entry<String> shared = requested("shared");
        finish(claimDecode(shared), "shared", 1, 0);
        Entry<String> old = requested("old");
        finish(claimDecode(old), "old", 1, 0);

        Request next = graph.request("next", Urgency.of(Priority.NORMAL), request -> {});
        graph.release(GROUP);
        graph.join(next, shared);
        graph.endLookup(next);

        assertThat(abandoned()).containsExactly(old);
        assertThat(shared.version()).isEqualTo(1);
        assertThat(next.isDone()).isTrue();
    }

    @Test
    void progressIsWeighedByBytes() {
        Request level = graph.request(GROUP, Urgency.of(Priority.NORMAL), request -> {});
        List<Entry<String>> icons =
                IntStream.range(0, 9).mapToObj(number -> entry("icon" + number)).toList();
        Entry<String> sky = entry("sky");
        sky.expectBytes(10 * MIB);
        icons.forEach(icon -> graph.join(level, icon));
        graph.join(level, sky);
        graph.endLookup(level);

        icons.forEach(icon -> finish(claimDecode(icon), "icon", 1, 0));
        assertThat(level.fraction()).isBetween(0.0001, 0.01);
        finish(claimDecode(sky), "sky", 1, 2);
        uploadOnce();
        assertThat(level.fraction()).isBetween(0.74, 0.76);
        uploadOnce();
        assertThat(level.fraction()).isEqualTo(1);
    }

    private Entry<String> requested(String path) {
        Entry<String> entry = entry(path);
        graph.own(GROUP, entry);
        graph.start(entry, Priority.NORMAL);
        return entry;
    }

    private Job claimDecode(Entry<?> expected) {
        Load next = graph.nextDecode();
        assertThat(next.entry()).isSameAs(expected);
        return graph.claim(next, null);
    }

    private Object takeValue(Job parent, Entry<?> entry) {
        Part part = new Part(entry, Need.NOTHING, UnaryOperator.identity());
        graph.adopt(parent.load(), part);
        assertThat(graph.seekInput(parent.load(), part)).isEmpty();
        return part.input().value();
    }

    private void finish(Job loader, String value, long weight, int steps) {
        loader.load().attach(new Made(value, weight, steps));
        graph.finish(loader, null);
    }

    private Entry<?> uploadOnce() {
        Job step = graph.claim(graph.nextUpload(), null);
        graph.finish(step, null);
        return step.load().entry();
    }

    private List<Entry<?>> abandoned() {
        return graph.takeEvents().stream()
                .filter(event -> event.kind() == Event.Kind.ABANDONED)
                .<Entry<?>>map(event -> event.load().entry())
                .toList();
    }

    /** The calls that load belong to the floors above. */
    private static Entry<String> entry(String path) {
        return new Entry<>(AssetKey.of(String.class, path), false) {
            @Override
            public String get() {
                throw new UnsupportedOperationException();
            }

            @Override
            public String orElse(String fallback) {
                throw new UnsupportedOperationException();
            }

            @Override
            public String orPlaceholder() {
                throw new UnsupportedOperationException();
            }

            @Override
            public CompletionStage<String> whenReady() {
                throw new UnsupportedOperationException();
            }
        };
    }
}
