package rgame.source.http.cache;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that nobody ever sees a part of it. */
final class WholeFile {
    static final String TEMPORARY = ".temporary";

    /** The file was written, but could not take its place. */
    static final class NotRenamed extends IOException {
        private static final long serialVersionUID = 1L;

        NotRenamed(Path target, IOException cause) {
            super(target + " cannot be replaced", cause);
        }
    }

    private WholeFile() {}

    static void write(Path target, boolean durable, Cache.Content content) throws IOException {
        Path temporary = temporaryIn(target.resolveSibling(""));
        try {
            try (FileOutputStream out = new FileOutputStream(temporary.toFile())) {
                content.writeTo(out);
                if (durable) {
                    out.getFD().sync();
                }
            }
            try {
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                throw new NotRenamed(target, e);
            }
        } finally {
            temporary.toFile().delete();
        }
    }

    static Path temporaryIn(Path folder) throws IOException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        // Two processes that start together may be seeded alike.
        String name = HexFormat.of().toHexDigits(ProcessHandle.current().pid())
                + HexFormat.of().toHexDigits(random.nextLong());
        return Files.createDirectories(folder).resolve(name + TEMPORARY);
    }
}
