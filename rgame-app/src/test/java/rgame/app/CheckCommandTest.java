package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest extends CommandFixture {
    @Test
    void aGamesOwnJsonAndClutterAreNoFaults() throws IOException {
        write("cast.json", "{\"portraits\": [\"anna.png\"]}");
        write("art/._tiles.png", "attributes");
        write(".git/x.png", "");
        assertThat(onMedia("check", "--strict").exits(0).out()).isEmpty();
    }

    @Test
    void aFaultIsListedOnceAtTheFileToMend() throws IOException {
        write("maps/town.tmx", map("../art/tiles.tsx", ""));
        write("maps/far.tmx", map("../../far.tsx", ""));
        Files.delete(media.resolve("art/tiles.png"));
        List<String> lines = onMedia("check").exits(1).lines();
        assertThat(lines).hasSize(2);
        assertThat(lines.get(0)).startsWith("art/tiles.tsx:2: image \"tiles.png\" not found");
        assertThat(lines.get(1)).startsWith("maps/far.tmx:3: ").contains("outside");
    }

    @Test
    void everyMissingImageOfATilesetIsListed() throws IOException {
        StringBuilder tiles = new StringBuilder("<tileset name='t' tilewidth='4' tileheight='4' columns='0'>\n");
        for (int id = 0; id < 30; id++) {
            tiles.append("<tile id='" + id + "'><image source='gone" + id + ".png' width='4' height='4'/></tile>\n");
        }
        write("many.tsx", tiles + "</tileset>");
        assertThat(onMedia("check").exits(1).lines())
                .hasSize(30)
                .last()
                .asString()
                .startsWith("many.tsx:31: ");
    }

    @Test
    void aCycleIsOneFault() throws IOException {
        write("a.tx", "<template>\n<object template='b.tx'/></template>");
        write("b.tx", "<template>\n<object template='a.tx'/></template>");
        assertThat(onMedia("check").exits(1).lines())
                .singleElement()
                .asString()
                .contains("a.tx:2: ", "a.tx -> b.tx -> a.tx");
    }

    @Test
    void letterCaseFailsOnlyWhenStrict() throws IOException {
        write("art/tiles.tsx", tileset("Tiles.PNG"));
        assertThat(onMedia("check").exits(0).out()).startsWith("art/tiles.tsx:2: warning: \"Tiles.PNG\" differs");
        assertThat(onMedia("check", "--strict", "--json").exits(1).out()).contains("\"kind\":\"case\"");
    }

    @Test
    void whatAFilePropertyNamesIsUsed() throws IOException {
        write("maps/start.tmx", map("../art/tiles.tsx", "cave.tmx"));
        Path onDisk = write("../level.json", "{\"tilemap\": [\"maps/start.tmx\"]}");
        assertThat(onMedia("check", onDisk).exits(0).lines())
                .singleElement()
                .asString()
                .startsWith("beep.wav:1: warning:");
    }

    @Test
    void aManifestsMissingFileIsAFaultOnItsLine() throws IOException {
        write("level.json", "{\"sound\": [\n\"beep.wav\",\n\"boop.wav\"]}");
        assertThat(onMedia("check", "level.json").exits(1).out())
                .contains("level.json:3: sound \"boop.wav\" not found");
        assertThat(onMedia("check", "nothing.json").exits(1).out()).contains("nothing.json");
    }

    @Test
    void filesThatWereNotReadAreCountedApart() throws IOException {
        write("notes.txt", "to do");
        write("model.xyz", "");
        write("story.txt", "once");
        write("level.json", "{\"text\": [\"story.txt\"]}");
        write(".env", "KEY=1");
        assertThat(onMedia("check", "--strict").exits(0).err().lines())
                .containsExactly(
                        "Left out 1 dot file (.env). --include brings one in.",
                        "Did not read 2 unrecognized files: model.xyz, notes.txt.",
                        "Checked 6 files: 0 faults, 0 warnings.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "atlas", "json", "xml", "png", "ase", "ogg", "tmx", "tx", "ldtk", "ldtkl", "world", "ATLAS", "ttf"
            })
    void anEmptyFileOrAPointerOfGitLfsIsAFault(String extension) throws IOException {
        write("empty." + extension, "");
        write("pointer." + extension, LFS_POINTER);
        assertThat(onMedia("check").exits(1).lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("empty." + extension + ":1: the file is empty"),
                        line -> assertThat(line).startsWith("pointer." + extension + ":1: this is a Git LFS pointer"));
        assertThat(onMedia("inspect", "pointer." + extension).exits(1).err()).contains("Git LFS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"properties", "pot", "toml", "glsl", "txt"})
    void aFileMayBeEmptyWhereItsFormatAllowsIt(String extension) throws IOException {
        write("empty." + extension, "");
        assertThat(onMedia("check", "--strict").exits(0).lines()).isEmpty();
        assertThat(onMedia("pack", "-o", scratch.resolve("game.rpak")).exits(0).err())
                .doesNotContain("warning");
    }

    @Test
    void anEmptyStageIsAFault() throws IOException {
        write("empty.frag", "");
        assertThat(onMedia("check").exits(1).lines())
                .containsExactly("empty.frag:1: the file is empty. Save it again, or delete it.");
    }

    @Test
    void aMergeConflictIsOneFaultAtItsFirstMarker() throws IOException {
        String conflict = "<".repeat(7) + " HEAD\r\n\"a.wav\"\r\n=======\r\n\"b.wav\"\r\n>>>>>>> other\r\n";
        write("level.json", "{\"sound\": [\r\n" + conflict + "]}");
        write("art/tiles.tsx", tileset("tiles.png").replace(" <image", conflict + "<image"));
        assertThat(onMedia("check").exits(1).lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("art/tiles.tsx:2: the markers of a merge conflict"),
                        line -> assertThat(line).startsWith("level.json:2: the markers of a merge conflict"));
    }

    @Test
    void anAtlasWhosePageHasAnotherSizeIsAFaultLooseOrPacked() throws IOException {
        write("art/ui.atlas", "tiles.png\nsize: 16, 8\nfilter: Nearest, Nearest\ndot\n  bounds: 0, 0, 2, 2\n");
        onMedia("pack", "-o", scratch.resolve("game.rpak")).exits(0);
        for (Path root : List.of(media, scratch.resolve("game.rpak"))) {
            assertThat(rgame("check", "--root", root).exits(1).lines())
                    .singleElement()
                    .asString()
                    .startsWith("art/ui.atlas:")
                    .contains("16x8", "8x4");
        }
    }

    @Test
    void aSuggestionWorksWhereItIsTyped() throws IOException {
        png("gfx/a.png", GREEN);
        png("gfx/hero.png", GREEN);
        write("maps/t.tsx", tileset("gfx/a.png"));
        write("maps/all.world", "{\"maps\": [{\"fileName\": \"cavr.tmx\", \"x\": 0, \"y\": 0}]}");
        write("maps/level.json", "{\"image\": [\"gfx/herp.png\"]}");
        assertThat(onMedia("check").exits(1).lines())
                .satisfiesExactly(
                        line -> assertThat(line).endsWith("Did you mean cave.tmx?"),
                        line -> assertThat(line).endsWith("Did you mean gfx/hero.png?"),
                        line -> assertThat(line).endsWith("Did you mean ../gfx/a.png?"));
    }

    @Test
    void eachCycleIsOneFaultWhateverLeadsIntoIt() throws IOException {
        List<String> steps = List.of("a>c", "c>d", "d>e", "e>c", "self>self", "z>d");
        for (String step : steps) {
            String[] ends = step.split(">", -1);
            write(ends[0] + ".tx", "<template>\n<object template='" + ends[1] + ".tx'/></template>");
        }
        assertThat(onMedia("check").exits(1).lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("c.tx:2: ", ": c.tx -> d.tx -> e.tx -> c.tx."),
                        line -> assertThat(line).contains("self.tx:2: ", ": self.tx -> self.tx."));
    }

    @Test
    void aCartIsWarnedOfWhatItBorrows() throws IOException {
        write("../cart/own.tsx", tileset("art/tiles.png"));
        assertThat(onMedia("check", "--cart", scratch.resolve("cart")).exits(0).lines())
                .containsExactly("own.tsx:2: warning: art/tiles.png is borrowed from the shared root");
    }
}
