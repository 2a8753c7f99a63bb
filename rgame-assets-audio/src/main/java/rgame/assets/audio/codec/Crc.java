package rgame.assets.audio.codec;

/** A checksum that takes the highest bit first and starts from 0, as those of Ogg and FLAC do and the JDK's do not. */
public final class Crc {
    private final int[] table = new int[256];

    /** Creates one of up to 32 bits. Its values stand in the highest bits of an int. */
    public Crc(int polynomial, int bits) {
        for (int i = 0; i < table.length; i++) {
            int crc = i << 24;
            for (int bit = 0; bit < 8; bit++) {
                crc = crc << 1 ^ (crc < 0 ? polynomial << (Integer.SIZE - bits) : 0);
            }
            table[i] = crc;
        }
    }

    /** Continues a checksum over more bytes. */
    public int update(int start, byte[] bytes, int offset, int length) {
        int crc = start;
        for (int i = offset; i < offset + length; i++) {
            crc = crc << 8 ^ table[(crc >>> 24 ^ bytes[i]) & 0xFF];
        }
        return crc;
    }
}
