package rgame.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/** The places in the project that its tests look at. */
final class Project {
    static final Path TOP = Path.of("..").toAbsolutePath().normalize();
    static final Path TARGET = TOP.resolve("rgame-app/target");
    static final Path FIRST_GAME = TOP.resolve("rgame-app/src/example");
    static final Path EXAMPLE = TOP.resolve("rgame-app/src/full-example");
    static final Path TONES = TOP.resolve("rgame-assets-audio/src/test/resources/tones");

    private Project() {}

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
}
