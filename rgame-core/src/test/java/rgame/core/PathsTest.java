package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.core.internal.spelling.Spelling;
import rgame.core.source.Source;

class PathsTest extends StageTest {
    private enum Filter implements AssetOption {
        NEAREST,
        LINEAR;

        @Override
        public boolean isDefault() {
            return this == NEAREST;
        }
    }

    @TempDir
    Path folder;

    private AssetManager openMedia() throws IOException {
        Disk.write(folder, "secret.note", "say secret");
        Disk.write(folder, "media/art/hero.note", "say hero");
        return stage.open(builder -> builder.root(folder.resolve("media")));
    }

    @Test
    void oneFileIsOneAssetHoweverItIsSpelled() throws IOException {
        AssetManager assets = openMedia();
        Handle<Note> hero = assets.get(Note.class, "art/hero.note");
        String absolute = folder.resolve("media/art/hero.note").toString();
        for (String path : List.of(
                "./art//hero.note",
                "x/../art/hero.note",
                "art\\hero.note",
                "ART/Hero.NOTE",
                "art/hero",
                absolute,
                "../media/art/hero.note")) {
            assertThat(assets.get(Note.class, path)).as(path).isSameAs(hero);
        }
        assertThat(hero.key().path()).isEqualTo("art/hero.note");
    }

    @Test
    void typesAndOptionsMakeOtherAssetsButDefaultsDoNot() {
        AssetManager assets = stage.file("a.note", "").open();
        AssetKey<Note> key = AssetKey.of(Note.class, "a.note");
        assertThat(assets.get(key.with(Filter.LINEAR).with(Filter.NEAREST))).isSameAs(assets.get(key));
        assertThat(assets.get(key.with(Filter.LINEAR)).key().option(Filter.class))
                .contains(Filter.LINEAR);
        assets.get(String.class, "a.note");
        assertThat(assets.size()).isEqualTo(3);
    }

    @Test
    void anExactMatchWinsAndTwoEqualCandidatesAreAnError() {
        AssetManager assets = stage.file("Hero.note", "say upper")
                .file("hero.note", "say lower")
                .file("x.note", "")
                .file("x.memo", "")
                .file("x.txt", "")
                .open();
        assertThat(assets.get(Note.class, "Hero.note").get().text()).isEqualTo("upper");
        assertThat(assets.get(Note.class, "hero").get().text()).isEqualTo("lower");
        assertThatThrownBy(() -> assets.get(Note.class, "HERO.note"))
                .hasMessageContainingAll("ambiguous", "Hero.note or hero.note");
        assertThatThrownBy(() -> assets.get(Note.class, "x")).hasMessageContaining("x.memo or x.note");
    }

    @Test
    void aLabelNamesAPieceUnlessAFileHasThatName() {
        AssetManager assets = stage.file("a.note", "label")
                .file("a.note#whole", "label; say !")
                .file("plain.note", "")
                .open();
        assertThat(assets.get(Note.class, "a#Piece").get().text()).isEqualTo("Piece");
        assertThat(assets.get(Note.class, "a.note#whole").get().text()).isEqualTo("-!");
        assertThatThrownBy(() -> assets.get(Note.class, "plain.note#x")).hasMessageContaining("no piece named \"#x\"");
    }

    @Test
    void nothingButTheGamesOwnAbsolutePathLeavesTheMounts() throws IOException {
        AssetManager assets = openMedia();
        String secret = folder.resolve("secret.note").toString();
        assertThatThrownBy(() -> assets.get(Note.class, "../secret.note"))
                .hasMessageContainingAll("outside", "Mount " + Spelling.normalize(folder.toString()));
        assertThat(assets.get(Note.class, secret).get().text()).isEqualTo("secret");

        int number = 0;
        for (String reference : List.of("../secret.note", secret, "Z:\\art\\secret.note", "art/../../secret.note")) {
            String name = "mod" + number++;
            Disk.write(folder, "media/" + name + "get.note", "get " + reference);
            Disk.write(folder, "media/" + name + "link.note", "link " + reference + "; resolve " + reference);
            assertThatThrownBy(() -> assets.get(Note.class, name + "get")).hasMessageContainingAll(name, "outside");
            Note linker = assets.get(Note.class, name + "link").get();
            assertThatThrownBy(linker.handles.get(0)::get).hasMessageContaining("outside");
            assertThatThrownBy(() -> assets.get(Note.class, linker.words)).hasMessageContaining("outside");
        }
    }

    @Test
    void mountingTheFolderThatTheErrorNamesMendsTheReference() throws IOException {
        AssetManager assets = openMedia();
        Disk.write(folder, "common/tiles.note", "say tiles");
        Disk.write(folder, "media/map.note", "get ../common/tiles.note");
        Handle<Note> map = assets.request(Note.class, "map.note");
        stage.settle();
        assets.mount(Source.directory(folder.resolve("common")));
        assertThat(map.get().text()).isEqualTo("(tiles)");
    }

    @Test
    void anAbsolutePathReadsThatVeryFileUnderAMod() throws IOException {
        AssetManager assets = openMedia();
        assets.mount(Source.memory(Map.of("art/hero.note", "say mod".getBytes(UTF_8))));
        assertThat(assets.get(Note.class, folder.resolve("media/art/hero.note").toString())
                        .get()
                        .text())
                .isEqualTo("hero");
        assertThat(assets.get(Note.class, "art/hero.note").get().text()).isEqualTo("mod");
    }

    @Test
    void everySpellingAndTypeKeepsItsOwnHandleAmongMany() {
        List<String> paths = IntStream.range(0, 500)
                .mapToObj(i -> (i % 2 == 0 ? "Aa" : "BB") + i / 2)
                .toList(); // Pairs share a hash code.
        paths.forEach(path -> stage.file(path, "say " + path));
        AssetManager assets = stage.open();
        for (int round = 0; round < 2; round++) {
            for (String path : paths) {
                assertThat(assets.get(Note.class, path).get().text()).isEqualTo(path);
                assertThat(assets.get(String.class, path).get()).isEqualTo("say " + path);
            }
        }
    }

    @Test
    void aFileOutsideTheMountsMayReferOnlyBelowItsOwnFolder() throws IOException {
        AssetManager assets = openMedia();
        Path map = Disk.write(folder, "download/map.note", "get sets/Set.note");
        Disk.write(folder, "download/sets/set.note", "get ../image.note");
        Disk.write(folder, "download/image.note", "say image");
        Path greedy = Disk.write(folder, "download/greedy.note", "get ../secret.note");
        assertThat(assets.get(Note.class, map.toString()).get().text()).isEqualTo("((image))");
        assertThatThrownBy(() -> assets.get(Note.class, greedy.toString())).hasMessageContaining("outside");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making links needs a privilege there")
    void aSymbolicLinkLeadsOutsideOnlyWhereTheMountAllowsIt() throws IOException {
        AssetManager assets = openMedia();
        Path media = folder.resolve("media");
        Files.createSymbolicLink(media.resolve("inside.note"), media.resolve("art/hero.note"));
        Files.createSymbolicLink(media.resolve("file.note"), folder.resolve("secret.note"));
        Files.createSymbolicLink(media.resolve("up"), folder);
        Files.createSymbolicLink(media.resolve("art/loop"), media);

        assertThat(assets.get(Note.class, "inside.note").get().text()).isEqualTo("hero");
        assertThatThrownBy(() -> assets.get(Note.class, "file.note")).hasMessageContaining("outside");
        assertThatThrownBy(() -> assets.get(Note.class, "up/secret.note")).hasMessageContaining("outside");
        assertThat(assets.exists("up/secret.note")).isFalse();
        assertThat(assets.tools().files()).containsExactly("art/hero.note", "file.note", "inside.note");
        assertThat(assets.get(Note.class, media.resolve("file.note").toString())
                        .get()
                        .text())
                .isEqualTo("secret");

        assets.mount(Source.directoryFollowingLinks(media));
        assertThat(assets.get(Note.class, "up/secret.note").get().text()).isEqualTo("secret");
    }

    @ParameterizedTest
    @CsvSource({
        "*.note,a.note B.NOTE",
        "x/*,x/c.note",
        "**/?.note,a.note B.NOTE x/c.note x/y/d.note",
        "x/**,x/c.note x/y/d.note",
        "*/y/*.txt,x/y/e.txt"
    })
    void globsTakeTheFilesOfTheType(String glob, String expected) {
        List.of("a.note", "B.NOTE", "x/c.note", "x/y/d.note", "x/y/e.txt").forEach(path -> stage.file(path, ""));
        stage.open().preload(AssetManifest.builder().add("note", glob).build());
        assertThat(stage.loaded()).containsExactlyInAnyOrder(expected.split(" "));
    }

    @Test
    void whatALooseFileMayReadDoesNotDependOnEarlierCalls() throws IOException {
        AssetManager assets = openMedia();
        Path mod = Disk.write(folder, "dl/mod/a.note", "get sub/b.note");
        Disk.write(folder, "dl/mod/sub/b.note", "get ../../../secret.note");
        Path wide = Disk.write(folder, "wide.note", "get dl/mod/sub/b.note");

        assertThat(assets.exists(folder.resolve("nosuch.ini").toString())).isFalse();
        assertThat(assets.get(Note.class, wide.toString()).get().text()).isEqualTo("((secret))");
        assertThatThrownBy(() -> assets.get(Note.class, mod.toString())).hasMessageContaining("outside");
    }

    @Test
    void aLooseFileReloadsForEveryFileThatHasItAsAPart() throws IOException {
        AssetManager assets = openMedia();
        Path map = Disk.write(folder, "dl/map.note", "request beside.note; get sub/part.note");
        Path beside = Disk.write(folder, "dl/beside.note", "");
        Path part = Disk.write(folder, "dl/sub/part.note", "say old");
        Handle<Note> loaded = assets.get(Note.class, map.toString());
        assertThat(loaded.get().handles).containsExactly(assets.handle(Note.class, beside.toString()));

        Disk.write(folder, "dl/sub/part.note", "say new");
        assets.reload(Note.class, part.toString());
        assertThat(loaded.get().text()).isEqualTo("(new)");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making links needs a privilege there")
    void aLinkThatTheGameHasFollowedStaysClosedToFiles() throws IOException {
        AssetManager assets = openMedia();
        Path map = Disk.write(folder, "dl/map.note", "get link.note");
        Path link = Files.createSymbolicLink(folder.resolve("dl/link.note"), folder.resolve("secret.note"));
        assertThat(assets.get(Note.class, link.toString()).get().text()).isEqualTo("secret");
        assertThatThrownBy(() -> assets.get(Note.class, map.toString())).hasMessageContaining("outside");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making links needs a privilege there")
    void everyLinkToAFolderIsListedButOneThatLoops() throws IOException {
        AssetManager assets = openMedia();
        Path media = folder.resolve("media");
        for (String name : List.of("one", "two", "three")) {
            Files.createSymbolicLink(media.resolve(name), media.resolve("art"));
        }
        Files.createSymbolicLink(media.resolve("art/back"), media.resolve("two"));
        assertThat(assets.tools().files())
                .containsExactly("art/hero.note", "one/hero.note", "three/hero.note", "two/hero.note");
    }

    @Test
    @EnabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a disk that ignores letter case")
    void aMountsOwnFolderMayBeSpelledInAnyCase() throws IOException {
        AssetManager assets = openMedia();
        String shouted = folder.resolve("media/art/hero.note").toString().toUpperCase(Locale.ROOT);
        Disk.write(
                folder,
                "media/map.note",
                "request " + shouted.substring(0, 1).toLowerCase(Locale.ROOT) + shouted.substring(1));
        assertThat(assets.get(Note.class, "map").get().handles).containsExactly(assets.get(Note.class, shouted));
        assertThat(assets.get(Note.class, shouted)).isSameAs(assets.get(Note.class, "art/hero"));
    }

    @Test
    void listAndExistsFollowAMapThatChanges() {
        AssetManager assets = stage.file("a/b/one", "").open();
        assertThat(assets.tools().files()).containsExactly("a/b/one");
        stage.file("a/b/two", "").files.remove("a/b/one");
        assertThat(assets.list("a/b")).containsExactly("a/b/two");
        stage.file("a/b/three", "").files.remove("a/b/two");
        assertThat(assets.exists("a/b/two")).isFalse();
        stage.file("a/b/four", "");
        assertThat(assets.tools().files()).containsExactly("a/b/four", "a/b/three");
    }
}
