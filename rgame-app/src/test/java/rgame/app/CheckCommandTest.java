package rgame.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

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
    void aCartIsWarnedOfWhatItBorrows() throws IOException {
        write("../cart/own.tsx", tileset("art/tiles.png"));
        assertThat(onMedia("check", "--cart", scratch.resolve("cart")).exits(0).lines())
                .containsExactly("own.tsx:2: warning: art/tiles.png is borrowed from the shared root");
    }
}
