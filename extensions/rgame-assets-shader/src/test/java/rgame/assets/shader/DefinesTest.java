package rgame.assets.shader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.core.AssetKey;

class DefinesTest {
    private static final AssetKey<Shader> LIT = AssetKey.of(Shader.class, "lit.frag");

    @Test
    void standBelowTheVersion() {
        try (Media media = new Media().file("lit.frag", "// Lit.", "#version 330", "float x;")) {
            Defines defines = Defines.of("N", 4).and("FOG").and("GAIN", 2.0).and("UP", "vec2(0, 1)");
            assertEquals(
                    "#version 330\n#define FOG 1\n#define GAIN 2.0\n#define N 4\n#define UP vec2(0, 1)\nfloat x;\n",
                    media.assets().get(LIT.with(defines)).get().source());
            assertEquals(List.of("#version 330", "float x;"), media.lines("lit.frag"));
        }
    }

    @Test
    void nameOneAssetInAnyOrder() {
        try (Media media = new Media().file("lit.frag", "float x;")) {
            assertSame(
                    media.assets().get(LIT.with(Defines.of("A").and("B"))).get(),
                    media.assets().get(LIT.with(Defines.of("B").and("A"))).get());
            assertEquals(LIT, LIT.with(Defines.NONE));
        }
    }

    @Test
    void stayOnTheirLine() {
        for (String text : List.of("1\nvoid main() {}", "1\r", "1 \\", "/* open", "\0")) {
            assertThrows(IllegalArgumentException.class, () -> Defines.of("A", text));
        }
        assertThrows(IllegalArgumentException.class, () -> Defines.of("A B"));
        assertThrows(IllegalArgumentException.class, () -> Defines.of("A", Double.NaN));
    }
}
