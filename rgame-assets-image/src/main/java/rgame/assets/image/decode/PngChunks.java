package rgame.assets.image.decode;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;

/** Walks the chunks of a PNG. It stands before the first until {@link #next} is called. */
final class PngChunks {
    static final int IHDR = 0x49484452;
    static final int IDAT = 0x49444154;
    static final int FDAT = 0x66644154;
    static final int IEND = 0x49454e44;
    static final int FIRST = 8;

    /** The length, the type and the checksum. */
    private static final int OVERHEAD = 12;

    private final ByteBuffer file;
    private int start;
    private int end;

    PngChunks(byte[] file, int from) {
        this.file = ByteBuffer.wrap(file);
        this.start = from;
        this.end = from;
    }

    /** Steps to the next chunk, and tells whether it is whole and not the end mark. Either way it has a type. */
    boolean next() {
        start = end;
        int room = file.limit() - start - OVERHEAD;
        if (room < 0 || length() < 0 || length() > room || type() == IEND) {
            return false;
        }
        end = start + OVERHEAD + length();
        return true;
    }

    /** Steps to the next chunk of one type, and returns its data, or null if it does not start before a place. */
    @Nullable
    ByteBuffer nextData(int type, int before) {
        while (end < before && next()) {
            if (type() == type) {
                return file.slice(data(), length());
            }
        }
        return null;
    }

    /** Returns 0 at the end of the file. */
    int type() {
        return start <= file.limit() - 8 ? file.getInt(start + 4) : 0;
    }

    int start() {
        return start;
    }

    int data() {
        return start + 8;
    }

    int length() {
        return file.getInt(start);
    }

    void verify(ImageInput in) throws BadFileException {
        CRC32 crc = new CRC32();
        crc.update(file.array(), start + 4, length() + 4);
        if ((int) crc.getValue() != file.getInt(end - 4)) {
            throw in.damaged("the chunk at byte " + start + " fails its checksum");
        }
    }
}
