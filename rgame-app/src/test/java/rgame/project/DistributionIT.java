package rgame.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static rgame.project.Project.filesIn;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the packaged command through its launcher, from a folder with a space in its name. */
class DistributionIT {
    private static final String VERSION = System.getProperty("rgame.version");

    @TempDir
    Path work;

    private Path home;
    private Path media;
    private Map<String, String> environment = Map.of();

    @BeforeEach
    void unpack() throws IOException {
        home = Project.copy(Project.TARGET.resolve("rgame"), work.resolve("my tools"));
        media = Project.copy(Project.EXAMPLE.resolve("media"), work.resolve("my media"));
        Files.copy(Project.TONES.resolve("mono.ogg"), media.resolve("tone.ogg"));
    }

    @Test
    void theDemoPlaysWithNoDisplay() throws Exception {
        assertThat(rgame("demo", "--screenshot", "a frame.png").cleanOutput()).contains("a frame.png");
        assertThat(inspect(work, "a frame.png")).contains("\"image\"");
    }

    @Test
    void theOptionalDecodersAndAllNativesAreThere() throws Exception {
        assertThat(inspect(Project.TONES, "mono.mp3", "surround.ogg", "stereo.ogg", "stereo.opus")
                        .lines())
                .hasSize(4)
                .allMatch(line -> line.contains("\"channels\""));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making links needs a privilege there")
    void aLinkToTheLauncherFindsItsHome() throws Exception {
        Path link = Files.createSymbolicLink(work.resolve("rg"), work.relativize(home.resolve("bin/rgame")));
        assertThat(Run.of(media, environment, List.of(link, "--version")).cleanOutput())
                .contains(VERSION);
    }

    @Test
    void aFaultIsAMessageAndExitCodeOne() throws Exception {
        Files.move(media.resolve("maps/tiles.png"), media.resolve("maps/tile.png"));
        Run run = rgame("check", "--root", media);
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out() + run.err())
                .contains("island.tmx:4", "Did you mean tile.png?")
                .doesNotContain("\tat ");
    }

    @Test
    void aLoaderJarDroppedIntoLibTakesPartInInspectCheckAndPack() throws Exception {
        Project.dropInTheExamplesLoader(home.resolve("lib"), work, /* asModule= */ false);
        String facts = inspect(media, "talk/guard.talk");
        assertThat(facts).contains("\"dialogue\"", "Who goes there?");

        Path pack = work.resolve("game.rpak");
        rgame("pack", "--root", media, "-o", pack).cleanOutput();
        assertThat(inspect(pack, "talk/guard.talk")).isEqualTo(facts);
        try (FileSystem entries = FileSystems.newFileSystem(pack)) {
            assertThat(entries.getPath("talk/guard.talk")).content(ISO_8859_1).contains("com.example.dialogue");
        }

        Files.writeString(media.resolve("talk/mute.talk"), "guard.png\n");
        Run check = rgame("check", "--root", media);
        assertThat(check.exitCode()).isEqualTo(1);
        assertThat(check.out() + check.err()).contains("mute.talk", "nothing is said");
    }

    @Test
    void withTheAudioJarTakenOutTheRestStillWorks() throws Exception {
        String before = inspect(media, "maps/island.tmx");
        Files.delete(home.resolve("lib/rgame-assets-audio-" + VERSION + ".jar"));

        assertThat(inspect(media, "maps/island.tmx")).isEqualTo(before);
        assertThat(rgame("check", "--strict", "--root", media).exitCode()).isZero();
        rgame("pack", "--root", media, "-o", "game.rpak").cleanOutput();
        rgame("render", "--root", "game.rpak", "maps/island.tmx", "-o", "island.png")
                .cleanOutput();
        assertThat(work.resolve("island.png")).isNotEmptyFile();

        Run sound = rgame("inspect", "--root", media, "--type", "sound", "tone.ogg");
        assertThat(sound.exitCode()).isNotZero();
        assertThat(sound.out() + sound.err()).contains("sound").doesNotContain("\tat ");
    }

    @Test
    void resultsDoNotDependOnLocaleOrCharset() throws Exception {
        // In Turkish the lower case of I is not i, and German writes 0,5.
        Files.copy(media.resolve("maps/tiles.png"), media.resolve("ICON.PNG"));
        Files.copy(Project.TONES.resolve("mono.mp3"), media.resolve("RING.MP3"));
        String map = Files.readString(media.resolve("maps/island.tmx"))
                .replace("name=\"Ground\"", "name=\"Işık Höhle\" opacity=\"0.5\" offsetx=\"1.25\"")
                .replace("tiles.png", "../icon.png");
        Files.writeString(media.resolve("maps/INN.TMX"), map, UTF_8);

        List<Object> expected = results();
        assertThat(expected.get(0).toString()).contains("Işık Höhle", "0.5");
        for (Map<String, String> other : List.of(
                Map.of("JAVA_OPTS", "-Duser.language=tr -Duser.country=TR -Dfile.encoding=ISO-8859-9"),
                Map.of("JAVA_OPTS", "-Duser.language=de -Duser.country=DE -Dfile.encoding=windows-1252"),
                Map.of("LANG", "C", "LC_ALL", "C"))) {
            environment = other;
            assertThat(results()).as("with %s", other).isEqualTo(expected);
        }
    }

    @Test
    void theZipHoldsTheFolderWithAnExecutableLauncher() throws IOException {
        Path zip = Project.TARGET.resolve("rgame-" + VERSION + ".zip");
        try (FileSystem entries = FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true))) {
            Path top = entries.getPath("rgame-" + VERSION);
            assertThat(filesIn(top)).isEqualTo(filesIn(home));
            assertThat(Files.getPosixFilePermissions(top.resolve("bin/rgame")))
                    .contains(PosixFilePermission.OTHERS_EXECUTE);
        }
    }

    @Test
    void theLicenceOfEachBundledLibraryIsNamed() throws IOException {
        assertThat(home.resolve("THIRD-PARTY.md"))
                .content(UTF_8)
                .contains(filesIn(home.resolve("lib")).stream()
                        .filter(jar -> !jar.startsWith("rgame-"))
                        .map(jar -> "`" + jar.replaceFirst("-\\d.*", "") + "`")
                        .toList());
    }

    private List<Object> results() throws Exception {
        Path pack = work.resolve("game.rpak");
        Files.deleteIfExists(pack);
        rgame("pack", "--root", media, "-o", pack).cleanOutput();
        return List.of(
                inspect(media, "maps/inn.tmx", "icon.png", "ring.mp3"),
                rgame("inspect", "--root", pack, "maps/inn.tmx", "ring.mp3").cleanOutput(),
                Files.readString(pack, ISO_8859_1));
    }

    private String inspect(Path root, String... paths) throws Exception {
        return rgame(Stream.concat(Stream.of("inspect", "--json", "--root", root), Stream.of(paths))
                        .toArray())
                .cleanOutput();
    }

    private Run rgame(Object... arguments) throws Exception {
        List<Object> command = new ArrayList<>(List.of(Run.script(home.resolve("bin"), "rgame")));
        command.addAll(List.of(arguments));
        return Run.of(work, environment, command);
    }
}
