package rgame.app.pack;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import rgame.app.output.PackMarks;
import rgame.core.spi.AssetFile;

/** An entry that is ready to be written. */
record Packed(ZipEntry entry, Content content, Origin origin) {
    enum Origin {
        BAKED,
        REUSED,
        CARRIED
    }

    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Stored, since a baker chooses its own codec. */
    static Packed baked(String path, byte[] content, String comment, Origin origin) {
        CRC32 crc = new CRC32();
        crc.update(content);
        ZipEntry entry = entryOf(path, ZipEntry.STORED, content.length, crc.getValue());
        entry.setComment(comment);
        return new Packed(entry, out -> out.write(content), origin);
    }

    /** The file is read again as it is written, so that it may be of any size. */
    static Packed carried(AssetFile file, Scan scan, boolean deflate) {
        ZipEntry entry = entryOf(file.path(), deflate ? ZipEntry.DEFLATED : ZipEntry.STORED, scan.size(), scan.crc());
        return new Packed(entry, out -> copy(file, out), Origin.CARRIED);
    }

    static void copy(AssetFile file, OutputStream out) throws IOException {
        try (InputStream in = file.open()) {
            in.transferTo(out);
        }
    }

    private static ZipEntry entryOf(String path, int method, long size, long crc) {
        ZipEntry entry = new ZipEntry(path);
        entry.setTimeLocal(PackMarks.TIME);
        entry.setMethod(method);
        entry.setSize(size);
        entry.setCrc(crc);
        return entry;
    }
}
