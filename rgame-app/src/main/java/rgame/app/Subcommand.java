package rgame.app;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import rgame.app.check.CheckCommand;
import rgame.app.cli.Modules;
import rgame.app.demo.DemoCommand;
import rgame.app.index.IdsCommand;
import rgame.app.index.ListCommand;
import rgame.app.inspect.DepsCommand;
import rgame.app.inspect.InspectCommand;
import rgame.app.inspect.RenderCommand;
import rgame.app.pack.KeygenCommand;
import rgame.app.pack.PackCommand;
import rgame.app.pack.PublishCommand;
import rgame.app.view.ViewCommand;

/** The subcommands. Only the one that is asked for is loaded, so it alone costs time and needs its modules. */
enum Subcommand {
    INSPECT("Prints the facts of assets."),
    RENDER("Draws a map, an image, a sheet or an atlas into a PNG.", "rgame.assets.image"),
    DEPS("Prints the parts of an asset, or what uses it."),
    CHECK("Loads everything, and lists each fault."),
    LIST("Writes the asset list for strict mode."),
    IDS("Writes a Java class of typed keys."),
    PACK("Bakes a media folder into one file that loads fast, or writes it for the web."),
    PUBLISH("Makes a self-contained folder, pack or site of a cart."),
    KEYGEN("Makes the keys that sign a site."),
    VIEW(
            "Shows or plays an asset in a window, and reloads it on each save.",
            "rgame.assets.image",
            "rgame.assets.font"),
    DEMO(
            "Plays a small game.",
            "rgame.assets.image",
            "rgame.assets.tilemap",
            "rgame.assets.data",
            "rgame.assets.font",
            "rgame.assets.shader");

    private final String summary;
    private final String modules; // with spaces between

    Subcommand(String summary, String... modules) {
        this.summary = summary;
        this.modules = String.join(" ", modules);
    }

    /** Returns a new picocli command. */
    Object create() {
        return switch (this) {
            case INSPECT -> new InspectCommand();
            case RENDER -> new RenderCommand();
            case DEPS -> new DepsCommand();
            case CHECK -> new CheckCommand();
            case LIST -> new ListCommand();
            case IDS -> new IdsCommand();
            case PACK -> new PackCommand();
            case PUBLISH -> new PublishCommand();
            case KEYGEN -> new KeygenCommand();
            case VIEW -> new ViewCommand();
            case DEMO -> new DemoCommand();
        };
    }

    static @Nullable Subcommand named(String word) {
        for (Subcommand each : values()) {
            if (each.word().equals(word)) {
                return each;
            }
        }
        return null;
    }

    static List<String> names() {
        return Arrays.stream(values()).map(Subcommand::word).toList();
    }

    static String overview() {
        StringBuilder text = new StringBuilder("Usage: rgame COMMAND [OPTION...]\n");
        text.append("Looks at, checks and packs a game's assets.\n\nCommands:\n");
        for (Subcommand each : values()) {
            text.append(String.format(Locale.ROOT, "  %-9s%s\n", each.word(), each.summary));
        }
        return text + """

                "rgame COMMAND --help" lists a command's options, and "rgame --version" names this release.
                The exit code is 0 for success, 1 for faults and 2 for wrong usage.

                Example:
                  rgame check --root media
                """;
    }

    static String version() {
        try (InputStream file =
                Subcommand.class.getResourceAsStream("/META-INF/maven/dev.rgame/rgame-app/pom.properties")) {
            Properties artifact = new Properties();
            if (file != null) {
                artifact.load(file);
            }
            return artifact.getProperty("version", "(unpackaged)");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the jars that it needs and that were taken out of the distribution. */
    List<String> missingJars() {
        List<String> missing = new ArrayList<>();
        for (String module : modules.split(" ", -1)) {
            if (!module.isEmpty() && !Modules.has(module)) {
                missing.add(module.replace('.', '-') + ".jar");
            }
        }
        return missing;
    }
}
