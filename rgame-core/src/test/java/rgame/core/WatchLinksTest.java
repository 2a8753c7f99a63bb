package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rgame.core.source.Source;

/** Saves behind links that lead out of their mount, in both of the set-ups that allow those. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
class WatchLinksTest extends StageTest {
    private Path media;
    private Path art;

    enum SetUp {
        FOLLOWING_LINKS,
        TARGET_MOUNTED_TOO
    }

    @BeforeEach
    void makeTwoFolders(@TempDir Path temporary) throws IOException {
        media = Files.createDirectory(temporary.resolve("media"));
        art = Files.createDirectory(temporary.resolve("art"));
    }

    private AssetManager watch(SetUp setUp) {
        return stage.open(builder -> setUp == SetUp.FOLLOWING_LINKS
                ? builder.mount(Source.directoryFollowingLinks(media)).watch(true)
                : builder.root(art).root(media).watch(true));
    }

    private void expect(Handle<Note> note, String words) {
        stage.updateUntil(() -> note.status() == Status.READY
                && note.get().words.equals(words)
                && note.error().isEmpty());
    }

    @ParameterizedTest
    @EnumSource
    void everyKindOfSaveShowsBehindALinkToAFile(SetUp setUp) throws IOException {
        Path target = Disk.write(art, "deep/target.note", "say old");
        Files.createSymbolicLink(media.resolve("link.note"), target);
        Handle<Note> note = watch(setUp).get(Note.class, "link.note");

        Files.writeString(target, "say in place");
        expect(note, "in place");
        Files.move(Disk.write(art, "next.tmp", "say renamed"), target, StandardCopyOption.ATOMIC_MOVE);
        expect(note, "renamed");
        Disk.deleteTree(target.getParent());
        stage.updateUntil(() -> note.error().isPresent());
        Disk.write(art, "deep/target.note", "say made again");
        expect(note, "made again");
    }

    @ParameterizedTest
    @EnumSource
    void aSaveShowsBehindALinkToAFolderThoughThatIsReplaced(SetUp setUp) throws IOException {
        Disk.write(art, "sets/deep/a.note", "say old");
        Files.createSymbolicLink(media.resolve("link"), art.resolve("sets"));
        Handle<Note> note = watch(setUp).get(Note.class, "link/deep/a.note");

        for (int round = 0; round < 3; round++) {
            Disk.write(art, "sets/deep/a.note", "say saved" + round);
            expect(note, "saved" + round);
            Disk.deleteTree(art.resolve("sets"));
            Disk.write(art, "sets/deep/a.note", "say made" + round);
            expect(note, "made" + round);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aMissingFileHealsBehindALinkThatIsMadeLater(SetUp setUp) throws IOException {
        Handle<Note> note = watch(setUp).request(Note.class, "link/new/a.note");
        stage.settle();
        Files.createSymbolicLink(media.resolve("link"), art);
        Disk.write(art, "new/a.note", "say here");
        expect(note, "here");
        Disk.write(art, "new/a.note", "say saved");
        expect(note, "saved");
    }

    @Test
    void aLinkThatIsPointedOutsideTheMountsIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(media.resolve("link.note"), Disk.write(media, "in.note", "say in"));
        Handle<Note> note =
                stage.open(builder -> builder.root(media).watch(true)).get(Note.class, "link.note");
        Files.delete(link);
        Files.createSymbolicLink(link, Disk.write(art, "out.note", "say out"));
        stage.updateUntil(() ->
                note.error().filter(e -> e.getMessage().contains("outside")).isPresent());
        assertThat(note.get().words).isEqualTo("in");
    }
}
