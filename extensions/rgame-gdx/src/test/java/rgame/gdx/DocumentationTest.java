package rgame.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's page on libGDX compiles. It is checked here because no other module has libGDX. */
class DocumentationTest {
    private static final Pattern BLOCK = Pattern.compile("(?:<!-- given: (.*) -->\\R)?```java\\R([^`]*)```");
    private static final String IMPORTS = Stream.of(
                    "java.nio.file",
                    "java.util.function",
                    "rgame.gdx",
                    "rgame.core.source",
                    "com.badlogic.gdx",
                    "com.badlogic.gdx.assets",
                    "com.badlogic.gdx.audio",
                    "com.badlogic.gdx.backends.lwjgl3",
                    "com.badlogic.gdx.maps.tiled",
                    "com.badlogic.gdx.maps.tiled.renderers")
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining());

    @Test
    void javaBlocksCompile(@TempDir Path scratch) throws IOException {
        List<String> methods = BLOCK.matcher(Files.readString(Path.of("../../docs/from-libgdx.md")))
                .results()
                .map(block -> "void at" + block.start() + "(" + Objects.requireNonNullElse(block.group(1), "") + ") {"
                        + block.group(2) + "}")
                .toList();
        Path source = Files.writeString(
                scratch.resolve("Page.java"), IMPORTS + "class Page {" + String.join("\n", methods) + "}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
        assertThat(methods).isNotEmpty();
        assertThat(errors.toString(StandardCharsets.UTF_8)).isEmpty();
    }
}
