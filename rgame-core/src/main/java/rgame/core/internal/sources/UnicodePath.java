package rgame.core.internal.sources;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;

/**
 * The extra field in which archivers give an entry's true name, beside one in the code page of their system (section
 * 4.6.9 of PKWARE's APPNOTE). {@link java.util.zip.ZipFile} passes over it.
 */
final class UnicodePath {
    private static final int FIELD_ID = 0x7075;
    private static final int VERSION = 1;
    private static final int ID_AND_LENGTH_BYTES = 4;
    private static final int VERSION_AND_CHECKSUM_BYTES = 5;

    private UnicodePath() {}

    /** Returns the name in the field, else the plain one, which was decoded with the charset. */
    static String nameOf(ZipEntry entry, Charset charset) {
        byte[] extra = entry.getExtra();
        if (extra == null) {
            return entry.getName();
        }
        ByteBuffer fields = ByteBuffer.wrap(extra).order(ByteOrder.LITTLE_ENDIAN);
        while (fields.remaining() >= ID_AND_LENGTH_BYTES) {
            int id = Short.toUnsignedInt(fields.getShort());
            int length = Short.toUnsignedInt(fields.getShort());
            int start = fields.position();
            if (length > fields.remaining()) {
                break;
            }
            // A tool that renames the entry and does not know the field leaves its checksum wrong.
            if (id == FIELD_ID
                    && length > VERSION_AND_CHECKSUM_BYTES
                    && fields.get() == VERSION
                    && fields.getInt() == checksumOf(entry.getName().getBytes(charset))) {
                return new String(extra, fields.position(), length - VERSION_AND_CHECKSUM_BYTES, UTF_8);
            }
            fields.position(start + length);
        }
        return entry.getName();
    }

    private static int checksumOf(byte[] name) {
        CRC32 checksum = new CRC32();
        checksum.update(name);
        return (int) checksum.getValue();
    }
}
