package rgame.assets.audio.codec.ogg;

import static rgame.assets.audio.codec.ogg.SetupBits.require;

import rgame.core.BadFileException;

/** What the checks need to know of a Vorbis codebook. Reading it checks that its Huffman tree is a whole one. */
final class Codebook {
    private static final int SYNC = 0x564342;
    private static final int LONGEST_CODE = 31;
    private static final long WHOLE_TREE = 1L << LONGEST_CODE;

    final int dimensions;
    final int entries;
    final boolean hasValues;
    /** Whether its values are of the one kind that today's encoders write: a lattice, not a running sum. */
    final boolean usual;

    private int usedEntries;
    private long treeFilled;

    /** Reads one of no more than so many values, which is what a decoder allocates for it. */
    Codebook(SetupBits bits, int maxValues) throws BadFileException {
        require(bits.read(24) == SYNC, "codebook");
        dimensions = bits.read(16);
        entries = bits.read(24);
        require(dimensions > 0 && entries > 0 && (long) dimensions * entries <= maxValues, "codebook size");
        if (bits.flag()) {
            readOrderedLengths(bits);
        } else {
            readLengths(bits);
        }
        require(treeFilled == WHOLE_TREE || usedEntries <= 1, "Huffman tree");
        int lookup = bits.index(4, 3, "codebook lookup");
        hasValues = lookup != 0;
        boolean runningSum = hasValues && readValues(bits, lookup == 1 ? latticeSide() : entries * dimensions);
        usual = lookup != 2 && !runningSum;
    }

    boolean isEmpty() {
        return usedEntries == 0;
    }

    private void readOrderedLengths(SetupBits bits) throws BadFileException {
        for (int length = bits.read(5) + 1; usedEntries < entries; length++) {
            int left = entries - usedEntries;
            addCodes(bits.index(SetupBits.width(left), left + 1, "codebook"), length);
        }
    }

    private void readLengths(SetupBits bits) throws BadFileException {
        boolean sparse = bits.flag();
        for (int i = 0; i < entries; i++) {
            if (!sparse || bits.flag()) {
                addCodes(1, bits.read(5) + 1);
            }
        }
    }

    private void addCodes(int count, int length) throws BadFileException {
        require(length <= LONGEST_CODE, "code length");
        usedEntries += count;
        treeFilled += count * (WHOLE_TREE >> length);
    }

    /** Passes over the values, and returns whether each is added to the one before. */
    private static boolean readValues(SetupBits bits, int count) throws BadFileException {
        bits.read(32); // minimum
        bits.read(32); // step
        int width = bits.read(4) + 1;
        boolean runningSum = bits.flag();
        for (int i = 0; i < count; i++) {
            bits.read(width);
        }
        return runningSum;
    }

    /** Returns the largest number whose power of the dimensions is within the entries. */
    private int latticeSide() {
        int side = (int) Math.round(Math.pow(entries, 1.0 / dimensions));
        return Math.pow(side, dimensions) > entries ? side - 1 : side;
    }
}
