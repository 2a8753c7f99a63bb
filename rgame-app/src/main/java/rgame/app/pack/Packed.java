package rgame.app.pack;

import java.io.IOException;
import java.time.LocalDateTime;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import rgame.app.output.PackMarks;
import rgame.core.spi.AssetFile;

/** An entry that is ready to be written. */
record Packed(ZipEntry entry, Content content, Origin origin, Deflation deflation) {
    enum Origin {
        BAKED,
        REUSED,
        CARRIED
    }

    /** Stored, since a baker chooses its own codec. */
    static Packed baked(String path, byte[] content, String comment, Origin origin) {
        CRC32 crc = new CRC32();
        crc.update(content);
        ZipEntry entry = entryOf(path, PackMarks.TIME, false, content.length, crc.getValue());
        entry.setComment(comment);
        return new Packed(entry, out -> out.write(content), origin, Deflation.USUAL);
    }

    /** The file is read again as it is written, so that it may be of any size. */
    static Packed carried(AssetFile file, Scan scan, boolean deflate) {
        ZipEntry entry = entryOf(file.path(), PackMarks.TIME, deflate, scan.size(), scan.crc());
        return new Packed(entry, Content.of(file), Origin.CARRIED, Deflation.USUAL);
    }

    /** As {@link #carried}, in the fewest bytes. With its length known, the entry needs no descriptor after it. */
    static Packed small(AssetFile file, Scan scan) throws IOException {
        Deflation.Choice best = Deflation.bestFor(Content.of(file));
        ZipEntry entry = entryOf(file.path(), PackMarks.SMALL_TIME, best.size() < scan.size(), scan.size(), scan.crc());
        entry.setCompressedSize(Math.min(best.size(), scan.size()));
        return new Packed(entry, Content.of(file), Origin.CARRIED, best.deflation());
    }

    private static ZipEntry entryOf(String path, LocalDateTime time, boolean deflate, long size, long crc) {
        ZipEntry entry = new ZipEntry(path);
        entry.setTimeLocal(time);
        entry.setMethod(deflate ? ZipEntry.DEFLATED : ZipEntry.STORED);
        entry.setSize(size);
        entry.setCrc(crc);
        return entry;
    }
}
