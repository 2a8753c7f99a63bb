package rgame.project;

import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static rgame.project.Project.filesIn;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rgame.app.window.Patience;

/** Runs a copy of the packaged command with a cache of its own, in which the launcher keeps its archive of classes. */
class ClassCacheIT {
    private static final String VERSION = System.getProperty("rgame.version");
    private static final int SECONDS_TO_HANG = 600;
    private static final String FROM_ARCHIVE = " source: shared objects file";

    @TempDir
    Path work;

    private final Map<String, String> environment = new HashMap<>();
    private Path home;
    private Path caches;
    private Path cache;

    @BeforeEach
    void unpack() throws IOException {
        boolean accents = Charset.forName(System.getProperty("native.encoding"))
                .newEncoder()
                .canEncode('é');
        home = Project.copy(Project.TARGET.resolve("rgame"), work.resolve(accents ? "my outils é" : "my tools"));
        caches = Files.createDirectory(work.resolve(accents ? "René's (1)" : "Rene's (1)"));
        caches.toFile().setWritable(false, false);
        caches.toFile().setWritable(true);
        cache = caches.resolve("rgame-classes");
        Project.copy(Project.EXAMPLE.resolve("media"), work.resolve("media"));
        environment.put("RGAME_CLASS_CACHE", "on");
        environment.put("XDG_CACHE_HOME", caches.toString());
        environment.put("LOCALAPPDATA", caches.toString());
    }

    @AfterEach
    void awaitMaker() throws Exception {
        await(
                "the archive's maker ends",
                () -> OS.WINDOWS.isCurrentOs() ? isUnused(cache) : ourJvms().isEmpty());
    }

    @Test
    void theFirstRunLeavesAnArchiveThatChangesNoResult() throws Exception {
        List<String> installed = filesIn(home);
        environment.put("RGAME_CLASS_CACHE", "off");
        List<Run> expected = results();
        assertThat(cache).doesNotExist();
        assertThat(expected).extracting(Run::exitCode).containsExactly(0, 0, 0, 1, 2);

        environment.put("RGAME_CLASS_CACHE", "on");
        makeArchive();
        assertThat(results()).isEqualTo(expected);
        assertThat(usesAnArchive()).isTrue();
        assertThat(filesIn(cache)).hasSize(1).allMatch(name -> name.endsWith(".jsa"));
        assertThat(filesIn(home)).isEqualTo(installed);

        environment.put("JAVA_OPTS", "--add-opens=rgame.core/rgame.core=rgame.app");
        assertThat(rgame("--version")).isEqualTo(expected.get(0));
    }

    @Test
    void theArchiveServesOtherCommandsThanTheFirst() throws Exception {
        home = Files.move(home, work.resolve("tools"));
        assumeTrue(Project.suitsArchivesOfJava17(home), "the temporary folder has a space or an accent");
        makeArchive();
        assertThat(outputWith("-Xlog:class+load", "pack --root media -o game.rpak"))
                .contains("rgame.app.pack.PackWriter" + FROM_ARCHIVE, "rgame.assets.tilemap.Tilemap" + FROM_ARCHIVE);
    }

    @Test
    void aJarThatIsDroppedInOrTakenOutCountsAtOnce() throws Exception {
        makeArchive();
        Project.dropInTheExamplesLoader(home.resolve("lib"), work, /* asModule= */ false);
        Files.delete(home.resolve("lib/rgame-assets-font-" + VERSION + ".jar"));
        Run dialogue = rgame("inspect --root media talk/guard.talk");
        assertThat(dialogue.cleanOutput()).contains("dialogue");

        awaitMaker();
        assertThat(archives()).hasSize(2);
        assertThat(rgame("inspect --root media talk/guard.talk")).isEqualTo(dialogue);
        assertThat(rgame("demo").err()).contains("demo needs rgame-assets-font.jar");
    }

    @Test
    void anotherJdkGetsItsOwnArchiveAndRefusesTheFirstInSilence() throws Exception {
        Path other = Project.java25();
        assumeFalse(other.equals(Project.JDK), "the tests' JDK is the only one");
        Run expected = rgame("inspect --root media maps/island.tmx");
        Path first = makeArchive();

        environment.put("JAVA_HOME", other.toString());
        assertThat(rgame("inspect --root media maps/island.tmx")).isEqualTo(expected);
        awaitMaker();
        assertThat(rgame("inspect --root media maps/island.tmx")).isEqualTo(expected);
        assertThat(outputWith("-Xlog:class+load", "--version")).contains("rgame.app.Main" + FROM_ARCHIVE);

        // As when "java" is a script that picks a JDK.
        assertThat(archives()).hasSize(2);
        for (String name : archives()) {
            Files.copy(first, cache.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        }
        assertThat(rgame("inspect --root media maps/island.tmx")).isEqualTo(expected);
        assertThat(archives()).hasSize(1);
    }

    @Test
    void aModuleWithNoServicesFileKeepsTheCommandOnTheModulePath() throws Exception {
        Project.dropInTheExamplesLoader(home.resolve("lib"), work, /* asModule= */ true);
        rgame("--version").cleanOutput();
        awaitMaker();
        assertThat(cache).isNotEmptyDirectory();
        assertThat(archives()).isEmpty();
        assertThat(rgame("inspect --root media talk/guard.talk").cleanOutput()).contains("dialogue");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a script cannot see when a file was changed there")
    void aJarThatChangesInNeitherSizeNorTimeGetsANewArchive() throws Exception {
        makeArchive();
        Path jar = home.resolve("lib/rgame-core-" + VERSION + ".jar");
        FileTime written = Files.getLastModifiedTime(jar);
        Files.setLastModifiedTime(Files.write(jar, Files.readAllBytes(jar)), written);
        assertThat(usesAnArchive()).isFalse();
    }

    @Test
    void anArchiveThatTheJvmRefusesCostsNothingAndIsMadeAnewLater() throws Exception {
        Run expected = rgame("--version");
        Path archive = makeArchive();
        byte[] whole = Files.readAllBytes(archive);
        for (int length : new int[] {0, 100, whole.length / 2}) {
            Files.write(archive, Arrays.copyOf(whole, length));
            assertThat(rgame("--version")).isEqualTo(expected);
            assertThat(archive).doesNotExist();
        }
        assertThat(rgame("--version")).isEqualTo(expected);
        awaitMaker();
        assertThat(archive).as("tried again at once").doesNotExist();

        letHoursPass();
        assertThat(makeArchive()).isEqualTo(archive);
    }

    @Test
    void commandsThatStartAtOnceMakeOneArchive() throws Exception {
        Callable<String> command = () -> rgame("--version").cleanOutput();
        ExecutorService users = Executors.newCachedThreadPool();
        try {
            for (Future<String> output : users.invokeAll(List.of(command, command, command))) {
                assertThat(output.get()).isEqualToIgnoringNewLines("rgame " + VERSION);
            }
        } finally {
            users.shutdown();
        }
        awaitMaker();
        assertThat(archives()).hasSize(1);
        assertThat(usesAnArchive()).isTrue();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot tell there which JVMs are this test's")
    void aKilledMakerLeavesNoArchiveAndTheNextClearsUpAndKeepsFour() throws Exception {
        Run expected = rgame("--version");
        await("the rehearsal has begun", () -> ourJvms().size() > 1);
        await("all are killed", () -> {
            List<ProcessHandle> jvms = ourJvms();
            jvms.forEach(ProcessHandle::destroyForcibly);
            return jvms.isEmpty();
        });
        assertThat(archives()).isEmpty();
        assertThat(rgame("--version")).isEqualTo(expected);

        for (String name : List.of("rgame-1.jsa", "rgame-2.jsa", "rgame-3.jsa", "rgame-4.jsa", "notes.txt")) {
            Files.createFile(cache.resolve(name));
        }
        Files.createDirectories(cache.resolve("rgame-1.jsa.work/media"));
        letHoursPass();
        rgame("--version").cleanOutput();
        awaitMaker();
        assertThat(filesIn(cache)).hasSize(5).contains("notes.txt");
        assertThat(cache.resolve("rgame-1.jsa.work")).doesNotExist();
        assertThat(usesAnArchive()).isTrue();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the folder is in the user's profile there")
    void anArchiveIsNotUsedWhereOthersCouldHavePutIt() throws Exception {
        makeArchive();
        for (Path folder : List.of(cache, caches)) {
            for (String mode : List.of("rwxrwx---", "rwx---rwx")) {
                Files.setPosixFilePermissions(folder, fromString(mode));
                assertThat(usesAnArchive()).isFalse();
            }
            Files.setPosixFilePermissions(folder, fromString("rwx------"));
        }
        assertThat(usesAnArchive()).isTrue();

        Files.createSymbolicLink(cache, Files.move(cache, work.resolve("elsewhere")));
        assertThat(usesAnArchive()).isFalse();
    }

    @Test
    void withNowhereToWriteTheCommandRunsAsEver() throws Exception {
        String file = Files.createFile(work.resolve("a file")).toString();
        environment.putAll(Map.of("XDG_CACHE_HOME", "", "HOME", file, "LOCALAPPDATA", file));
        assertThat(rgame("--version").cleanOutput()).isEqualToIgnoringNewLines("rgame " + VERSION);
    }

    private List<Run> results() throws Exception {
        return List.of(
                rgame("--version"),
                rgame("inspect --root media maps/island.tmx"),
                rgame("check --root media"),
                rgame("inspect --root media @2x.png"),
                rgame("inspect --jsno"));
    }

    private Path makeArchive() throws Exception {
        rgame("--version").cleanOutput();
        awaitMaker();
        assertThat(archives()).hasSize(1);
        return cache.resolve(archives().get(0));
    }

    private boolean usesAnArchive() throws Exception {
        return outputWith("-Xshare:on -XX:+PrintCommandLineFlags", "--version").contains("-XX:SharedArchiveFile=");
    }

    private String outputWith(String flags, String line) throws Exception {
        environment.put("_JAVA_OPTIONS", flags);
        Run run = rgame(line);
        environment.remove("_JAVA_OPTIONS");
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out();
    }

    private Run rgame(String line) throws Exception {
        List<Object> command = new ArrayList<>(List.of(Run.script(home.resolve("bin"), "rgame")));
        command.addAll(List.of(line.split(" ", -1)));
        return Run.of(work, environment, command);
    }

    private static void await(String what, Callable<Boolean> condition) throws Exception {
        assertThat(Patience.until(SECONDS_TO_HANG, condition)).as(what).isTrue();
    }

    private void letHoursPass() throws IOException {
        try (Stream<Path> all = Files.list(cache)) {
            for (Path each : all.toList()) {
                Files.setLastModifiedTime(each, FileTime.from(Instant.now().minus(Duration.ofHours(2))));
            }
        }
    }

    private List<String> archives() throws IOException {
        return filesIn(cache).stream()
                .filter(name -> name.matches("[^/]+\\.jsa"))
                .toList();
    }

    /** Returns the JVMs that run from this test's copy of the command. */
    private List<ProcessHandle> ourJvms() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains(work.toString()))
                .toList();
    }

    /** Windows does not rename a folder while a program works in it. */
    private static boolean isUnused(Path folder) {
        Path aside = folder.resolveSibling("aside");
        return !Files.exists(folder)
                || (folder.toFile().renameTo(aside.toFile()) && aside.toFile().renameTo(folder.toFile()));
    }
}
