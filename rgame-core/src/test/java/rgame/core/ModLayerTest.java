package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mod that brings a loader in a module of its own. */
class ModLayerTest {
    private static final String LOADER = """
            package mod;

            public final class Spells implements rgame.core.spi.AssetLoader<StringBuilder> {
                public Class<StringBuilder> type() { return StringBuilder.class; }
                public String name() { return "spell"; }
                public java.util.List<String> extensions() { return java.util.List.of("spell"); }
                public StringBuilder load(rgame.core.spi.LoadContext context) throws java.io.IOException {
                    return new StringBuilder(context.text()).reverse();
                }
            }
            """;
    private static final String GAME = """
            package game;

            import java.lang.module.ModuleFinder;
            import java.nio.file.Path;
            import java.util.Map;
            import java.util.Set;
            import rgame.core.AssetManager;
            import rgame.core.source.Source;

            public final class Game {
                public static void main(String[] arguments) {
                    ModuleLayer boot = ModuleLayer.boot();
                    var mods = boot.configuration().resolve(ModuleFinder.of(Path.of(arguments[0])), ModuleFinder.of(), Set.of("mod"));
                    var files = Source.memory(Map.of("fire.spell", "erif".getBytes(), "a.txt", "text".getBytes()));
                    try (AssetManager assets = AssetManager.builder().mount(files).build()) {
                        assets.addLoader(String.class, "text", context -> "own");
                        System.out.print(assets.types());
                        assets.addLoaders(boot.defineModulesWithOneLoader(mods, ClassLoader.getSystemClassLoader()));
                        System.out.print(" " + assets.get(StringBuilder.class, "fire").get());
                        System.out.print(" " + assets.get(String.class, "a.txt").get());
                    }
                }
            }
            """;

    @Test
    void itsLoadersAreAddedAndThoseOfTheLayersBelowAreNotAddedAgain(@TempDir Path folder) throws Exception {
        String core = Stream.of(AssetManager.class, JsonFactory.class, IOUtils.class, Nullable.class)
                .map(ModLayerTest::homeOf)
                .collect(Collectors.joining(File.pathSeparator));
        Path mod =
                compile(folder, core, "mod", "provides rgame.core.spi.AssetLoader with mod.Spells;", "Spells", LOADER);
        Path game = compile(folder, core, "game", "", "Game", GAME);

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process run = new ProcessBuilder(
                        java, "-p", core + File.pathSeparator + game, "-m", "game/game.Game", mod.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(run.getInputStream()).hasContent("[bytes, manifest, text] fire own");
        assertThat(run.waitFor()).isZero();
    }

    private static Path compile(
            Path folder, String modulePath, String module, String provides, String name, String code)
            throws IOException {
        Path descriptor = Disk.write(
                folder,
                "src/" + module + "/module-info.java",
                "module " + module + " { requires rgame.core; " + provides + " }");
        Path source = Disk.write(folder, "src/" + module + "/" + name + ".java", code);
        Path classes = folder.resolve(module);
        int result = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "-p",
                        modulePath,
                        "-d",
                        classes.toString(),
                        descriptor.toString(),
                        source.toString());
        assertThat(result).isZero();
        return classes;
    }

    private static String homeOf(Class<?> type) {
        return Path.of(URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString()))
                .toString();
    }
}
