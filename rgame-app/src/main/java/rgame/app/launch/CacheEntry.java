package rgame.app.launch;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * An archive in the cache's folder, and the workshop beside it in which it is made.
 *
 * <p>Whoever creates the workshop makes the archive. It stays for an hour, whatever comes of that, so that an archive
 * that cannot be made or used is not tried on each run.
 */
record CacheEntry(Path archive) {
    private static final int MOST_ARCHIVES = 4;
    private static final Duration BETWEEN_TRIES = Duration.ofHours(1);
    private static final String PREFIX = "rgame-";
    private static final String ARCHIVE = ".jsa";
    private static final String WORKSHOP = ".jsa.work";

    Path folder() {
        return archive.resolveSibling(".").normalize();
    }

    Path workshop() {
        return archive.resolveSibling(archive.getFileName() + ".work");
    }

    /** Tells whether it is the caller's turn to make the archive. */
    boolean claim() throws IOException {
        if (isAbandoned(workshop())) {
            delete(workshop());
        }
        try {
            Files.createDirectory(workshop());
            return true;
        } catch (FileAlreadyExistsException anothersTurn) {
            return false;
        }
    }

    /** Puts a finished archive in its place, whole or not at all: a JVM would crash on a damaged one. */
    void publish(Path made) throws IOException {
        // Java 17 writes it read-only, and Windows could then not delete it.
        made.toFile().setWritable(true);
        try (FileChannel file = FileChannel.open(made, WRITE)) {
            file.force(true);
        }
        Files.move(made, archive, ATOMIC_MOVE);
    }

    /** Empties the workshop, and deletes those that are abandoned and all archives but the newest. */
    void tidy() throws IOException {
        for (Path leftOver : list(workshop())) {
            delete(leftOver);
        }
        int archives = 0;
        for (Path each : list(folder())) {
            String name = String.valueOf(each.getFileName());
            boolean unwanted = name.startsWith(PREFIX)
                    && (name.endsWith(ARCHIVE)
                            ? ++archives > MOST_ARCHIVES
                            : name.endsWith(WORKSHOP) && isAbandoned(each));
            if (unwanted) {
                delete(each);
            }
        }
    }

    private static boolean isAbandoned(Path workshop) {
        long age = System.currentTimeMillis() - workshop.toFile().lastModified();
        // The clock may have been set back.
        return Files.isDirectory(workshop, NOFOLLOW_LINKS) && Math.abs(age) > BETWEEN_TRIES.toMillis();
    }

    /** Lists a folder, the newest first. */
    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.map(Path::toFile)
                    .sorted(Comparator.comparingLong(File::lastModified).reversed())
                    .map(File::toPath)
                    .toList();
        }
    }

    /** Deletes what it can. Windows keeps an archive that is in use, which then goes with a later turn. */
    private static void delete(Path tree) throws IOException {
        if (Files.isDirectory(tree, NOFOLLOW_LINKS)) {
            for (Path each : list(tree)) {
                delete(each);
            }
        }
        tree.toFile().delete();
    }
}
