package rgame.core.internal.sources;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;

/** Holds an entry's content to its declared length and checksum, which {@link java.util.zip.ZipFile} does not. */
final class ArchiveEntryStream extends InputStream {
    private final InputStream content;
    private final long expectedChecksum;
    private final String archive;
    private final CRC32 checksum = new CRC32();
    private long remaining;
    private boolean skipped;

    ArchiveEntryStream(InputStream content, ZipEntry entry, String archive) {
        this.content = content;
        this.expectedChecksum = entry.getCrc();
        this.remaining = entry.getSize();
        this.archive = archive;
    }

    static IOException damaged(String archive, String how) {
        return new IOException("this entry of " + archive + " is damaged: " + how);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        int count;
        try {
            count = content.read(into, offset, length);
        } catch (ZipException | EOFException e) {
            throw damaged(archive, Objects.requireNonNullElse(e.getMessage(), "it is truncated"));
        }
        if (count > remaining || (count < 0 && remaining > 0)) {
            throw damaged(archive, count < 0 ? "it is truncated" : "it inflates past its declared size");
        }
        if (count > 0) {
            checksum.update(into, offset, count);
            remaining -= count;
        }
        if (remaining == 0 && !skipped && checksum.getValue() != expectedChecksum) {
            throw damaged(archive, "its checksum is wrong");
        }
        return count;
    }

    @Override
    public long skip(long count) throws IOException {
        long done = content.skip(Math.max(0, Math.min(count, remaining)));
        remaining -= done;
        skipped |= done > 0;
        return done;
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
