package rgame.app.pack;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import rgame.app.output.PackMarks;
import rgame.app.output.PlainFiles;
import rgame.core.Limit;

/** The baked entries of an existing pack, as they are stored. Safe from any thread. */
final class BakedEntries implements Closeable {
    private final @Nullable ZipFile zip;

    /** A file that is missing or is no zip has no entries. */
    BakedEntries(Path pack) throws IOException {
        ZipFile opened;
        try {
            opened = PlainFiles.isFile(pack) ? new ZipFile(pack.toFile()) : null;
        } catch (ZipException noZip) {
            opened = null;
        }
        zip = opened;
    }

    boolean has(String path) {
        return zip != null && zip.getEntry(path) != null;
    }

    /** Returns the comment of a file's entry, if it is a baked one. */
    @Nullable
    String commentOf(String path) {
        ZipEntry entry = zip == null ? null : zip.getEntry(path);
        return entry != null && PackMarks.isBaked(entry) ? entry.getComment() : null;
    }

    /** Returns an entry's bytes, unless it is missing or damaged. */
    byte @Nullable [] read(String path) {
        ZipEntry entry = zip == null ? null : zip.getEntry(path);
        if (zip == null || entry == null || entry.getSize() < 0 || entry.getSize() > Limit.FILE_SIZE.byDefault()) {
            return null;
        }
        try (InputStream stream = zip.getInputStream(entry)) {
            byte[] content = stream.readNBytes((int) entry.getSize());
            CRC32 crc = new CRC32();
            crc.update(content);
            return crc.getValue() == entry.getCrc() ? content : null;
        } catch (IOException damaged) {
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        if (zip != null) {
            zip.close();
        }
    }
}
