package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WatchTest extends StageTest {
    @TempDir
    Path temporary;

    private Path media;
    private AssetManager assets;
    private Handle<Note> map;

    @BeforeEach
    void watchAMap() throws IOException {
        media = temporary.resolve("media");
        Disk.write(media, "map.note", "get sets/set.note");
        save("say old; upload");
        assets = stage.open(builder -> builder.root(media).watch(true));
        map = assets.get(Note.class, "map.note");
    }

    private Path save(String script) throws IOException {
        return Disk.write(media, "sets/set.note", script);
    }

    private void expect(String words) {
        stage.updateUntil(
                () -> map.get().text().equals("(" + words + ")") && map.error().isEmpty());
    }

    @Test
    void aSaveInPlaceShowsEvenWithTheSameLengthAndTime() throws IOException {
        FileTime time = Files.getLastModifiedTime(media.resolve("sets/set.note"));
        Files.setLastModifiedTime(save("say new; upload"), OS.LINUX.isCurrentOs() ? time : FileTime.fromMillis(0));
        expect("new");
    }

    @Test
    void aSaveIsShownOnlyByAnUpdate() throws IOException {
        save("say new; gate g");
        stage.awaitArrival("g");
        stage.openGate("g");
        Stage.until(() -> stage.loadOrder().size() >= 4);
        assertThat(map.get().text()).isEqualTo("(old)");
        expect("new");
    }

    @Test
    void renameOver() throws IOException {
        Files.move(
                Disk.write(media, "sets/set.tmp", "say new"),
                media.resolve("sets/set.note"),
                StandardCopyOption.REPLACE_EXISTING);
        expect("new");
    }

    @Test
    void aVanishedOrHalfWrittenFileKeepsTheLastGoodValue() throws IOException {
        Files.delete(media.resolve("sets/set.note"));
        stage.updateUntil(() -> map.error().isPresent());
        assertThat(map.error().orElseThrow()).isInstanceOf(AssetNotFoundException.class);
        save("sa");
        stage.updateUntil(() -> map.error().orElseThrow().problem().contains("no such command"));
        assertThat(map.get().text()).isEqualTo("(old)");
        save("say new");
        expect("new");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sets", ""})
    void aFolderThatIsDeletedAndMadeAgainIsStillWatched(String folder) throws IOException {
        for (int round = 0; round < 3; round++) {
            Disk.deleteTree(media.resolve(folder));
            if (round == 0) {
                stage.updateUntil(() -> map.error().isPresent());
            }
            Disk.write(media, "map.note", "get sets/set.note");
            save("say made" + round);
            expect("made" + round);
            save("say saved" + round);
            expect("saved" + round);
        }
    }

    @Test
    void aFolderThatIsSwappedForAnotherIsStillWatched() throws IOException {
        Disk.write(temporary, "next/set.note", "say swapped");
        Files.move(media.resolve("sets"), media.resolve("backup"));
        Files.move(temporary.resolve("next"), media.resolve("sets"));
        expect("swapped");
        save("say saved");
        expect("saved");
    }

    @Test
    void aFileThatWasMissingHealsWhenItIsMade() throws IOException {
        Handle<Note> later = assets.request(Note.class, "new/folder/later");
        stage.settle();
        Disk.write(media, "new/folder/later.note", "say here");
        stage.updateUntil(() -> later.status() == Status.READY);
        assertThat(later.get().text()).isEqualTo("here");
    }

    @Test
    void aBranchSwitchOfThousandsOfFilesLosesNone() throws IOException {
        List<Handle<Note>> handles = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            Disk.write(media, "many/" + i + ".note", "say main");
        }
        for (int i = 0; i < 3000; i++) {
            handles.add(assets.get(Note.class, "many/" + i + ".note"));
        }
        for (int i = 0; i < 3000; i++) {
            Files.delete(media.resolve("many/" + i + ".note"));
            Disk.write(media, "many/" + i + ".note", "say side");
        }
        stage.updateUntil(
                () -> handles.stream().allMatch(handle -> handle.get().text().equals("side")));
        assertThat(map.get().text()).isEqualTo("(old)");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aSaveShowsThroughALinkToTheFile() throws IOException {
        Path target = Disk.write(media, "real/target.note", "say old");
        Files.createSymbolicLink(media.resolve("link.note"), target);
        Handle<Note> link = assets.request(Note.class, "link.note");
        save("say seen");
        expect("seen");

        Disk.write(media, "real/target.note", "say newer");
        stage.updateUntil(() -> link.get().words.equals("newer"));
        assertThat(link.error()).isEmpty();
    }
}
