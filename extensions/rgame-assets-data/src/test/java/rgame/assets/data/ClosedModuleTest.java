package rgame.assets.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ClosedModuleTest {
    @RegisterExtension
    final Media media = new Media();

    @Test
    void theErrorNamesThePackageToOpen(@TempDir Path folder) throws IOException, ClassNotFoundException {
        Path classes = folder.resolve("classes");
        String[] arguments = {
            "-proc:none",
            "-d",
            classes.toString(),
            source(folder, "module-info", "module game { opens game.items; }"),
            source(folder, "Item", "package game.items; public record Item(game.stats.Stats stats) {}"),
            source(folder, "Stats", "package game.stats; public record Stats(int hp) {}")
        };
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
                .isZero();
        Configuration game =
                ModuleLayer.boot().configuration().resolve(ModuleFinder.of(classes), ModuleFinder.of(), Set.of("game"));
        ClassLoader loader = ModuleLayer.boot()
                .defineModulesWithOneLoader(game, getClass().getClassLoader())
                .findLoader("game");

        assertThat(media.refusal(loader.loadClass("game.items.Item"), "a.yaml", "stats: {hp: 1}"))
                .contains("opens game.stats to com.fasterxml.jackson.databind;");
    }

    private static String source(Path folder, String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name + ".java"), text).toString();
    }
}
