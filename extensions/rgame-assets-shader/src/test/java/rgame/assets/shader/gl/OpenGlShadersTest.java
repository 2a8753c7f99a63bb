package rgame.assets.shader.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GLCapabilities;
import rgame.assets.shader.Defines;
import rgame.assets.shader.Media;
import rgame.assets.shader.Program;
import rgame.assets.shader.ShaderDevice;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.Handle;

@Timeout(120)
class OpenGlShadersTest {
    private static final String PAINT = """
            #version 330 core
            #include "color.glsl"
            out vec4 color;
            void main() { color = vec4(COLOR, 1); }
            """;

    private final Media media = new Media().file("a.vert", Media.VERTEX).file("a.frag", PAINT);
    private HiddenWindow window;

    @BeforeEach
    void open() {
        window = new HiddenWindow();
        media.builder().service(ShaderDevice.class, new OpenGlShaders());
    }

    @AfterEach
    void close() {
        media.close();
        if (window != null) {
            long left = window.objects();
            window.close();
            assertEquals(0, left, "objects that outlived the manager");
        }
    }

    @Test
    void definesChooseWhatIsPainted() {
        media.file("color.glsl", "#ifdef RED", "#include \"once\"", "#endif", "#include \"once\"")
                .file("once", "#pragma once", "const vec3 COLOR = vec3(0, GREEN, 1);");
        AssetKey<Program> key = AssetKey.of(Program.class, "a");
        assertEquals(0x0000ff, window.paint(get(key.with(Defines.of("GREEN", 0)))));
        assertEquals(
                0x00ffff, window.paint(get(key.with(Defines.of("GREEN", 1.0).and("RED")))));
        assertEquals(2, window.objects());
    }

    @Test
    void uniformsAndAttributesAreFound() {
        media.file("color.glsl", "uniform vec3 COLOR;")
                .file("a.vert", "#version 330", "in vec4 corner;", "void main() { gl_Position = corner; }");
        Program program = get(AssetKey.of(Program.class, "a"));
        assertEquals(0, GL33C.glGetInteger(GL33C.GL_CURRENT_PROGRAM));
        GL33C.glUseProgram(program.id());
        GL33C.glUniform3f(program.uniform("COLOR"), 1, 1, 0);
        assertEquals(0xffff00, window.paint(program));
        assertEquals(0, program.attribute("corner"));
        assertEquals(-1, program.uniform("unused"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#version 330 core", "#version 150", "#version 300 es"})
    void aDriversErrorIsAtTheLineThatTheAuthorWrote(String version) {
        media.file("color.glsl", "#pragma once", "#line 100", "", "#include \"lib/deep.glsl\"")
                .file("a.vert", "// A comment first.", version, "#include \"color.glsl\"", "void main() {}")
                .file("a.frag", "#version 330", "void main() {}")
                .file(
                        "lib/deep.glsl",
                        "#define SUM(a, b) \\",
                        "    (a + b)",
                        "#if 0",
                        "old",
                        "#endif",
                        "const int three = SUM(1, /* and",
                        "    */",
                        "    2);",
                        "#ifdef NEVER",
                        "float never;",
                        "#endif",
                        "int f() { return undeclared; }");
        AssetKey<Program> key =
                AssetKey.of(Program.class, "a").with(Defines.of("A").and("B"));
        AssetException error = assertThrows(AssetException.class, () -> get(key));
        assertEquals(
                "[a.frag, a.vert:3, color.glsl:4, lib/deep.glsl:12]",
                error.chain().toString());
        assertTrue(error.problem().contains("undeclared"), error.problem());
    }

    @Test
    void thePreprocessorsErrorsAndThoseOfTheOwnFileAreTracedToo() {
        media.file("color.glsl", "", "#error choose a colour").file("b.vert", Media.VERTEX);
        media.file("b.frag", "#version 330", "", "void main() {", "    int x = ;", "}");
        assertEquals(
                "[a.frag:2, color.glsl:2]",
                media.refusal(Program.class, "a").chain().toString());
        assertEquals("[b.frag:4]", media.refusal(Program.class, "b").chain().toString());
    }

    @Test
    void aLinkersErrorIsWhereTheNameStands() {
        media.file("color.glsl", "", "vec3 missing();", "#define COLOR missing()");
        AssetException error = media.refusal(Program.class, "a");
        assertTrue(error.problem().contains("missing"), error.getMessage());
        assertEquals("[a.frag:2, color.glsl:2]", error.chain().toString());
    }

    @Test
    void savingAnIncludeRebuildsAllThatUseItAndABrokenSaveKeepsTheLastGood(@TempDir Path folder) throws IOException {
        Path include = Files.writeString(folder.resolve("color.glsl"), "#define COLOR vec3(1, 0, 0)");
        media.file("b.vert", Media.VERTEX)
                .file("b.frag", PAINT)
                .builder()
                .root(folder)
                .watch(true);
        Handle<Program> a = media.assets().get(Program.class, "a");
        Handle<Program> b = media.assets().get(Program.class, "b.vert");
        Program kept = a.get();

        Files.writeString(include, "\nconst vec3 COLOR = vec3(0, 1, 0)!");
        updateUntil(() -> a.error().isPresent() && b.error().isPresent());
        assertTrue(a.error().orElseThrow().getMessage().startsWith("a.frag -> color.glsl:2: "));
        assertEquals(0xff0000, window.paint(a.get()));
        assertEquals(0xff0000, window.paint(b.get()));

        int before = kept.id();
        Files.writeString(include, "const vec3 COLOR = vec3(0, 1, 0);");
        updateUntil(() -> a.error().isEmpty() && b.error().isEmpty());
        assertEquals(0x00ff00, window.paint(kept));
        assertEquals(0x00ff00, window.paint(b.get()));
        assertNotEquals(before, kept.id());
        updateUntil(() -> window.objects() == 2);
    }

    @Test
    void aReleasedProgramIsDeletedAndSaysSo() {
        media.file("color.glsl", "#define COLOR vec3(1)");
        Program program = media.assets().group("level").get(Program.class, "a").get();
        int id = program.id();
        media.assets().release("level");
        updateUntil(() -> true);
        assertFalse(GL33C.glIsProgram(id));
        assertThrows(IllegalStateException.class, program::id);
    }

    @Test
    void thePlaceholderPaintsMagenta() {
        assertEquals(
                0xff00ff,
                window.paint(media.assets().handle(Program.class, "gone").orPlaceholder()));
    }

    @Test
    void allSixStagesLink() {
        assumeTrue(GL.getCapabilities().OpenGL43, "the driver has no compute shaders");
        String start = "#version 430\n";
        media.file("color.glsl", "#define COLOR vec3(1)")
                .file("a.tesc", start + "layout(vertices = 3) out; void main() {}")
                .file("a.tese", start + "layout(triangles) in; void main() { gl_Position = vec4(0); }")
                .file("a.geom", start + "layout(triangles) in; layout(points, max_vertices = 1) out; void main() {}")
                .file("b.comp", start + "layout(local_size_x = 1) in; void main() {}");
        assertEquals(5, get(AssetKey.of(Program.class, "a")).shaders().size());
        assertTrue(GL33C.glIsProgram(get(AssetKey.of(Program.class, "b")).id()));
    }

    @Test
    void withoutAContextTheAssetFailsAndTheJvmLives() {
        media.file("color.glsl", "");
        GLCapabilities capabilities = GL.getCapabilities();
        GL.setCapabilities(null);
        try {
            assertTrue(media.refusal(Program.class, "a").problem().startsWith("no OpenGL context is current"));
        } finally {
            GL.setCapabilities(capabilities);
        }
    }

    @Test
    void afterALostContextNoStrangersObjectIsDeleted() {
        Program program = media.file("color.glsl", "#define COLOR vec3(1)")
                .assets()
                .get(Program.class, "a")
                .get();
        window.close();
        window = new HiddenWindow();
        int strangers = GL33C.glCreateProgram();
        media.assets().evictAll(Program.class);
        assertEquals(0xffffff, window.paint(program));
        assertNotEquals(strangers, program.id());
        assertTrue(GL33C.glIsProgram(strangers));
        GL33C.glDeleteProgram(strangers);
    }

    private Program get(AssetKey<Program> key) {
        return media.assets().get(key).get();
    }

    private void updateUntil(BooleanSupplier reached) {
        while (!(media.assets().update(Duration.ofMillis(10)) && reached.getAsBoolean())) {
            assertFalse(Thread.currentThread().isInterrupted(), "the time is up");
            Thread.onSpinWait();
        }
    }
}
