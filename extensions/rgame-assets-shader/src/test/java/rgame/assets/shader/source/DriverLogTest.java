package rgame.assets.shader.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.shader.Media;
import rgame.assets.shader.Shader;
import rgame.core.BadFileException;

/** The forms of drivers that cannot be run in a test. The line 3 of the source is the line 4 of the include. */
class DriverLogTest {
    private final Media media = new Media()
            .file("b.frag", "code\n".repeat(40))
            .file("a.frag", "#version 330", "// Noise.", "#include \"noise.glsl\"", "in vec2 uv;", "void main() {}")
            .file("a.vert", "#version 330", "", "out vec3 uv;")
            .file("noise.glsl", "/*", "*/", "float a;", "float b = c;");
    private final Shader fragment = media.shader("a.frag");
    private final List<Shader> both = List.of(media.shader("a.vert"), fragment);

    @AfterEach
    void close() {
        media.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0:3(11): error: no c\n",
                "0:3(1): preprocessor error: no c\n",
                "0(3) : error C1503: no c\n",
                "0(3) : fatal error C9999: no c\n",
                """
                Fragment shader failed to compile with the following errors:
                ERROR: 0:3: error(#143) no c
                ERROR: error(#273) 1 compilation errors.  No code generated
                """,
                "ERROR: 0:3: no c \r\nERROR: 0:3: '' : compilation terminated \r\n"
                        + "ERROR: 2 compilation errors.  No code generated.\r\n\0",
                "ERROR: 0:3: no c\n"
            })
    void eachDriversFormIsTracedToTheInclude(String log) {
        assertEquals("noise.glsl:4: no c", fragment.explain(log));
    }

    @Test
    void warningsAndUnknownFormsAreKept() {
        assertEquals(
                "a.frag:4: warning: unused\na.frag:5: warning: old\nOut of registers",
                fragment.explain("WARNING: 0:4: unused\n0(5) : warning C7533: old\nOut of registers"));
    }

    @Test
    void linesOutsideTheSourceStayInTheFile() {
        assertEquals("a.frag:5: early end", fragment.explain("0:6(1): error: early end"));
        assertEquals("a.frag: no main", fragment.explain("(0) : error C3001: no main"));
    }

    @Test
    void theErrorIsAtTheFirstFaultAndListsAFewMore() {
        Shader longer = media.shader("b.frag");
        StringBuilder log = new StringBuilder("0:2(1): warning: unused\n");
        for (int i = 0; i < 30; i++) {
            log.append("0:%1$d(1): error: fault %2$d\n0:%1$d(9): error: its echo\n".formatted(4 + i, i));
        }
        BadFileException error = DriverLog.ofCompiler(log.toString(), longer).toError("b.frag");
        assertEquals(4, error.line());
        assertTrue(error.getMessage().startsWith("fault 0\nb.frag:5: fault 1\n"), error.getMessage());
        assertTrue(error.getMessage().endsWith("fault 9\nand 20 more"), error.getMessage());
        assertEquals(
                "the driver refuses it, and does not say why",
                DriverLog.ofCompiler("", fragment).toError("a.frag").getMessage());
    }

    @Test
    void aLinkersMessageGoesToItsStage() {
        assertEquals(
                "a.vert:3: too many\nnoise.glsl:4: no c",
                DriverLog.ofLinker("""
                Vertex info
                -----------
                0(2) : error C5041: too many

                Fragment info
                -------------
                0(3) : error C1503: no c
                """, both).toString());
        assertEquals(
                "a.frag:4: Input of fragment shader 'uv' not written by vertex shader",
                DriverLog.ofLinker("ERROR: Input of fragment shader 'uv' not written by vertex shader", both)
                        .toString());
    }
}
