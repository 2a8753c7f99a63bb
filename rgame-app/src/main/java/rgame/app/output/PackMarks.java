package rgame.app.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/** What tells a pack from any other zip. */
public final class PackMarks {
    /** The zip's comment. */
    public static final String COMMENT = "rgame pack";

    /** How the comment of a baked entry starts. The fingerprint of its source follows. */
    public static final String BAKED = "baked ";

    /** Of every entry. A local time is the same in every zone. For the start of 1980 the JDK would add one in UTC. */
    public static final LocalDateTime TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

    /** Of the entries of a small pack instead. That has no comment, or it could be larger than another zip. */
    public static final LocalDateTime SMALL_TIME = TIME.plusSeconds(38);

    /** Packs, as outputs. */
    public static final OutputKind KIND =
            existing -> isPack(existing) ? Optional.empty() : Optional.of("is no pack as rgame wrote it");

    private PackMarks() {}

    /** Tells whether a name has the extension that only packs have. */
    public static boolean isNamedAsPack(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".rpak");
    }

    /**
     * Tells whether a file is a pack to which nobody has added. The entries' time alone does not tell, since Gradle's
     * zips have it too; nor does the comment, which release 0.1.0 did not write.
     */
    public static boolean isPack(Path file) throws IOException {
        boolean named = isNamedAsPack(file.toString());
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.stream().allMatch(PackMarks::isOurs)
                    && (named
                            || COMMENT.equals(zip.getComment())
                            || zip.stream().anyMatch(entry -> isBaked(entry) || isSmall(entry)));
        } catch (ZipException | IllegalArgumentException cutShortOrNoZip) {
            return named && startsAsPack(file);
        }
    }

    /** Tells whether an entry holds a baked form. */
    public static boolean isBaked(ZipEntry entry) {
        return entry.getComment() != null && entry.getComment().startsWith(BAKED);
    }

    private static boolean isOurs(ZipEntry entry) {
        return !entry.isDirectory() && (TIME.equals(entry.getTimeLocal()) || isSmall(entry));
    }

    private static boolean isSmall(ZipEntry entry) {
        return SMALL_TIME.equals(entry.getTimeLocal());
    }

    private static boolean startsAsPack(Path file) {
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
            ZipEntry first = zip.getNextEntry();
            return first != null && isOurs(first);
        } catch (IOException | IllegalArgumentException noZip) {
            return false;
        }
    }
}
