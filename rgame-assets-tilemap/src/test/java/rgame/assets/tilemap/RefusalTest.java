package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.core.AssetException;

@Timeout(60)
class RefusalTest {
    private static final String LAYER_OF_ELEMENTS =
            "<layer width='2' height='1'><data><tile><a><b/>c</a></tile> <tile gid='0'/></data></layer>";

    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <data encoding='csv'>1,1,1</data>                                | it has 3 cells, but 2x2 makes 4
            <data encoding='csv'>1,1,1,1,1</data>                            | goes on past
            <data encoding='csv'>1,x,1,1</data>                              | "x" has no place
            <data encoding='csv'>1,4294967296,1,1</data>                     | over 32 bits
            <data encoding='csv'>1,1,5,1</data>                              | cell 0, 1 holds the gid 5
            <data encoding='csv'/>                                           | it has 0 cells
            <data encoding='hex'>00</data>                                   | csv or base64
            <data encoding='base64'>A!</data>                                | not base64
            <data encoding='base64' compression='lzma'>AAAA</data>           | "lzma" is unknown
            <data encoding='base64' compression='zlib'>eJxjYmBg</data>       | zlib data is truncated
            <data encoding='base64' compression='zstd'>AAAAAAAAAAAA</data>   | zstd data is damaged
            <data encoding='csv'>1,<<<<<<< HEAD</data>                       | not valid XML on line 4
            """)
    void badCellsNameTheirLineAndLayer(String data, String problem) {
        assertThatThrownBy(() -> media.tiled("", "<layer name='Roof' width='2' height='2'>" + data + "</layer>"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("map.tmx:4", "layer \"Roof\"", problem);
    }

    @Test
    void aBadValueNamesItsObject() {
        assertThatThrownBy(() -> media.tiled("", "<objectgroup name='Things'>\n<object id='7' x='1,5'/></objectgroup>"))
                .hasMessageContainingAll(
                        "map.tmx:5", "layer \"Things\", object 7: \"x\" must be a number, not \"1,5\"");
    }

    @Test
    void saysWhatAFileIsInstead() {
        refuses(Samples.TSX, "not a Tiled map but a Tiled tileset");
        refuses("plain words", "neither XML nor JSON");
        refuses(Samples.TMX.substring(0, 400), "truncated");
    }

    @Test
    void xmlThatIsCutAnywhereIsCalledTruncated() {
        String map = "<?xml version='1.0'?>\n<!-- a -->\n" + Media.map("", LAYER_OF_ELEMENTS);
        for (int length = 1; length < map.length(); length++) {
            refuses(map.substring(0, length), "the XML is truncated");
        }
    }

    @Test
    void onlyCommentsAndInstructionsMayFollowTheRoot() {
        String map = Media.map("", LAYER_OF_ELEMENTS);
        Tilemap loaded = media.text("a.tmx", map + "\n<!-- a --><?b?>\n").load("a.tmx");

        assertThat(loaded.layers()).hasSize(1);
        refuses(map + map, "Second root element");
        refuses(map + "words", "not valid XML");
    }

    @Test
    void templatesThatAreBuiltOnEachOtherAreACycle() {
        media.text("a.tx", "<template><object template='b.tx'/></template>")
                .text("b.tx", "<template><object template='a.tx'/></template>");
        refuses(Media.map("", "<objectgroup><object template='a.tx'/></objectgroup>"), "cycle");
    }

    @Test
    void refusesTwoBillionCells() {
        refuses(Media.map("width='50000' height='40000'", ""), "map-cells");
        refuses(
                Media.map("", "<layer width='50000' height='40000'><data encoding='csv'>1</data></layer>"),
                "map-cells");
        refuses(Media.map("", "<layer width='1' height='30000000'><data encoding='csv'>1</data></layer>"), "map-cells");
    }

    @Test
    void stopsInflatingAtTheSizeOfTheLayer() throws IOException {
        byte[] zeros = new byte[1 << 24];
        ByteArrayOutputStream zlib = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(zlib)) {
            out.write(zeros);
        }
        Map.of("zlib", zlib.toByteArray(), "zstd", Zstd.compress(zeros))
                .forEach((compression, bomb) -> refuses(
                        Media.map(
                                "",
                                "<layer width='2' height='2'><data encoding='base64' compression='" + compression + "'>"
                                        + Base64.getEncoder().encodeToString(bomb) + "</data></layer>"),
                        "past the limit"));
    }

    @Test
    void refusesEndlessNesting() {
        refuses(Media.map("", "<group>".repeat(100_000) + "</group>".repeat(100_000)), "nesting");
        refuses("{\"type\":\"map\",\"layers\":[".repeat(100_000), "nesting");
    }

    @Test
    void refusesAFloodOfNamesButNotOfValues() {
        StringBuilder names = new StringBuilder();
        StringBuilder values = new StringBuilder();
        for (int i = 0; i < 40_000; i++) {
            names.append(" a").append(i).append("='1'");
            values.append("<object name='a > b").append(i).append("'/>");
        }
        refuses(Media.map(names.toString(), ""), "xml-names");
        assertThat(media.tiled("", "<objectgroup>" + values + "</objectgroup>").objects())
                .hasSize(40_000);
    }

    @Test
    void expandsNoEntity(@TempDir Path folder) throws IOException {
        Path own = Files.writeString(folder.resolve("note.txt"), "private");
        for (String definition : List.of("'ha'", "SYSTEM '" + own.toUri() + "'")) {
            String doctype = "<!DOCTYPE map [<!ENTITY a " + definition + ">]>";
            refuses(
                    doctype + Media.map("", "<properties><property name='a'>&a;</property></properties>"),
                    "never expanded");
            refuses(doctype + Media.map("class='&a;'", ""), "never expanded");
        }
    }

    @Test
    void refusesClassesThatGrowWithoutBound() {
        List<String> classes = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            String member = "{'name':'%s','type':'class','propertyType':'C" + (i + 1) + "','value':{}}";
            classes.add("{'type':'class','name':'C" + i + "','members':[" + member.formatted("a") + ","
                    + member.formatted("b") + "]}");
        }
        String project = "{'propertyTypes':[" + String.join(",", classes) + "]}";
        media.json("a.tiled-project", project);
        refuses(Media.map("class='C0'", ""), "class-members");
        media.json("a.tiled-project", project.replace("'C40'", "'C0'"));
        refuses(Media.map("class='C0'", ""), "cycle");
    }

    private void refuses(String map, String words) {
        assertThatThrownBy(() -> media.text("a.tmx", map).load("a.tmx"))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(words);
    }
}
