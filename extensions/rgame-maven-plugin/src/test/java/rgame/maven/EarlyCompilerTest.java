package rgame.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.maven.plugin.MojoFailureException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EarlyCompilerTest {
    @TempDir
    Path work;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Object key() { int a = 1; Object b = Assets.Maps.A; return b; }",
                "void key() { Runnable later = () -> System.out.println(Assets.A); }",
                "static final Object KEY = Assets.A;",
                "static final int LENGTH = Assets.A.path().length(), OTHER = 2;",
                "static final Object KEYS = new java.util.ArrayList<>(Assets.ALL);",
                "Object[] keys = {Assets.A, Assets.B};",
                "enum Sort { POTION(Assets.A), SWORD(Assets.B) { Object key() { return Assets.C; } }; Sort(Object o) {} }",
                "static class Sub extends java.io.StringReader { final Object key;"
                        + " Sub() { super(Assets.A.path()); key = Assets.B; } }",
                "static class Later { static final Object KEY; static { KEY = Assets.A; } }",
                "record Item(@Missing int price) { Item { Assets.A.path(); } }",
                "@Missing Object key() { return Other.KEY; }",
                "Object key() { return STATIC; }"
            })
    void whatUsesTheKeysIsLeftOut(String member) throws Exception {
        write("module-info.java", "module game { requires absent; }");
        write("game/Other.java", "package game; class Other { static final Object KEY = Assets.A; }");
        Path loader = write("game/Loader.java", """
                package game;
                import static game.Assets.STATIC;
                import game.keys.*;
                public class Loader implements java.util.function.Supplier<String> {
                    %s
                    public String get() { return "héros"; }
                }
                """.formatted(member).replace("\n", "\r\n"));
        String before = Files.readString(loader);
        assertThat(compileAndAsk(loader)).isEqualTo("héros");
        assertThat(Files.readString(loader)).isEqualTo(before);
    }

    @Test
    void runningWhatWasLeftOutSaysWhy() throws IOException {
        Path loader = write("game/Loader.java", """
                package game;
                public class Loader implements java.util.function.Supplier<String> {
                    public String get() { return Assets.A.path(); }
                }
                """);
        assertThatThrownBy(() -> compileAndAsk(loader)).hasMessageContaining("without the class of keys");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Missing field;", "int a = ;"})
    void aMistakeThatCannotBeLeftOutIsNamedAtItsLine(String member) throws IOException {
        Path loader = write("game/Loader.java", """
                package game;
                public class Loader {
                    Object key() {
                        return Assets.A;
                    }
                    %s
                }
                """.formatted(member));
        assertThatThrownBy(() -> compileAndAsk(loader))
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("Loader.java:6: ")
                .hasMessageNotContaining("Assets");
    }

    @Test
    void noClassIsLeftFromAnEarlierRun() throws Exception {
        compile(write("game/Old.java", "package game; class Old {}"));
        compile(write("game/New.java", "package game; class New {}"));
        assertThat(work.resolve("classes/game").toFile().list()).containsExactly("New.class");
    }

    @Test
    void providersAreFoundHoweverTheyAreDeclared() throws IOException {
        write("module-info.java", """
                import game.Outer;
                import rgame.core.spi.AssetLoader;
                module game {
                    provides AssetLoader with Outer.Inner, game.Plain;
                    provides java.sql.Driver with game.Driver;
                }
                """);
        write("game/Plain.java", "package game; public class Plain {}");
        write("game/Outer.java", """
                package game;
                // @AutoService(AssetLoader.class)
                public class Outer {
                    public static class Inner {}
                    @com.google.auto.service.AutoService(value = {Runnable.class, rgame.core.spi.LoaderFamily.class})
                    public static class Family {}
                }
                """);
        write("META-INF/services/rgame.core.spi.AssetLoader", "# ours\r\n\r\n game.Listed # why\r\n");
        assertThat(sources().providers().classNames())
                .containsExactlyInAnyOrder("game.Outer$Inner", "game.Plain", "game.Outer$Family", "game.Listed");
    }

    @Test
    void aClassHasTheFileOfItsOutermostOne() throws IOException {
        Path file = write("game/Outer.java", "");
        assertThat(List.of("game.Outer", "game.Outer.Item", "game.Outer$Item", "game.Outer.Item[]"))
                .allSatisfy(name -> assertThat(sources().fileOf(name)).contains(file));
        assertThat(List.of("game.Other", "", "../Outer", "game..Outer"))
                .allSatisfy(name -> assertThat(sources().fileOf(name)).isEmpty());
    }

    private Object compileAndAsk(Path loader) throws Exception {
        compile(loader);
        try (URLClassLoader code =
                new URLClassLoader(new URL[] {work.resolve("classes").toUri().toURL()})) {
            return ((Supplier<?>) code.loadClass("game.Loader").getConstructor().newInstance()).get();
        }
    }

    private void compile(Path file) throws Exception {
        new EarlyCompiler(sources(), List.of()).compile(List.of(file), work.resolve("classes"));
    }

    private GameSources sources() {
        Path folder = work.resolve("my source");
        return new GameSources(List.of(folder, work.resolve("absent")), List.of(folder), UTF_8);
    }

    private Path write(String path, String text) throws IOException {
        Path file = work.resolve("my source").resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
