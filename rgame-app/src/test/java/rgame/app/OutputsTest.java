package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.software.SoftwareCanvas;

/** No command destroys what it did not write. */
class OutputsTest extends CommandFixture {
    private Path cart;
    private Path out;

    @BeforeEach
    void makeCart() throws IOException {
        cart = write("../cart/story.txt", "once").getParent();
        out = scratch.resolve("out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pack", "publish", "render", "list", "screenshot"})
    void aFileOfTheUsersIsKeptAndAnEarlierOutputIsReplaced(String command) throws IOException {
        Path zip = zip("art.zip", LocalDateTime.of(2020, 1, 1, 0, 0));
        Path notes = write("../notes.rpak", "my notes");
        for (Path own : List.of(zip, notes, media.resolve("art/tiles.png"), media.resolve("maps/cave.tmx"))) {
            refused(() -> writeTo(command, own));
        }
        Path output = scratch.resolve("new.zip");
        writeTo(command, output).exits(0);
        png("art/tiles.png", 0xffff0000);
        write("../cart/story.txt", "twice");
        for (int i = 0; i < 9; i++) {
            write("more/" + i + ".txt", "more");
        }
        writeTo(command, output).exits(0);
        refused(() -> writeTo(command.equals("list") ? "pack" : "list", output));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pack", "publish", "render", "list", "screenshot", "ids", "export"})
    void nothingGoesIntoVersionControlOrHasNoName(String command) throws IOException {
        write("../.git/HEAD", "main");
        assertThat(refused(() -> writeTo(command, scratch.resolve(".git/new.rpak")))
                        .exits(2)
                        .err())
                .contains("version control");
        refused(() -> writeTo(command, scratch.resolve("missing/../.git/new"))).exits(2);
        if (!command.equals("ids") && !command.equals("export")) {
            refused(() -> writeTo(command, "")).exits(2);
        }
    }

    @Test
    void aRootIsKeptEvenIfItIsAPack() throws IOException {
        Path shared = scratch.resolve("shared.zip");
        onMedia("pack", "-o", shared).exits(0);
        Path roundabout = scratch.resolve("cart/../shared.zip");
        assertThat(refused(() -> rgame("pack", "--root", shared, "-o", roundabout))
                        .exits(2)
                        .err())
                .contains("which this command reads");
        refused(() -> rgame("publish", "--root", shared, "--cart", cart, "-o", shared))
                .exits(2);
        for (Path folder : List.of(scratch, media, media.resolve("art"), cart, cart.resolve("new"), Path.of("."))) {
            refused(() -> writeTo("publish", folder)).exits(2);
        }
    }

    @Test
    void aPictureThatIsDrawnFromOrPaintedOverIsKept() throws IOException {
        Path tiles = media.resolve("art/tiles.png");
        Path drawn = media.resolve("drawn.png");
        onMedia("render", "art/tiles.png", "-o", drawn).exits(0);
        byte[] png = Files.readAllBytes(drawn);
        Files.write(tiles, png);
        refused(() -> onMedia("render", "maps/cave.tmx", "-o", tiles)).exits(2);
        png[45] ^= 1;
        Files.write(drawn, png);
        refused(() -> writeTo("render", drawn)).exits(1);
    }

    @Test
    void aZipThatOnlyLooksLikeAPackOrWasAddedToIsKept() throws IOException {
        Path ofGradle = zip("gradle.zip", LocalDateTime.of(1980, 2, 1, 0, 0));
        refused(() -> writeTo("pack", ofGradle));
        Path pack = scratch.resolve("game.rpak");
        writeTo("pack", pack).exits(0);
        try (FileSystem entries = FileSystems.newFileSystem(pack)) {
            Files.writeString(entries.getPath("added.txt"), "by hand");
        }
        refused(() -> writeTo("pack", pack));
    }

    @Test
    void aPackThatWasCutShortOrAnEmptyFileIsReplaced() throws IOException {
        Path pack = Files.createFile(scratch.resolve("game.rpak"));
        writeTo("pack", pack).exits(0);
        byte[] whole = Files.readAllBytes(pack);
        Files.write(pack, Arrays.copyOf(whole, whole.length / 2));
        writeTo("pack", pack).exits(0);
        assertThat(pack).hasBinaryContent(whole);
    }

    @Test
    void aHandWrittenClassOrManifestIsKept() throws IOException {
        Path source = write("../out/my/game/Assets.java", "package my.game; class Assets {}");
        refused(() -> writeTo("ids", out));
        Files.delete(source);
        writeTo("ids", out).exits(0);
        write("new.txt", "new");
        writeTo("ids", out).exits(0);
        assertThat(source).content().contains("NEW_TXT");

        Path level = write("level.json", "{\n  \"tilemap\": [\n    \"maps/cave.tmx\"\n  ]\n}\n");
        refused(() -> writeTo("list", level));
    }

    @Test
    void aPublishedFolderIsReplacedOnlyWhileItHoldsNothingElse() throws IOException {
        write("../cart/old.txt", "old");
        writeTo("publish", out).exits(0);
        Files.delete(cart.resolve("old.txt"));
        write("../cart/story.txt", "twice");
        for (String own : List.of("saves/1.sav", ".git/HEAD", "story.txt")) {
            Path file = write("../out/" + own, "mine");
            assertThat(refused(() -> writeTo("publish", out)).err()).contains(own);
            Files.delete(file);
        }
        write("../out/.DS_Store", "view");
        writeTo("publish", out).exits(0);
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("story.txt", ".rgame-published");
        assertThat(out.resolve("story.txt")).hasContent("twice");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void theRuleHoldsForWhereALinkLeads() throws IOException {
        Path documents = write("../documents/letter.txt", "dear").getParent();
        Path toFolder = Files.createSymbolicLink(scratch.resolve("to-folder"), documents);
        refused(() -> writeTo("publish", toFolder));
        writeTo("publish", out).exits(0);
        Files.createSymbolicLink(out.resolve("inner"), documents);
        refused(() -> writeTo("publish", out));

        Path pack = scratch.resolve("game.rpak");
        Path toPack = Files.createSymbolicLink(scratch.resolve("latest.rpak"), pack);
        assertThat(writeTo("pack", toPack).exits(1).err()).contains("leads nowhere");
        writeTo("pack", pack).exits(0);
        refused(() -> rgame("pack", "--root", pack, "-o", toPack)).exits(2);
        writeTo("pack", toPack).exits(0);
        assertThat(toPack).isSymbolicLink();
    }

    @Test
    void whatTheFirstReleaseWroteCountsAsAnEarlierOutput() throws Exception {
        Path pack = Files.copy(Path.of(getClass().getResource("version-1.rpak").toURI()), scratch.resolve("old.zip"));
        writeTo("pack", pack).exits(0);

        Path list = write("../assets.json", """
                {
                  "image": [
                    "art/tiles.png",
                    "deleted.png"
                  ],
                  "tilemap": [
                    "maps/cave.tmx"
                  ]
                }
                """.replace("\n", "\r\n"));
        writeTo("list", list).exits(0);
        assertThat(list).content().contains("beep.wav");

        SoftwareCanvas canvas = new SoftwareCanvas(8, 4);
        canvas.clear(GREEN);
        canvas.writePng(scratch.resolve("old.png"));
        onMedia("render", "art/tiles.png", "-o", scratch.resolve("old.png")).exits(0);

        write("../out/story.txt", "once");
        write("../cart/new.txt", "new");
        writeTo("publish", out).exits(0);
        assertThat(out.resolve("new.txt")).exists();
    }

    private Run writeTo(String command, Object output) {
        return switch (command) {
            case "publish" -> onMedia(command, "--cart", cart, "--replace", "-o", output);
            case "render" -> onMedia(command, "maps/cave.tmx", "-o", output);
            case "ids" -> onMedia(command, "--package", "my.game", "-o", output);
            case "screenshot", "export" -> rgame("demo", "--" + command, output);
            default -> onMedia(command, "-o", output);
        };
    }

    private Run refused(Supplier<Run> command) throws IOException {
        Map<Path, String> before = everything();
        Run run = command.get();
        assertThat(run.code()).as(run.out()).isNotZero();
        assertThat(everything()).isEqualTo(before);
        return run;
    }

    private Map<Path, String> everything() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> all = Files.walk(scratch)) {
            for (Path each : all.toList()) {
                contents.put(each, Files.isRegularFile(each) ? HexFormat.of().formatHex(Files.readAllBytes(each)) : "");
            }
        }
        return contents;
    }

    private Path zip(String name, LocalDateTime time) throws IOException {
        Path file = scratch.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            ZipEntry entry = new ZipEntry("hero.png");
            entry.setTimeLocal(time);
            zip.putNextEntry(entry);
            Files.copy(media.resolve("art/tiles.png"), zip);
        }
        return file;
    }
}
