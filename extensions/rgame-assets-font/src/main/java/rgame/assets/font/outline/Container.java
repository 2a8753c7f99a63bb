package rgame.assets.font.outline;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** The wrapping of an outline font's tables. FreeType passes over a table that is cut off, and then draws blanks. */
final class Container {
    private static final String COLLECTION = "ttcf";
    private static final String WOFF = "wOFF";
    private static final String WOFF2 = "wOF2";
    private static final Set<String> SIGNATURES = Set.of("\0\1\0\0", "OTTO", "true", COLLECTION, WOFF, WOFF2);

    /** A signature that was stripped, of which fonts keep the entry. */
    private static final String UNUSED_TABLE = "DSIG";

    private static final int HEADER = 12;
    private static final int TABLE_ENTRY = 16;
    private static final int WOFF_HEADER = 44;
    private static final int MOST_FACES = 256;

    private Container() {}

    static boolean matches(byte[] bytes) {
        return bytes.length >= 4 && SIGNATURES.contains(tagAt(bytes, 0));
    }

    static boolean isCompressed(byte[] bytes) {
        return tagAt(bytes, 0).equals(WOFF);
    }

    /** Returns how many faces a file has, by its first twelve bytes. */
    static int faces(byte[] bytes) {
        boolean several = bytes.length >= HEADER && tagAt(bytes, 0).equals(COLLECTION);
        return several ? (int) Math.min(unsigned(bytes, 8), MOST_FACES) : 1;
    }

    static void check(byte[] bytes, Limits limits) throws BadFileException {
        need(bytes, HEADER, "header");
        switch (tagAt(bytes, 0)) {
            case WOFF2 ->
                throw new BadFileException("WOFF2 fonts are not read")
                        .suggest("Use the TTF or OTF, which woff2_decompress can make from this file.");
            case WOFF -> {
                need(bytes, WOFF_HEADER, "header");
                need(bytes, unsigned(bytes, 8), "data");
                limits.check(Limit.INFLATED_SIZE, unsigned(bytes, 16), "the size of the unpacked font");
            }
            case COLLECTION -> {
                need(bytes, HEADER + 4 * unsigned(bytes, 8), "list of faces");
                for (int face = 0; face < faces(bytes); face++) {
                    checkTables(bytes, unsigned(bytes, HEADER + 4 * face));
                }
            }
            default -> checkTables(bytes, 0);
        }
    }

    private static void checkTables(byte[] bytes, long start) throws BadFileException {
        need(bytes, start + HEADER, "list of tables");
        int count = Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort((int) start + 4));
        need(bytes, start + HEADER + (long) count * TABLE_ENTRY, "list of tables");
        for (int table = 0; table < count; table++) {
            int at = (int) start + HEADER + table * TABLE_ENTRY;
            long length = unsigned(bytes, at + 12);
            long end = unsigned(bytes, at + 8) + length;
            if (length > 0 && end > bytes.length && !tagAt(bytes, at).equals(UNUSED_TABLE)) {
                need(bytes, end, "\"" + tagAt(bytes, at).replaceAll("[^ -~]", "?") + "\" table");
            }
        }
    }

    private static void need(byte[] bytes, long end, String part) throws BadFileException {
        if (end > bytes.length) {
            throw new BadFileException("the font is truncated: it has " + bytes.length + " bytes, and its " + part
                            + " ends at byte " + end)
                    .suggest("Copy or download it again.");
        }
    }

    private static long unsigned(byte[] bytes, int at) {
        return Integer.toUnsignedLong(ByteBuffer.wrap(bytes).getInt(at));
    }

    private static String tagAt(byte[] bytes, int at) {
        return new String(bytes, at, 4, StandardCharsets.ISO_8859_1);
    }
}
