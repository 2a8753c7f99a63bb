package rgame.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import rgame.app.cli.Terminal;
import rgame.app.demo.Media;

/**
 * Runs the common commands on the demo's media, in an empty working folder, so that the JVM can list the classes that
 * they load. Any but the last may fail, since jars may have been taken out.
 */
public final class Rehearsal {
    private static final String FILES = "levels/village.tmx hero/hero.json hero/hero.png hero/step.wav music/grove.ogg"
            + " ui/duckweed.fnt talk/cat.json shaders/water.frag text/demo_de.po";

    private static final List<String> COMMANDS = List.of(
            "--help",
            "inspect --help",
            "inspect --root media missing.png " + FILES,
            "inspect --root media --json " + FILES,
            "deps --root media levels/village.tmx",
            "render --root media levels/village.tmx -o village.png",
            "check --root media",
            "list --root media -o assets.json",
            "ids --root media --package game -o ids",
            "pack --root media -o media.rpak",
            "check --root media.rpak --json",
            "publish --root media --cart media/mods/autumn --include-shared -o cart",
            "inspect --root media --type text hero/hero.json");

    private Rehearsal() {}

    /** Takes no arguments, and exits as the last command does. */
    public static void main(String[] arguments) throws IOException {
        Main.setUpLibraries();
        Media.export(Files.createDirectory(Path.of("media")), Terminal.standardOut());
        int exitCode = 0;
        for (String command : COMMANDS) {
            exitCode = Main.run(Terminal.standardOut(), Terminal.standardError(), command.split(" ", -1));
        }
        System.exit(exitCode);
    }
}
