package rgame.assets.shader.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.shader.Media;
import rgame.assets.shader.Shader;
import rgame.assets.shader.Stage;
import rgame.core.spi.LoadListener;
import rgame.core.spi.LoadReport;
import rgame.core.spi.Remark;

/** What one file gives. */
class ShaderTest {
    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    @ParameterizedTest
    @CsvSource({
        "a.vert, VERTEX",
        "A.VSH, VERTEX",
        "a.vs.glsl, VERTEX",
        "a_geometry_vs.glsl, VERTEX",
        "a-fragment.txt, FRAGMENT",
        "frag.geo, GEOMETRY",
        "compute.glsl, COMPUTE",
        "a.tesc, TESS_CONTROL",
        "a.tese, TESS_EVALUATION",
        "vert/invert.glsl,",
        "fragments.glsl,"
    })
    void theLastTellingWordOfTheNameIsTheStage(String path, Stage stage) {
        assertEquals(
                Optional.ofNullable(stage), media.file(path, "").shader(path).stage());
    }

    @Test
    void directivesInCommentsDoNotCount() {
        media.file(
                "a.frag",
                "// #version 120",
                "/* #include \"gone\"",
                "#version 110 */ # /**/ version\t300   es // phones",
                "// a comment goes on \\",
                "#include \"gone\"",
                "#if 0",
                "#include gone",
                "#ifdef A",
                "#else",
                "it's prose",
                "#endif",
                "#else",
                "float/*/ */x = 4 / 2; // /*",
                "#endif");
        assertEquals("300 es", media.shader("a.frag").version());
        assertEquals(List.of("#version 300 es", "#if 0", "#else", "float x = 4 / 2;", "#endif"), media.lines("a.frag"));
    }

    @Test
    void continuedLinesAreJoinedForTheVersionsThatLackThem() {
        media.file("a.frag", "#define SUM(a, b) \\", "(a + /* and", "*/b)", "float x;");
        assertEquals(List.of("#define SUM(a, b) (a +  b)", "float x;"), media.lines("a.frag"));
    }

    @Test
    void anyWayOfSavingGivesTheSameSource() {
        String text = "// Größe\n#version 330\n#define A \\\n1\nfloat x; /* © */\n";
        List<byte[]> saves = List.of(
                text.getBytes(UTF_8),
                ("\ufeff" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.replace('\n', '\r').getBytes(UTF_8),
                text.strip().getBytes(UTF_16),
                text.getBytes(ISO_8859_1));
        for (int i = 0; i < saves.size(); i++) {
            media.file(i + ".frag", saves.get(i));
        }
        for (int i = 0; i < saves.size(); i++) {
            assertEquals(
                    "#version 330\n#define A 1\nfloat x;\n",
                    media.shader(i + ".frag").source());
        }
    }

    @Test
    void whatOnlyAnIncludingCompilerKnowsIsLeftOut() {
        media.file(
                "a.frag",
                "#line 1",
                "#extension GL_GOOGLE_include_directive : require",
                "#extension GL_ARB_shading_language_include : enable",
                "#extension GL_ARB_gpu_shader5 : enable",
                "#pragma optimize(off)");
        assertEquals(List.of("#extension GL_ARB_gpu_shader5 : enable", "#pragma optimize(off)"), media.lines("a.frag"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "#include \"open | the name after #include lacks its closing quote",
                "#include <open | the name after #include lacks its closing >",
                "#include bare.glsl | #include takes one name, in quotes or angle brackets",
                "#include \"\" | #include takes one name, in quotes or angle brackets",
                "/* open | the comment is never closed",
                "#ifdef A | this #if has no #endif",
                "#if 0 | this #if has no #endif",
                "#endif | this #endif has no #if",
                "#else | this #else has no #if"
            })
    void aFaultIsAtItsLine(String line, String problem) {
        media.file("a.frag", "/*", "*/", line, "float x;");
        String message = media.refusal(Shader.class, "a.frag").getMessage();
        assertTrue(message.startsWith("a.frag:3: " + problem), message);
    }

    @Test
    void aBinaryFileIsRefused() {
        media.file("a.frag", new byte[] {3, 2, 0x23, 7, 0, 0, 1, 0});
        assertEquals(
                "a.frag:1: this is not text: it holds a zero byte",
                media.refusal(Shader.class, "a.frag").getMessage());
    }

    @Test
    void toolsLeaveOtherLanguagesAlone() {
        media.file("Program.cs", "class Program { static void Main() {} }")
                .file("blur.cs", "#version 430")
                .file("a.vert", "")
                .file("a_fs.glsl", "");
        assertEquals(List.of(), media.assets().tools().typesOf("Program.cs"));
        assertEquals(List.of("shader", "program"), media.assets().tools().typesOf("blur.cs"));
        assertEquals(List.of("shader"), media.assets().tools().typesOf("a.vert"));
        assertEquals(List.of("shader", "program"), media.assets().tools().typesOf("a_fs.glsl"));
    }

    @Test
    void theReviewFindsACharacterThatCameFromAWebPage() {
        List<Remark> remarks = new ArrayList<>();
        media.builder().listener(new LoadListener() {
            @Override
            public void loaderRan(LoadReport report) {
                remarks.addAll(report.remarks());
            }

            @Override
            public boolean wantsRemarks() {
                return true;
            }
        });
        media.file("a.frag", "// é", "#error é", "float x;", "float\u00a0y;").shader("a.frag");
        assertEquals(
                List.of(Remark.fault("the character U+00A0 is not part of GLSL")
                        .at(4)
                        .suggest("Type it again in ASCII.")),
                remarks);
    }
}
