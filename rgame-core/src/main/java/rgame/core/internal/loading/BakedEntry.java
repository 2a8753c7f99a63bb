package rgame.core.internal.loading;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** The envelope around what a baker wrote, laid out in docs/packs.md. The zip around it holds the checksum. */
public final class BakedEntry {
    static final int SIGNATURE_LENGTH = 8;
    static final int VERSION = 1;

    private static final byte[] SIGNATURE = {(byte) 0x89, 'R', 'G', 'B', 'A', 'K', 'E', '\n'};
    private static final int NO_ORIGINAL = -1;

    private final String format;
    private final int version;
    private final ByteBuffer payload;
    private final int originalLength;
    private final ByteBuffer deflatedOriginal;

    private BakedEntry(ByteBuffer fields) {
        byte[] name = new byte[fields.get() & 0xFF];
        fields.get(name);
        format = new String(name, StandardCharsets.UTF_8);
        version = fields.getInt();
        int payloadLength = fields.getInt();
        originalLength = fields.getInt();
        payload = fields.slice(fields.position(), payloadLength);
        deflatedOriginal = fields.position(fields.position() + payloadLength);
    }

    static boolean startsAt(byte[] content) {
        return content.length >= SIGNATURE_LENGTH
                && Arrays.equals(content, 0, SIGNATURE_LENGTH, SIGNATURE, 0, SIGNATURE_LENGTH);
    }

    static BakedEntry parse(byte[] content) throws BadFileException {
        ByteBuffer fields =
                ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN).position(SIGNATURE_LENGTH);
        try {
            checkVersion("envelope", fields.get() & 0xFF, VERSION);
            return new BakedEntry(fields);
        } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
            throw damaged(e);
        }
    }

    static byte[] write(String format, int version, byte[] payload, byte @Nullable [] original) throws IOException {
        byte[] name = format.getBytes(StandardCharsets.UTF_8);
        if (name.length > 0xFF || version < 1) {
            throw new IOException("a baker needs a format name of at most 255 bytes and a version from 1");
        }
        ByteBuffer header = ByteBuffer.allocate(SIGNATURE_LENGTH + 14 + name.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(SIGNATURE)
                .put((byte) VERSION)
                .put((byte) name.length)
                .put(name)
                .putInt(version)
                .putInt(payload.length)
                .putInt(original == null ? NO_ORIGINAL : original.length);
        ByteArrayOutputStream entry = new ByteArrayOutputStream(header.capacity() + payload.length);
        entry.write(header.array());
        entry.write(payload);
        if (original != null) {
            try (OutputStream deflating = new DeflaterOutputStream(entry)) {
                deflating.write(original);
            }
        }
        return entry.toByteArray();
    }

    String format() {
        return format;
    }

    int version() {
        return version;
    }

    ByteBuffer payloadUpTo(int newestKnown) throws BadFileException {
        checkVersion(format, version, newestKnown);
        return payload.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    }

    byte[] original(Limits limits) throws BadFileException {
        if (originalLength == NO_ORIGINAL) {
            throw new BadFileException("the pack holds this file only baked as " + format
                            + ", which this type's loader does not read")
                    .suggest("Pack it with --keep and its path, to carry the original too.");
        }
        limits.check(Limit.FILE_SIZE, originalLength, "a file of " + originalLength + " bytes");
        byte[] original;
        try (InputStream inflating = new InflaterInputStream(new ByteArrayInputStream(
                deflatedOriginal.array(),
                deflatedOriginal.arrayOffset() + deflatedOriginal.position(),
                deflatedOriginal.remaining()))) {
            original = inflating.readNBytes(originalLength);
            if (original.length == originalLength && inflating.read() < 0) {
                return original;
            }
        } catch (IOException e) {
            throw damaged(e);
        }
        throw damaged(null);
    }

    private static void checkVersion(String what, int version, int newestKnown) throws BadFileException {
        if (version < 1) {
            throw damaged(null);
        }
        if (version > newestKnown) {
            throw new BadFileException("this entry is baked in version " + version + " of " + what
                            + ", which is newer than the version " + newestKnown + " that this release reads")
                    .suggest("Update rgame, or make the pack with this release.");
        }
    }

    private static BadFileException damaged(@Nullable Throwable cause) {
        return new BadFileException("this baked entry is damaged", cause).suggest("Make the pack again.");
    }
}
