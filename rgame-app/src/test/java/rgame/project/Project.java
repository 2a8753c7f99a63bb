package rgame.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import rgame.core.spi.AssetLoader;

/** The places in the project that its tests look at. */
final class Project {
    static final Path TOP = Path.of("..").toAbsolutePath().normalize();
    static final Path TARGET = TOP.resolve("rgame-app/target");
    static final Path FIRST_GAME = TOP.resolve("rgame-app/src/example");
    static final Path EXAMPLE = TOP.resolve("rgame-app/src/full-example");
    static final Path TONES = TOP.resolve("rgame-assets-audio/src/test/resources/tones");
    static final Path JDK = Path.of(System.getProperty("java.home"));

    private Project() {}

    /** Returns a JDK of release 25 or later, or skips the test. */
    static Path java25() {
        if (Runtime.version().feature() >= 25) {
            return JDK;
        }
        return Stream.of(Objects.requireNonNullElse(JDK.toFile().getParentFile().listFiles(), new File[0]))
                .map(File::toPath)
                .filter(jdk ->
                        jdk.getFileName().toString().matches(".*\\b25\\b.*") && Files.exists(jdk.resolve("release")))
                .findFirst()
                .orElseGet(() -> Assumptions.abort("there is no JDK 25 beside the tests' own"));
    }

    /** Java 17 leaves a jar's classes out of an archive if a URL has to escape something in its path. */
    static boolean suitsArchivesOfJava17(Path folder) {
        return !folder.toUri().toASCIIString().contains("%");
    }

    /** Copies a folder to a place that does not exist yet, without the output of builds. */
    static Path copy(Path folder, Path copy) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path each : all.filter(path -> !path.startsWith(folder.resolve("target")))
                    .toList()) {
                Files.copy(each, copy.resolve(folder.relativize(each)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        return copy;
    }

    /** Returns the paths of all files in a folder, from there. */
    static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    /** Builds the example game's loader in a scratch folder. Its jar has either a module-info or a services file. */
    static void dropInTheExamplesLoader(Path lib, Path scratch, boolean asModule) throws IOException {
        String loader = "com.example.game.talk.DialogueLoader";
        Path sources = EXAMPLE.resolve("src/main/java/com/example/game/talk");
        Map<String, String> texts = new HashMap<>();
        for (String name : filesIn(sources)) {
            texts.put(name, Files.readString(sources.resolve(name)));
        }
        Path classes = Files.createDirectories(scratch.resolve("classes"));
        assertThat(Javac.compile(texts, classes)).isEmpty();
        if (asModule) {
            Path info = Files.writeString(
                    scratch.resolve("module-info.java"),
                    "module talk { requires rgame.assets.image; provides %s with %s; }"
                            .formatted(AssetLoader.class.getName(), loader));
            runTool("javac", "--module-path", lib, "-d", classes, info);
        } else {
            Path services = Files.createDirectories(classes.resolve("META-INF/services"));
            Files.writeString(services.resolve(AssetLoader.class.getName()), loader + "\n");
        }
        runTool("jar", "cf", lib.resolve("talk-1.0.jar"), "-C", classes, ".");
    }

    static void runTool(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }
}
