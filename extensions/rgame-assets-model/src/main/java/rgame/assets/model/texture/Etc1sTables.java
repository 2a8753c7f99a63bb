package rgame.assets.model.texture;

import java.nio.ByteBuffer;
import java.util.Arrays;
import rgame.core.BadFileException;

/**
 * Checks the Huffman tables of ETC1S, as BasisLZ lays them out. Libktx does not look at whether they could be read, and then
 * follows a null pointer or indexes by bytes that it never set.
 */
final class Etc1sTables {
    private static final int SYMBOL_COUNT_BITS = 14;
    private static final int LONGEST_CODE = 16;
    private static final int SHORT_ZERO_RUN = 17;
    private static final int SHORT_REPEAT = 19;

    /** The order in which a table gives the lengths of the codes for its code lengths. */
    private static final int[] ORDER = {17, 18, 19, 20, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15, 16};

    // For the short and long runs of zeros, and the short and long repeats.
    private static final int[] RUN_BITS = {3, 7, 2, 7};
    private static final int[] SHORTEST_RUN = {3, 11, 3, 7};

    private final ByteBuffer bytes;
    private long bit;

    private Etc1sTables(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    /** Checks those before the endpoints: three for colours, and one for intensities. */
    static void checkEndpoints(ByteBuffer bytes) throws BadFileException {
        new Etc1sTables(bytes).checkFourTables();
    }

    /** Checks the one before the selectors, unless they are stored raw. */
    static void checkSelectors(ByteBuffer bytes, int count) throws BadFileException {
        Etc1sTables tables = new Etc1sTables(bytes);
        int retiredCodebooks = tables.bits(2);
        require(retiredCodebooks == 0);
        if (tables.bits(1) == 0) {
            int symbols = tables.bits(SYMBOL_COUNT_BITS);
            if (symbols > 0 || count > 1) {
                tables.checkTable(symbols);
            }
        }
    }

    /** Checks those that the slices are decoded with. */
    static void checkSliceTables(ByteBuffer bytes) throws BadFileException {
        Etc1sTables tables = new Etc1sTables(bytes);
        tables.checkFourTables();
        int selectorHistory = tables.bits(13);
        require(selectorHistory > 0);
    }

    private void checkFourTables() throws BadFileException {
        for (int table = 0; table < 4; table++) {
            checkTable(bits(SYMBOL_COUNT_BITS));
        }
    }

    private void checkTable(int symbols) throws BadFileException {
        int[] lengths = new int[symbols];
        int given = bits(5);
        require(given >= 1 && given <= ORDER.length);
        int[] lengthCode = new int[ORDER.length];
        for (int i = 0; i < given; i++) {
            lengthCode[ORDER[i]] = bits(3);
        }
        requirePrefixCode(lengthCode);
        for (int next = 0; next < lengths.length; ) {
            int symbol = symbol(lengthCode);
            if (symbol < SHORT_ZERO_RUN) {
                lengths[next++] = symbol;
                continue;
            }
            int run = SHORTEST_RUN[symbol - SHORT_ZERO_RUN] + bits(RUN_BITS[symbol - SHORT_ZERO_RUN]);
            require(run <= lengths.length - next && (symbol < SHORT_REPEAT || (next > 0 && lengths[next - 1] > 0)));
            Arrays.fill(lengths, next, next + run, symbol < SHORT_REPEAT ? 0 : lengths[next - 1]);
            next += run;
        }
        requirePrefixCode(lengths);
    }

    /** A code must leave no string of bits without a meaning, unless it has one symbol alone, of one bit. */
    private static void requirePrefixCode(int[] lengths) throws BadFileException {
        int symbols = 0;
        int covered = 0;
        for (int length : lengths) {
            symbols += length > 0 ? 1 : 0;
            covered += length > 0 ? 1 << (LONGEST_CODE - length) : 0;
        }
        require(covered == (symbols == 1 ? 1 << (LONGEST_CODE - 1) : 1 << LONGEST_CODE));
    }

    /** Reads one symbol of a canonical code, in which codes rise with their length and then with their symbol. */
    private int symbol(int[] lengths) throws BadFileException {
        int rank = 0;
        for (int length = 1; length <= LONGEST_CODE; length++) {
            rank = 2 * rank + bits(1);
            for (int symbol = 0; symbol < lengths.length; symbol++) {
                if (lengths[symbol] == length && rank-- == 0) {
                    return symbol;
                }
            }
        }
        throw damaged();
    }

    private int bits(int count) throws BadFileException {
        require(bit + count <= 8L * bytes.limit());
        int value = 0;
        for (int i = 0; i < count; i++, bit++) {
            value |= ((bytes.get((int) (bit / 8)) >> (int) (bit % 8)) & 1) << i;
        }
        return value;
    }

    private static void require(boolean holds) throws BadFileException {
        if (!holds) {
            throw damaged();
        }
    }

    private static BadFileException damaged() {
        return new BadFileException("its ETC1S Huffman tables are damaged");
    }
}
