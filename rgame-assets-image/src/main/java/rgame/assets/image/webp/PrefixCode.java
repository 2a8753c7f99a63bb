package rgame.assets.image.webp;

import java.util.Arrays;
import rgame.core.BadFileException;

/** A canonical Huffman code. Short codes are looked up, and the rare long ones are counted out. */
final class PrefixCode {
    private static final int LONGEST = 15;
    private static final int MOST_TABLE_BITS = 8;
    private static final int[] LENGTH_CODE_ORDER = {17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    private static final int REPEAT_LAST = 16;
    private static final int FEW_ZEROS = 17;
    private static final int NOT_IN_TABLE = -1;

    private final int[] countOfLength = new int[LONGEST + 1];
    private final short[] symbolsInCodeOrder;

    /** By the next bits of the stream: a symbol, with its length in the low four bits. */
    private final int[] table;

    private PrefixCode(int[] lengths) throws BadFileException {
        for (int length : lengths) {
            countOfLength[length]++;
        }
        int[] nextIndex = new int[LONGEST + 2];
        int room = 1 << LONGEST;
        int longest = 0;
        for (int length = 1; length <= LONGEST; length++) {
            nextIndex[length + 1] = nextIndex[length] + countOfLength[length];
            room -= countOfLength[length] << (LONGEST - length);
            longest = countOfLength[length] > 0 ? length : longest;
        }
        symbolsInCodeOrder = new short[lengths.length - countOfLength[0]];
        for (int symbol = 0; symbol < lengths.length; symbol++) {
            if (lengths[symbol] > 0) {
                symbolsInCodeOrder[nextIndex[lengths[symbol]]++] = (short) symbol;
            }
        }
        if (symbolsInCodeOrder.length == 1) {
            table = new int[] {symbolsInCodeOrder[0] << 4}; // A lone symbol takes no bits.
        } else if (room == 0) {
            table = tabulate(Math.min(longest, MOST_TABLE_BITS));
        } else {
            throw WebpErrors.damaged("a prefix code is not complete");
        }
    }

    private int[] tabulate(int bits) {
        int[] entries = new int[1 << bits];
        Arrays.fill(entries, NOT_IN_TABLE);
        for (int length = 1, code = 0, index = 0; length <= bits; length++, code <<= 1) {
            for (int i = 0; i < countOfLength[length]; i++, code++, index++) {
                for (int at = Integer.reverse(code) >>> (32 - length); at < entries.length; at += 1 << length) {
                    entries[at] = symbolsInCodeOrder[index] << 4 | length;
                }
            }
        }
        return entries;
    }

    static PrefixCode read(BitReader in, int symbols) throws BadFileException {
        int[] lengths = new int[Math.max(symbols, 256)];
        if (in.flag()) {
            boolean two = in.flag();
            lengths[in.read(in.flag() ? 8 : 1)] = 1;
            if (two) {
                lengths[in.read(8)] = 1;
            }
        } else {
            readLengths(in, lengths, symbols);
        }
        return new PrefixCode(Arrays.copyOf(lengths, symbols));
    }

    private static void readLengths(BitReader in, int[] lengths, int symbols) throws BadFileException {
        int[] lengthsOfLengths = new int[LENGTH_CODE_ORDER.length];
        for (int i = 0, count = 4 + in.read(4); i < count; i++) {
            lengthsOfLengths[LENGTH_CODE_ORDER[i]] = in.read(3);
        }
        PrefixCode lengthCode = new PrefixCode(lengthsOfLengths);
        int tokens = in.flag() ? 2 + in.read(2 + 2 * in.read(3)) : symbols;
        for (int symbol = 0, last = 8; symbol < symbols && tokens > 0; tokens--) {
            int token = lengthCode.decode(in);
            if (token < REPEAT_LAST) {
                lengths[symbol++] = token;
                last = token == 0 ? last : token;
                continue;
            }
            int run = token == REPEAT_LAST ? 3 + in.read(2) : token == FEW_ZEROS ? 3 + in.read(3) : 11 + in.read(7);
            if (run > symbols - symbol) {
                throw WebpErrors.damaged("a prefix code has too many symbols");
            }
            Arrays.fill(lengths, symbol, symbol + run, token == REPEAT_LAST ? last : 0);
            symbol += run;
        }
    }

    int decode(BitReader in) throws BadFileException {
        int bits = in.peek();
        int entry = table[bits & (table.length - 1)];
        if (entry == NOT_IN_TABLE) {
            entry = countOut(bits);
        }
        in.skip(entry & 15);
        return entry >> 4;
    }

    private int countOut(int bits) {
        int length = 1;
        int index = 0;
        int rank = bits & 1;
        while (rank >= countOfLength[length]) {
            index += countOfLength[length];
            rank = (rank - countOfLength[length]) << 1 | (bits >> length & 1);
            length++;
        }
        return symbolsInCodeOrder[index + rank] << 4 | length;
    }
}
