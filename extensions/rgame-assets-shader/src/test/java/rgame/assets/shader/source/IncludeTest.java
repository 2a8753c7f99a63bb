package rgame.assets.shader.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.assets.shader.Media;
import rgame.assets.shader.Shader;
import rgame.core.AssetException;
import rgame.core.Handle;
import rgame.core.Limits;
import rgame.core.source.Source;

class IncludeTest {
    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    @Test
    void aNameCountsFromItsOwnFileAndThenFromTheRoot() {
        media.file("fx/a.frag", "#include \"../lib/light.glsl\"", "#include <math.glsl>", "#include <lib/fog.inc>")
                .file("lib/light.glsl", "#include \"math.glsl\"", "light")
                .file("lib/math.glsl", "lib's math")
                .file("lib/fog.inc", "#include \"/math.glsl\"")
                .file("fx/math.glsl", "fx's math")
                .file("math.glsl", "root's math");
        assertEquals(List.of("lib's math", "light", "fx's math", "root's math"), media.lines("fx/a.frag"));
        assertEquals(
                List.of("lib/light.glsl", "lib/math.glsl", "fx/math.glsl", "lib/fog.inc", "math.glsl"),
                media.shader("fx/a.frag").includes());
    }

    @Test
    void allSpellingsAreOneFile() {
        media.file(
                        "a.frag",
                        "#include \"lib/once.glsl\"",
                        "#include\"LIB\\Once.GLSL\" // again",
                        "#include <./lib//once.glsl>",
                        "#include \"lib/once\"")
                .file("lib/once.glsl", "#pragma once", "body");
        assertEquals(List.of("lib/once.glsl"), media.shader("a.frag").includes());
        assertEquals(1, Collections.frequency(media.lines("a.frag"), "body"));
    }

    @Test
    void aFileWithoutAGuardIsIncludedEachTime() {
        media.file("a.frag", "#include \"b\"", "#include \"b\"").file("b", "body");
        assertEquals(List.of("body", "body"), media.lines("a.frag"));
    }

    @Test
    void theFirstVersionGoesToTheTopFromAnyFile() {
        media.file("a.frag", "#include \"b\"", "#include \"c\"")
                .file("b", "b", "#version 330")
                .file("c", "#version 450", "c");
        assertEquals(List.of("#version 330", "b", "c"), media.lines("a.frag"));
    }

    @Test
    void guardedFilesMayIncludeEachOther() {
        media.file("a.frag", "#include \"b\"")
                .file("b", "#if !defined(B)", "#define B", "#include \"c\"", "b", "#endif")
                .file("c", "#pragma once", "#include \"b\"", "#include \"c\"", "#include \"d\"", "c")
                .file("d", "#include \"c\"", "d");
        assertEquals(
                List.of("d", "c", "b"),
                media.lines("a.frag").stream()
                        .filter(line -> !line.startsWith("#"))
                        .toList());
    }

    @Test
    void aCycleIsAnErrorWhereItCloses() {
        media.file("a.frag", "", "#include \"b\"").file("b", "#include \"c\"").file("c", "", "", "#include \"b\"");
        assertEquals(
                "a.frag -> b -> c:3: the includes never end: b -> c -> b.\n"
                        + "Remove one of them, or start b with #pragma once.",
                media.refusal(Shader.class, "a.frag").getMessage());
    }

    @Test
    void aMissingFileIsAnErrorWhereItIsNamedEvenUnderACondition() {
        media.file("a.frag", "#include \"b.glsl\"")
                .file("b.glsl", "#ifdef NOISE", "#include \"noize.glsl\"", "#endif")
                .file("noise.glsl", "");
        AssetException error = media.refusal(Shader.class, "a.frag");
        assertEquals("[a.frag:1, b.glsl:2]", error.chain().toString());
        assertEquals("Did you mean noise.glsl?", error.suggestion());
    }

    @Test
    void anIncludeCannotLeaveTheMounts(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("secret.glsl"), "secret");
        Path root = Files.createDirectory(folder.resolve("media"));
        Files.writeString(root.resolve("a.frag"), "#include \"../secret.glsl\"");
        media.builder().root(root);
        assertTrue(media.refusal(Shader.class, "a.frag").problem().contains("outside the mounts"));
    }

    @Test
    void aFileOpenedByItsAbsolutePathFindsItsIncludes(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("b.glsl"), "#include \"c.glsl\"");
        Files.writeString(folder.resolve("c.glsl"), "body");
        Path file = Files.writeString(folder.resolve("a.frag"), "#include \"b.glsl\"");
        assertEquals(List.of("body"), media.lines(file.toString()));
    }

    @Test
    void aModsFileBesideTheShaderTakesThePlaceOfTheRoots() {
        media.file("fx/a.frag", "#include \"b\"").file("b", "root");
        Handle<Shader> shader = media.assets().get(Shader.class, "fx/a.frag");
        media.assets().mount(Source.memory(Map.of("fx/b", new byte[] {'x'})));
        assertEquals("x\n", shader.get().source());
    }

    @Test
    void aLibraryWhoseFilesAllIncludeEachOtherStaysSmall() {
        int files = 40;
        for (int i = 0; i < files; i++) {
            StringBuilder text = new StringBuilder("#ifndef F" + i + "\n#define F" + i + "\n");
            for (int other = i + 1; other < files; other++) {
                text.append("#include \"").append(other).append("\"\n");
            }
            media.file(String.valueOf(i), text + "body\n#endif");
        }
        media.file("a.frag", "#ifdef A", "#include \"0\"", "#endif", "#include \"0\"", "#include \"0\"");
        assertEquals(2 * files, Collections.frequency(media.lines("a.frag"), "body"));
    }

    @Test
    void includesThatDoubleAtEachLevelMeetALimit() {
        for (int i = 0; i < 40; i++) {
            media.file(String.valueOf(i), ("#include \"" + (i + 1) + "\"\n").repeat(2));
        }
        media.file("40", "");
        assertTrue(media.refusal(Shader.class, "0").problem().contains("past the limit shader-includes of 100000"));
    }

    @Test
    void theSizeAndTheDepthHaveLimits() {
        media.builder().limits(Limits.DEFAULT.with(Shader.SIZE, 5000));
        media.file("large", "x".repeat(5000))
                .file("twice", "#include \"half\"", "#include \"half\"")
                .file("half", "x".repeat(3000))
                .file("deep", "#if A\n".repeat(201) + "#endif\n".repeat(201));
        assertTrue(media.refusal(Shader.class, "large").problem().contains("shader-size"));
        assertTrue(media.refusal(Shader.class, "twice").problem().contains("shader-size"));
        assertTrue(media.refusal(Shader.class, "deep").getMessage().startsWith("deep:201: the depth"));
    }
}
