package rgame.assets.audio.codec;

/** A checksum that takes the highest bit first and starts from 0, as those of Ogg and FLAC do and the JDK's do not. */
public final class Crc {
    /** What a byte adds to the checksum, and in three more parts the same when 1 to 3 bytes follow it. */
    private final int[] table = new int[4 * 256];

    /** Creates one of up to 32 bits. Its values stand in the highest bits of an int. */
    public Crc(int polynomial, int bits) {
        for (int i = 0; i < 256; i++) {
            int crc = i << 24;
            for (int bit = 0; bit < 8; bit++) {
                crc = crc << 1 ^ (crc < 0 ? polynomial << (Integer.SIZE - bits) : 0);
            }
            table[i] = crc;
        }
        for (int i = 256; i < table.length; i++) {
            table[i] = table[i - 256] << 8 ^ table[table[i - 256] >>> 24];
        }
    }

    /** Continues a checksum over more bytes. */
    public int update(int start, byte[] bytes, int offset, int length) {
        int crc = start;
        int i = offset;
        for (; i < offset + length - 3; i += 4) {
            crc = table[768 + ((crc >>> 24 ^ bytes[i]) & 0xFF)]
                    ^ table[512 + ((crc >>> 16 ^ bytes[i + 1]) & 0xFF)]
                    ^ table[256 + ((crc >>> 8 ^ bytes[i + 2]) & 0xFF)]
                    ^ table[(crc ^ bytes[i + 3]) & 0xFF];
        }
        for (; i < offset + length; i++) {
            crc = crc << 8 ^ table[(crc >>> 24 ^ bytes[i]) & 0xFF];
        }
        return crc;
    }
}
