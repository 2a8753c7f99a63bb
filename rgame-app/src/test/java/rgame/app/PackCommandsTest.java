package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TimeZone;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class PackCommandsTest extends CommandFixture {
    private static String factsFrom(Path root) {
        return rgame("inspect", "--json", "--root", root, "art/tiles.png", "art/tiles.tsx", "maps/cave.tmx", "beep.wav")
                .exits(0)
                .out();
    }

    @Test
    void aPackOfVersionOneStillLoads() throws Exception {
        Path pack = Path.of(getClass().getResource("version-1.rpak").toURI());
        assertThat(factsFrom(pack)).isEqualTo(factsFrom(media));
    }

    @Test
    void aSecondRunBakesWhatChangedAndGivesTheBytesOfAFirst() throws IOException {
        Path pack = media.resolve("game.rpak");
        assertThat(onMedia("pack", "-o", pack).exits(0).out()).contains("4 baked, 0 unchanged");
        png("art/tiles.png", 0xffff0000);
        assertThat(onMedia("pack", "-o", pack).exits(0).out()).contains("4 files", "1 baked, 3 unchanged");
        TimeZone zone = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
        try {
            onMedia("pack", "--exclude", "*.rpak", "-o", scratch.resolve("fresh.rpak"))
                    .exits(0);
        } finally {
            TimeZone.setDefault(zone);
        }
        rgame("pack", "--root", pack, "-o", scratch.resolve("again.rpak")).exits(0);
        assertThat(pack)
                .hasSameBinaryContentAs(scratch.resolve("fresh.rpak"))
                .hasSameBinaryContentAs(scratch.resolve("again.rpak"));
        assertThat(factsFrom(pack)).isEqualTo(factsFrom(media));
    }

    @Test
    void otherFilesAreCarriedAndOriginalsKeptOnRequest() throws IOException {
        write("story.txt", "once upon a time ".repeat(50));
        write(".git/HEAD", "main");
        Path pack = scratch.resolve("game.rpak");
        onMedia("pack", "-o", pack).exits(0);
        try (ZipFile zip = new ZipFile(pack.toFile())) {
            assertThat(zip.getEntry("story.txt").getMethod()).isEqualTo(ZipEntry.DEFLATED);
            assertThat(zip.getEntry("art/tiles.png").getMethod()).isEqualTo(ZipEntry.STORED);
            assertThat(zip.getEntry(".git/HEAD")).isNull();
        }
        assertThat(rgame("inspect", "--root", pack, "--type", "bytes", "art/tiles.png")
                        .exits(1)
                        .err())
                .contains("--keep");
        onMedia("pack", "--keep", "**/*.png", "-o", pack).exits(0);
        rgame("inspect", "--root", pack, "--type", "bytes", "art/tiles.png").exits(0);
    }

    @Test
    void aBrokenFileIsCarriedOrStopsAStrictPack() throws IOException {
        write("bad.png", "no picture");
        Path pack = scratch.resolve("out/game.rpak");
        assertThat(onMedia("pack", "-o", pack).exits(0).err()).contains("bad.png");
        byte[] old = Files.readAllBytes(pack);
        write("new.txt", "new");
        onMedia("pack", "--strict", "-o", pack).exits(1);
        assertThat(pack).hasBinaryContent(old);
        assertThat(pack.getParent().toFile().list()).containsExactly("game.rpak");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aLinkOutOfTheRootIsNotRead() throws IOException {
        Files.createSymbolicLink(media.resolve("link.txt"), write("../private.txt", "private"));
        assertThat(onMedia("pack", "-o", scratch.resolve("game.rpak")).exits(1).err())
                .contains("link.txt", "outside");
        assertThat(scratch.resolve("game.rpak")).doesNotExist();
    }

    @Test
    void publishRefusesBorrowedFilesOrBringsThemAlong() throws IOException {
        Path cart = write("../cart/own.tmx", map("art/tiles.tsx", "")).getParent();
        Path out = scratch.resolve("out");
        assertThat(onMedia("publish", "--cart", cart, "-o", out).exits(1).err())
                .contains("art/tiles.tsx", "art/tiles.png", "--include-shared");
        assertThat(out).doesNotExist();
        for (Path target : List.of(out, scratch.resolve("out.rpak"))) {
            onMedia("publish", "--cart", cart, "--include-shared", "-o", target).exits(0);
            assertThat(rgame("check", "--strict", "--root", target).exits(0).err())
                    .contains("3 files");
        }
        onMedia("publish", "--cart", cart, "--include-shared", "-o", out).exits(1);
        onMedia("publish", "--cart", cart, "--include-shared", "--replace", "-o", out)
                .exits(0);
        onMedia("publish", "--cart", cart, "--include-shared", "--replace", "-o", media)
                .exits(2);
    }

    @Test
    void publishRefusesAReferenceThatOnlyWorksOnThisDisk() throws IOException {
        Path cart = write("../cart/own.tmx", map("../media/art/tiles.tsx", "")).getParent();
        Run run = onMedia("publish", "--cart", cart, "--include-shared", "-o", scratch.resolve("out"));
        assertThat(run.exits(1).err()).contains("own.tmx:3: ");
    }
}
