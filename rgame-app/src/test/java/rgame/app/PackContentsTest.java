package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import rgame.app.live.Triangle;

/** A pack holds the game and nothing else. */
class PackContentsTest extends CommandFixture {
    private static final List<String> GAME = List.of("art/tiles.png", "art/tiles.tsx", "beep.wav", "maps/cave.tmx");
    private static final List<String> LITTER =
            List.of(".env", ".idea/a.xml", ".idea/b.xml", "art/.key", "a.txt~", "maps/cave.tmx.ORIG", "#a.txt#");

    private Path pack;

    @BeforeEach
    void namePack() {
        pack = scratch.resolve("game.rpak");
    }

    @Test
    void dotFilesBackupsAndPacksAreLeftOutAndSummedUp() throws IOException {
        onMedia("pack", "-o", media.resolve("old.rpak")).exits(0);
        onMedia("pack", "-o", media.resolve("older.pak")).exits(0);
        litter("");
        write("notes.txt", "to do");
        assertThat(onMedia("pack", "--strict", "-o", pack).exits(0).out())
                .contains(
                        "4 dot files (.env, .idea/, art/.key)",
                        "3 backups (#a.txt#, a.txt~, maps/cave.tmx.ORIG)",
                        "2 packs (old.rpak, older.pak)",
                        "1 file that no loader knows: notes.txt");
        assertThat(besidesTheGame()).containsExactly("notes.txt");
        assertThat(onMedia("pack", "--json", "-o", pack).out())
                .contains("\"left_out\":[\"#a.txt#\",\".env\"", "\"unknown\":[\"notes.txt\"]");
        assertThat(onMedia("list").out()).doesNotContain(".env", ".idea", "~", "old");
    }

    @Test
    void aFileThatAnotherHasAsAPartIsKnown() throws IOException {
        Triangle model = new Triangle(Files.createDirectories(media.resolve("props/small")), "wedge");
        model.save(1);
        model.saveTexture(0xff00ff00);
        write("props/small/save.bin", "mine");

        var packed = onMedia("pack", "-o", pack).exits(0);
        assertThat(packed.out()).contains("1 file that no loader knows: props/small/save.bin");
        assertThat(packed.err()).isEmpty();
    }

    @Test
    void includeBringsInWhatItNamesAndNothingElse() throws IOException {
        litter("");
        write(".git/HEAD", "main");
        onMedia("pack", "--include=.idea", "--include=*~", "--include=.git", "--exclude=.idea/b.xml", "-o", pack)
                .exits(0);
        assertThat(besidesTheGame()).containsExactly(".idea/a.xml", "a.txt~");
    }

    @Test
    void publishLeavesThemOutUnlessAFileNamesThem() throws IOException {
        litter("../cart/");
        png("../cart/.hidden/tiles.png", GREEN);
        write("../cart/own.tsx", tileset(".hidden/tiles.png"));
        Path cart = write("../cart/all.json", "{\"text\": [\"*\"]}").getParent();
        Files.delete(media.resolve("beep.wav"));
        assertThat(onMedia("publish", "--cart", cart, "--include=art/.key", "-o", pack)
                        .exits(0)
                        .out())
                .contains("3 dot files (.env, .idea/)", "3 backups");
        assertThat(entries()).containsExactly(".hidden/tiles.png", "all.json", "art/.key", "own.tsx");
    }

    @Test
    void checkWarnsOfAReferenceToWhatAPackLeavesOut() throws IOException {
        png("art/.tiles.png", GREEN);
        write("art/tiles.tsx", tileset(".tiles.png"));
        assertThat(onMedia("check", "--strict").exits(1).out())
                .startsWith("art/tiles.tsx:2: warning: art/.tiles.png is a dot file");
        onMedia("check", "--strict", "--include", "art/.tiles.png").exits(0);
    }

    @Test
    void aPointerOfGitLfsStopsAStrictPack() throws IOException {
        write("ui.atlas", LFS_POINTER);
        assertThat(onMedia("pack", "--strict", "-o", pack).exits(1).err()).contains("ui.atlas:1: this is a Git LFS");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void everyLinkToAFolderIsFollowedButALoop() throws IOException {
        Path real = write("real/a.txt", "a").getParent();
        for (String name : List.of("one", "two", "three")) {
            Files.createSymbolicLink(media.resolve(name), real);
        }
        Files.createSymbolicLink(real.resolve("loop"), media);
        onMedia("pack", "--strict", "-o", pack).exits(0);
        assertThat(besidesTheGame()).containsExactly("one/a.txt", "real/a.txt", "three/a.txt", "two/a.txt");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aLinkedFolderOutsideTheRootIsNamedAndStopsAStrictPack() throws IOException {
        Path outside = write("../shared/a.txt", "a").getParent();
        Files.createSymbolicLink(media.resolve("art/shared"), outside);
        Files.createSymbolicLink(
                media.resolve(".venv"), write("../python/bin", "").getParent());
        assertThat(onMedia("pack", "--strict", "-o", pack).exits(1).err()).contains("art/shared:1: ", "outside");
        assertThat(pack).doesNotExist();
        assertThat(onMedia("pack", "-o", pack).exits(0).err())
                .contains("art/shared:1: warning: ")
                .doesNotContain(".venv");
        assertThat(besidesTheGame()).isEmpty();
        assertThat(onMedia("check", "--strict", "--json").exits(1).out()).contains("\"kind\":\"unreachable\"");
        for (String glob : List.of("art/shared", "art", "**/shared/**", "**/shared")) {
            onMedia("pack", "--strict", "--exclude", glob, "-o", pack).exits(0);
        }
        onMedia("pack", "--strict", "--follow-links", "-o", pack).exits(0);
        assertThat(besidesTheGame()).containsExactly("art/shared/a.txt");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no such file names")
    void aBackslashInANameOrALinkToNowhereCostsOnlyThatFile() throws IOException {
        write("gfx\\a.txt", "a");
        Files.createSymbolicLink(media.resolve("gone.png"), media.resolve("nowhere"));
        assertThat(onMedia("pack", "-o", pack).exits(0).err())
                .contains("gfx\\a.txt:1: warning: ", "gone.png:1: warning: this link leads nowhere");
        assertThat(besidesTheGame()).isEmpty();
        onMedia("pack", "--strict", "-o", pack).exits(1);
        onMedia("pack", "--strict", "--exclude", "g*", "-o", pack).exits(0);
        onMedia("list").exits(0);

        Path cart = write("../cart/own\\b.txt", "b").getParent();
        assertThat(onMedia("publish", "--cart", cart, "-o", pack).exits(0).err())
                .contains("own\\b.txt:1: warning: ")
                .doesNotContain("gone.png");
    }

    private void litter(String folder) throws IOException {
        for (String path : LITTER) {
            write(folder + path, "private");
        }
    }

    private List<String> besidesTheGame() throws IOException {
        List<String> names = new ArrayList<>(entries());
        assertThat(names).containsAll(GAME);
        names.removeAll(GAME);
        return names;
    }

    private List<String> entries() throws IOException {
        try (ZipFile zip = new ZipFile(pack.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }
}
