package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartsTest extends StageTest {
    @Test
    void anErrorNamesTheChainThePlaceAndTheLikelyFile() {
        AssetManager assets = stage.file("maps/cave.note", "get ../tilesets/rock.note")
                .file("tilesets/rock.note", "say a; say b; request rocks.memo")
                .file("tilesets/rock.memo", "")
                .open();
        assertThatThrownBy(() -> assets.get(Note.class, "maps/cave.note"))
                .isInstanceOf(AssetNotFoundException.class)
                .hasMessage(
                        "maps/cave.note -> tilesets/rock.note:3:1: note \"rocks.memo\" not found in memory.\nDid you mean rock.memo?");
    }

    @Test
    void findIsEmptyOnlyForTheFileItself() {
        AssetManager assets =
                stage.file("a.note", "get gone.note").file("b.note", "say b").open();
        assertThat(assets.find(Note.class, "gone.note")).isEmpty();
        assertThat(assets.find(Note.class, "b").orElseThrow().get().text()).isEqualTo("b");
        assertThatThrownBy(() -> assets.find(Note.class, "a.note")).hasMessageContaining("gone.note");
        assertThatThrownBy(() -> assets.find(Note.class, "../a.note")).hasMessageContaining("outside");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone.note", "../outside.note", "broken.note"})
    void thePlaceholderStandsInForAnOptionalPart(String part) {
        AssetManager assets = stage.file("a.note", "optional " + part)
                .file("broken.note", "nonsense")
                .open();
        Handle<Note> optional = assets.get(Note.class, "a.note").get().handles.get(0);
        assertThat(optional.get().text()).isEqualTo("?");
        assertThat(optional.error()).isPresent();
    }

    @Test
    void linksMayBeCyclicAndLoadNothing() {
        AssetManager assets = stage.file("up.note", "link down.note")
                .file("down.note", "link up.note")
                .open();
        Handle<Note> up = assets.get(Note.class, "up.note");
        assertThat(assets.size()).isEqualTo(1);
        assertThat(up.get().handles.get(0).get().handles.get(0)).isSameAs(up);
    }

    @ParameterizedTest
    @ValueSource(strings = {"get", "request", "follow", "manager"})
    void aCycleIsAnErrorOnOneThreadAndAcrossTwo(String verb) {
        AssetManager assets = stage.file("self.note", verb + " self.note")
                .file("a.note", "gate a;" + verb + " b.note")
                .file("b.note", "gate b;" + verb + " a.note")
                .open(builder -> builder.workers(2));
        assertThatThrownBy(() -> assets.get(Note.class, "self.note"))
                .hasMessageContaining("cycle")
                .hasMessageContaining("self.note -> self.note");

        List<Handle<Note>> both = List.of(assets.request(Note.class, "a.note"), assets.request(Note.class, "b.note"));
        stage.awaitArrival("a");
        stage.awaitArrival("b");
        stage.openGate("a");
        stage.openGate("b");
        stage.settle();
        for (Handle<Note> handle : both) {
            assertThatThrownBy(handle::get).hasMessageContainingAll("cycle", "a.note", "b.note");
        }
        assets.clear();
        assertThat(assets.snapshot()).isEmpty();
    }

    @Test
    void aReferenceThatAFailedFileNoLongerHasIsNoCycle() {
        AssetManager assets = stage.file("a.note", "request b.note")
                .file("b.note", "nonsense")
                .open();
        assets.request(Note.class, "a.note");
        stage.settle();
        stage.file("a.note", "say a").file("b.note", "get a.note");
        assertThat(assets.get(Note.class, "b.note").get().text()).isEqualTo("(a)");
    }

    @Test
    void lazyPartsAreNotReadUntilUsed() {
        AssetManager assets = stage.file("map.note", "request image.note")
                .file("image.note", "say pixels")
                .open(builder -> builder.lazy(Note.class));
        Note map = assets.group("g").get(Note.class, "map.note").get();
        assertThat(stage.loadOrder()).containsExactly("map.note");
        assertThat(map.handles.get(0).get().text()).isEqualTo("pixels");
        assets.release("g");
        assertThat(assets.size()).isZero();
    }

    @Test
    void aLoaderMayCatchAPartsFailureAndIsRebuiltWhenItHeals() {
        AssetManager assets = stage.file("a.note", "try b.note").open();
        Handle<Note> parent = assets.get(Note.class, "a.note");
        assertThat(parent.get().text()).isEqualTo("without");
        stage.file("b.note", "say b");
        assets.reload(Note.class, "b.note");
        assertThat(parent.get().text()).isEqualTo("(b)");
    }

    @ParameterizedTest
    @CsvSource({"error,boom", "null,returned null", "upload; bad-upload,boom"})
    void aLoaderThatMisbehavesFailsOnlyItsOwnAsset(String script, String words) {
        AssetManager assets =
                stage.file("bad.note", script).file("good.note", "say fine").open(builder -> builder.workers(1));
        assertThatThrownBy(() -> assets.get(Note.class, "bad.note"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("bad.note", words);
        assets.request(Note.class, "bad.note");
        Handle<Note> good = assets.request(Note.class, "good.note");
        stage.settle();
        assertThat(good.status()).isEqualTo(Status.READY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"get", "request"})
    void aChainOfPartsPastTheLimitIsRefusedFromEitherEnd(String verb) {
        AssetManifest.Builder all = AssetManifest.builder();
        for (int i = 0; i < 2000; i++) {
            stage.file(i + ".note", i < 1999 ? verb + " " + (i + 1) + ".note" : "");
            all.add(Note.class, i + ".note");
        }
        AssetManager assets = stage.open();
        assertThatThrownBy(() -> assets.get(Note.class, "0.note")).hasMessageContaining("part-depth");
        for (int i = 1999; i >= 1999 - 128; i--) {
            assets.get(Note.class, i + ".note");
        }
        assertThatThrownBy(() -> assets.get(Note.class, "1870.note")).hasMessageContaining("part-depth");
        assertThatThrownBy(() -> assets.preload(all.build())).hasMessageContaining("part-depth");
    }

    @Test
    void controlCharactersFromAFileDoNotReachTheTerminal() {
        AssetManager assets = stage.file("a.note", "get \033[2J\u202e.note").open();
        assertThatThrownBy(() -> assets.get(Note.class, "a.note"))
                .hasMessageNotContaining("\033")
                .hasMessageContaining("u001b[2J\\u202e");
    }

    @Test
    void aBlockingCallFindsTheUploadsOfAWideTree() {
        int width = 20_000;
        StringBuilder world = new StringBuilder();
        for (int i = 0; i < width; i++) {
            stage.file(i + ".note", "request " + i + ".memo; upload").file(i + ".memo", "upload");
            world.append("request ").append(i).append(".note;");
        }
        AssetManager assets = stage.file("world.note", world.toString()).open();

        assertThat(assets.get(Note.class, "world.note").status()).isEqualTo(Status.READY);
        assertThat(assets.size()).isEqualTo(1 + 2 * width);
    }

    @Test
    void aLoaderThatWaitsForItselfIsACycleOfOne() {
        AssetManager assets = stage.file("a.note", "manager a.note").open();
        assertThatThrownBy(() -> assets.get(Note.class, "a.note")).hasMessageContaining("cycle: a.note -> a.note.");
    }
}
