package rgame.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells what a {@code --root} names. */
final class Roots {
    // One letter is a drive of Windows.
    private static final Pattern WITH_SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:.+");

    private Roots() {}

    /**
     * Returns the folder or archive, or nothing for a URI that a provider must serve.
     *
     * @throws IllegalArgumentException if it is neither
     */
    static Optional<Path> onDisk(String root) {
        if (!WITH_SCHEME.matcher(root).matches() || exists(root)) {
            return Optional.of(Path.of(root));
        }
        URI uri = URI.create(root);
        return "file".equalsIgnoreCase(uri.getScheme()) ? Optional.of(Path.of(uri)) : Optional.empty();
    }

    /** Returns a new folder that goes when the JVM ends. */
    static Path temporaryCache() {
        try {
            Path folder = Files.createTempDirectory("rgame-cache");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void delete(Path folder) {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(each);
            }
        } catch (IOException inUse) {
            // The system clears its temporary folder.
        }
    }

    private static boolean exists(String name) {
        try {
            return Files.exists(Path.of(name));
        } catch (InvalidPathException noNameOnThisSystem) {
            return false;
        }
    }
}
