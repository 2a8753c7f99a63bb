package rgame.assets.shader.program;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.shader.Defines;
import rgame.assets.shader.Media;
import rgame.assets.shader.Program;
import rgame.assets.shader.Shader;
import rgame.assets.shader.StageFiles;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManifest;

/** Which files make a program. None of this needs a device. */
class StagesTest {
    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    @ParameterizedTest
    @CsvSource({
        "fx/a, fx/a.vert fx/a.frag, fx/a.glsl fx/ab.geom a.geom",
        "a.vert, a.vert a.frag, a.comp a.frag.spv",
        "a, A.VERT a.tesc a.tese a.geom a.frag, b.vert",
        "a, a.vs.glsl a.fs.glsl, a.vs",
        "a_fs.glsl, a_vs.glsl a_geo.glsl a_fs.glsl, b_vs.glsl",
        "a.fs, a.vs a.fs, a.vert a.frag",
        "a, a.vertex a.fsh, b.vert",
        "fx/fragment.glsl, fx/vertex.glsl fx/fragment.glsl, vertex.glsl",
        "a, a.comp, a.vert"
    })
    void theFilesThatDifferInTheStagesWordAloneAreOneProgram(String asked, String stages, String others) {
        Arrays.stream((stages + " " + others).split(" ", -1)).forEach(path -> media.file(path, ""));
        assertEquals(stages, pathsOf(AssetKey.of(Program.class, asked)));
    }

    @Test
    void aKeyNamesASharedStage() {
        media.file("fx/sepia.frag", "")
                .file("fx/sepia.vert", "")
                .file("fx/a.geom", "")
                .file("all/default.vert", "");
        assertEquals(
                "all/default.vert fx/a.geom fx/sepia.frag",
                pathsOf(AssetKey.of(Program.class, "fx/sepia").with(StageFiles.of("a.geom", "all/default.vert"))));
    }

    @Test
    void aGlobGivesEachProgramOnce() {
        Stream.of("a.vert", "a.frag", "b.vs.glsl", "b.fs.glsl", "c.comp", "lib.glsl")
                .forEach(path -> media.file("fx/" + path, ""));
        AssetManifest all = AssetManifest.builder().add(Program.class, "fx/*").build();
        assertEquals(
                List.of("fx/a.frag", "fx/b.fs.glsl", "fx/c.comp"),
                media.assets().tools().keysOf(all).stream().map(AssetKey::path).toList());
    }

    @Test
    void eachStageGetsTheDefines() {
        media.file("a.vert", "").file("a.frag", "");
        Program program = media.assets()
                .get(AssetKey.of(Program.class, "a").with(Defines.of("FOG")))
                .get();
        assertEquals(
                List.of("#define FOG 1\n", "#define FOG 1\n"),
                program.shaders().stream().map(Shader::source).toList());
    }

    @Test
    void whatIsMissingOrUnclearIsNamed() {
        media.file("a.fs", "")
                .file("b.frag", "")
                .file("b.vs", "")
                .file("b.vsh", "")
                .file("lib.glsl", "");
        assertEquals(
                "a.fs: the program has no vertex stage.\n"
                        + "Put a.vs beside it, or name another file with StageFiles.of(...) in the key.",
                media.refusal(Program.class, "a").getMessage());
        assertEquals(
                "its vertex stage could be b.vs or b.vsh",
                media.refusal(Program.class, "b").problem());
        assertEquals(
                "the name of lib.glsl tells no stage",
                media.refusal(Program.class, "lib.glsl").problem());
        AssetKey<Program> twice = AssetKey.of(Program.class, "a").with(StageFiles.of("b.frag"));
        assertEquals(
                "a.fs and b.frag are both its fragment stage",
                assertThrows(AssetException.class, () -> pathsOf(twice)).problem());
    }

    @Test
    void withoutADeviceItSaysHowToGetOne() {
        Program program =
                media.file("a.comp", "").assets().get(Program.class, "a").get();
        assertTrue(assertThrows(IllegalStateException.class, program::id)
                .getMessage()
                .contains("new OpenGlShaders()"));
    }

    private String pathsOf(AssetKey<Program> key) {
        return String.join(
                " ",
                media.assets().get(key).get().shaders().stream()
                        .map(Shader::path)
                        .toList());
    }
}
