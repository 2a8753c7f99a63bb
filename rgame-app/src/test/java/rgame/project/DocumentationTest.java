package rgame.project;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every Java block of the manual compiles. A page's blocks share a package, so one may use another's types. */
class DocumentationTest {
    private static final String IMPORTS = Stream.of(
                    "java.io",
                    "java.net",
                    "java.nio",
                    "java.nio.file",
                    "java.time",
                    "java.util",
                    "rgame.core",
                    "rgame.core.json",
                    "rgame.core.source",
                    "rgame.core.spi",
                    "rgame.assets.image",
                    "rgame.assets.image.gl",
                    "rgame.assets.image.software",
                    "rgame.assets.audio",
                    "rgame.assets.audio.al",
                    "rgame.assets.tilemap",
                    "rgame.assets.data",
                    "rgame.assets.font",
                    "rgame.assets.shader",
                    "rgame.assets.shader.gl",
                    "rgame.assets.model",
                    "rgame.assets.model.gl",
                    "org.joml",
                    "rgame.source.http",
                    "rgame.testkit",
                    "com.google.auto.service")
            .map(name -> "import " + name + ".*;")
            .collect(joining());

    /** In a block of declarations, all that starts at the margin is an import, a comment or a type's beginning or end. */
    private static final Pattern STATEMENT = Pattern.compile(
            "^(?![\\s@}]|/[/*]|(import|public|final|abstract|sealed|class|interface|enum|record)\\b).",
            Pattern.MULTILINE);

    @TempDir
    Path scratch;

    @ParameterizedTest
    @MethodSource("rgame.project.CodeBlock#pages")
    void javaBlocksCompile(Path page) throws IOException {
        assumeFalse(page.endsWith("from-libgdx.md"), "rgame-gdx compiles this page, against libGDX");
        assertThat(errorsIn(page)).isEmpty();
    }

    @Test
    void anErrorNamesItsPageAndLine() throws IOException {
        Path page = Files.writeString(scratch.resolve("page.md"), """
                ```java
                public record Note(String text) {}
                ```

                <!-- given: AssetManager assets -->
                ```java
                Handle<Note> note = assets.get(Note.class, "a.txt");
                assets.finishLoading();
                ```
                """);
        assertThat(errorsIn(page))
                .singleElement()
                .asString()
                .startsWith("page.md:8: ")
                .contains("finishLoading");
    }

    /** The examples are built and run, so what is quoted from them is known to work. */
    @ParameterizedTest
    @CsvSource({
        "getting-started.md, xml",
        "getting-started.md, groovy",
        "getting-started.md, java",
        "maven-plugin.md, xml",
        "loaders.md, xml"
    })
    void snippetsAreThoseOfTheExamples(String page, String language) throws IOException {
        StringBuilder examples = new StringBuilder(Files.readString(Project.EXAMPLE.resolve("pom.xml")));
        for (String file : List.of("pom.xml", "build.gradle", "src/main/java/com/example/game/Game.java")) {
            examples.append(Files.readString(Project.FIRST_GAME.resolve(file)));
        }
        String text = examples.toString().replaceAll("\\s", "");
        assertThat(CodeBlock.in(Project.TOP.resolve("docs").resolve(page), language))
                .isNotEmpty()
                .filteredOn(block -> !text.contains(block.code().replaceAll("\\s", "")))
                .extracting(CodeBlock::place)
                .isEmpty();
    }

    private List<String> errorsIn(Path page) throws IOException {
        Map<String, String> sources = new HashMap<>();
        for (CodeBlock block : CodeBlock.in(page, "java")) {
            // A file of the first game needs the class that its build writes.
            if (!block.code().startsWith("package com.example.game;")) {
                sources.put(page.getFileName() + "/" + block.line(), sourceOf(block));
            }
        }
        return sources.isEmpty()
                ? List.of()
                : Javac.compile(sources, scratch).stream()
                        .map(error -> error.replaceFirst("/\\d+:", ":"))
                        .toList();
    }

    /** Returns a compilation unit whose lines are numbered as the page's are. */
    private static String sourceOf(CodeBlock block) {
        String code = "\n".repeat(block.line() - 1) + block.code();
        if (block.given().isEmpty() && !STATEMENT.matcher(code).find()) {
            return "package manual;" + IMPORTS + code;
        }
        return "package manual;%s class Line%d { void run(%s) throws Exception { %s }}"
                .formatted(IMPORTS, block.line(), block.given(), code);
    }
}
