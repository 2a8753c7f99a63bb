package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.document.TreeReader;
import rgame.core.Limits;

class BakingTest {
    private final Media loose = Samples.media();
    private final Media baked = Samples.media().bake();

    @AfterEach
    void close() {
        loose.close();
        baked.close();
    }

    @ParameterizedTest
    @CsvSource({
        "tilemap,maps/all.tmx",
        "tilemap,maps/all.tmj",
        "tilemap,maps/far.tmx",
        "tilemap,maps/embedded.tmx",
        "tilemap,old/rules.tmx",
        "tilemap,ldtk/game.ldtk#Hall",
        "tilemap,ldtk/game.ldtk#Cave",
        "tileset,sets/tiles.tsx",
        "world,maps/land.world",
        "world,ldtk/game.ldtk"
    })
    void aBakedFileGivesTheSameFactsAndPicture(String type, String path) {
        String file = path.replaceFirst("#.*", "");
        assertThat(baked.files.get(file))
                .isNotEqualTo(loose.files.get(file))
                .isEqualTo(Samples.media().bake().files.get(file));
        assertThat(Trial.of(baked.open(), type, path)).isEqualTo(Trial.of(loose.open(), type, path));
    }

    @Test
    void errorsKeepTheirLines() {
        baked.text("a.tmx", Media.map("", "\n\n" + Media.layer("name='Roof'", 1, 9)))
                .bake();
        assertThatThrownBy(() -> baked.load("a.tmx")).hasMessageContainingAll("a.tmx:4", "layer \"Roof\"");
    }

    @Test
    void aTreeMayBeAsDeepAsTheLimitAndNoDeeper() throws IOException {
        Node node = TreeReader.read(chainOf(200), Limits.DEFAULT);
        int depth = 1;
        for (; !node.children().isEmpty(); node = node.children().get(0)) {
            depth++;
        }
        assertThat(depth).isEqualTo(200);
        assertThatThrownBy(() -> TreeReader.read(chainOf(201), Limits.DEFAULT)).hasMessageContaining("nesting");
    }

    /** Nodes with the tag "a", each the only child of the one before. */
    private static ByteBuffer chainOf(int depth) {
        return ByteBuffer.wrap(HexFormat.of().parseHex("0361000000" + "0100000000".repeat(depth - 1) + "00"));
    }

    @Test
    void versionOneStaysReadable() throws IOException {
        // A map of 2x1 cells with a layer, whose block holds no numbers and the run (1, 0, 1) of the value 7.
        String tree = "076d6170 01 00 08 0b7769647468 0332 0d686569676874 0331 01" + "0b6c61796572 02 00 02 %02x %s 00";
        ByteArrayOutputStream block = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(block)) {
            out.write(HexFormat.of().parseHex("00000000" + "010000000000000001000000" + "07000000" + "00".repeat(12)));
        }
        String hex = tree.formatted(block.size(), HexFormat.of().formatHex(block.toByteArray()))
                .replace(" ", "");
        Node map = TreeReader.read(ByteBuffer.wrap(HexFormat.of().parseHex(hex)), Limits.DEFAULT);
        assertThat(map.string("width") + "x" + map.string("height")).isEqualTo("2x1");
        assertThat(map.childOrBlank("layer").line()).isEqualTo(3);
        assertThat(map.childOrBlank("layer").cells().get(1, 0)).isEqualTo(7);
    }
}
