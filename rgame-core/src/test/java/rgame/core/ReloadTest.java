package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import rgame.core.source.Mount;
import rgame.core.source.Source;

class ReloadTest extends StageTest {
    private static Source mod(String path, String script) {
        return Source.memory(Map.of(path, script.getBytes(UTF_8)));
    }

    @Test
    void whatWasBuiltFromAPartIsRebuiltAndWhatHoldsItsHandleIsNot() {
        AssetManager assets = stage.file("map", "get set")
                .file("set", "get image")
                .file("holder", "request image")
                .file("image", "say old; upload")
                .open();
        Handle<Note> map = assets.get(Note.class, "map");
        Handle<Note> holder = assets.get(Note.class, "holder");
        Note old = holder.get().handles.get(0).get();

        stage.file("image", "say new; upload");
        assets.reload(Note.class, "image");
        assertThat(map.get().text()).isEqualTo("((new))");
        assertThat(map.version()).isEqualTo(2);
        assertThat(holder.version()).isEqualTo(1);
        assertThat(old.disposals).hasValue(1);
        assertThat(old.successor.get().text()).isEqualTo("new");
    }

    @Test
    void aBrokenFileKeepsTheLastGoodValueUntilItIsMended() {
        AssetManager assets =
                stage.file("map", "get set").file("set", "say good").open();
        Handle<Note> map = assets.get(Note.class, "map");
        Note good = map.get();

        stage.file("set", "nonsense");
        assets.reload(Note.class, "set");
        assertThat(map.get()).isSameAs(good);
        assertThat(map.status()).isEqualTo(Status.READY);
        assertThat(map.error().orElseThrow()).hasMessageStartingWith("map -> set:1:1");

        stage.file("set", "say mended");
        assets.reload(Note.class, "set");
        assertThat(map.get().text()).isEqualTo("(mended)");
        assertThat(map.error()).isEmpty();
    }

    @Test
    void aParentThatCannotBeRebuiltKeepsItsOldPartAlive() {
        AssetManager assets =
                stage.file("map", "get set").file("set", "say old").open();
        Note oldSet = assets.get(Note.class, "map").get().inputs.get(0);
        stage.file("map", "get set; nonsense").file("set", "say new");
        assets.reload(Note.class, "set");
        assertThat(assets.handle(Note.class, "set").get().text()).isEqualTo("new");
        assertThat(oldSet.disposals).hasValue(0);

        stage.file("map", "get set");
        assets.reload(Note.class, "map");
        assertThat(oldSet.disposals).hasValue(1);
    }

    @Test
    void partsThatAFileNoLongerNamesAreReleased() {
        AssetManager assets = stage.file("map", "request a; request b")
                .file("a", "")
                .file("b", "")
                .file("c", "")
                .open();
        assets.get(Note.class, "map");
        stage.file("map", "request b; request c");
        assets.reload(Note.class, "map");
        assertThat(stage.loaded()).containsExactly("b", "c", "map");
        assertThat(stage.loadOrder()).containsOnlyOnce("b");
    }

    @Test
    void aParentThatWasLoadingDuringASwapEndsUpWithTheNewPart() throws Exception {
        AssetManager assets =
                stage.file("map", "get set; gate g").file("set", "say old").open();
        Handle<Note> map = assets.request(Note.class, "map");
        stage.awaitArrival("g");
        stage.file("set", "say new; gate h");
        FutureTask<Object> reload = Stage.inBackground(() -> {
            assets.reload(Note.class, "set");
            return null;
        });
        stage.awaitArrival("h");
        stage.openGate("g");
        stage.openGate("h");
        reload.get();
        stage.updateUntil(() -> map.status() == Status.READY && map.get().text().equals("(new)"));
        assertThat(map.error()).isEmpty();
    }

    @Test
    void aModSwapsInAndOutBeforeTheCallsReturn() {
        AssetManager assets = stage.file("map", "get hero.note")
                .file("hero.note", "say base; upload")
                .file("other", "")
                .open();
        Handle<Note> map = assets.get(Note.class, "map");
        Handle<Note> other = assets.get(Note.class, "other");
        Handle<Note> hero = assets.get(Note.class, "hero.note");

        Mount mount = assets.mount(mod("HERO.note", "say mod; upload"));
        assertThat(map.get().text()).isEqualTo("(mod)");
        assertThat(assets.get(Note.class, "HERO.note")).isSameAs(hero);
        mount.close();
        mount.close();
        assertThat(map.get().text()).isEqualTo("(base)");
        assertThat(map.version()).isEqualTo(3);
        assertThat(other.version()).isEqualTo(1);
    }

    @Test
    void aMountFromAnotherThreadShowsWholeInTheNextUpdate() throws Exception {
        AssetManager assets =
                stage.file("map", "get set").file("set", "say base").open();
        Handle<Note> map = assets.get(Note.class, "map");
        Handle<Note> set = assets.handle(Note.class, "set");
        Stage.inBackground(() -> assets.mount(mod("set", "say mod; upload"))).get();
        assertThat(map.get().text() + set.get().text()).isEqualTo("(base)base");
        assets.update(Stage.FRAME);
        assertThat(map.get().text() + set.get().text()).isEqualTo("(mod)mod");
    }

    @Test
    void aMountHealsWhatWasMissingHoweverDeep() {
        AssetManager assets =
                stage.file("world", "request map").file("map", "get hero").open();
        Handle<Note> world = assets.request(Note.class, "world");
        Handle<Note> hero = assets.request(Note.class, "hero");
        stage.settle();
        assertThat(world.error()).isPresent();

        assets.mount(mod("hero.note", "say hero"));
        assertThat(world.status()).isEqualTo(Status.READY);
        assertThat(assets.get(Note.class, "hero.note")).isSameAs(hero);
    }

    @Test
    void aLateBoundHandleThatFailedTriesAgainAfterAMount() {
        AssetManager assets = stage.file("map", "get set").open();
        Handle<Note> map = assets.handle(Note.class, "map");
        assertThatThrownBy(map::get).isInstanceOf(AssetNotFoundException.class);
        assets.mount(mod("set", "say set"));
        assertThat(map.get().text()).isEqualTo("(set)");
    }

    @Test
    void aPartThatHealsForOneParentHealsTheOthers() {
        AssetManager assets = stage.file("map", "request set").open();
        Handle<Note> map = assets.request(Note.class, "map");
        stage.settle();
        stage.file("set", "");
        assets.get(Note.class, "set");
        stage.settle();
        assertThat(map.status()).isEqualTo(Status.READY);
    }

    @Test
    void aLoaderThatLookedAroundIsRunAgainWhenTheAnswerChanges() {
        AssetManager assets = stage.file("a", "exists b.memo; list .").open();
        Handle<Note> looker = assets.get(Note.class, "a");
        assets.mount(mod("unrelated.txt", ""));
        assertThat(looker.version()).isEqualTo(1);
        assets.mount(mod("b.memo", ""));
        assertThat(looker.get().text()).isEqualTo("true[b.memo]");
    }

    @Test
    void mergedSwapsKeepTheLatestReloadOfAnAssetThatBothHold() throws Exception {
        AssetManager assets =
                stage.file("a", "").file("b", "").file("shared", "").open();
        assets.get(Note.class, "a");
        assets.get(Note.class, "b");
        Handle<Note> shared = assets.get(Note.class, "shared");

        mountUnseen(assets, "first", "a", "shared");
        assets.evict(Note.class, "shared");
        assertThat(shared.get().text()).isEqualTo("first");
        mountUnseen(assets, "second", "b", "shared");
        mountUnseen(assets, "third", "a", "b");
        stage.settle();

        assertThat(shared.get().text()).isEqualTo("second");
    }

    /** From another thread, so that the swap waits for an update. */
    private static void mountUnseen(AssetManager assets, String words, String one, String other) throws Exception {
        byte[] script = ("say " + words).getBytes(UTF_8);
        Stage.inBackground(() -> assets.mount(Source.memory(Map.of(one, script, other, script))))
                .get();
    }
}
