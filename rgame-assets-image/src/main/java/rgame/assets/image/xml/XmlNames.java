package rgame.assets.image.xml;

import java.util.HashSet;
import java.util.Set;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/**
 * Counts the different names in the tags of a large document before it is parsed. Aalto's time grows with the square
 * of that number, to minutes for a few megabytes, and it has no limit of its own. Tiled uses about a hundred.
 */
final class XmlNames {
    static final Limit NAMES = new Limit("xml-names", 5_000);
    private static final int TOO_SMALL_TO_HARM = 1 << 18;
    private static final long FNV_PRIME = 0x100000001b3L;

    private XmlNames() {}

    static void check(byte[] document, Limits limits) throws BadFileException {
        if (document.length <= TOO_SMALL_TO_HARM) {
            return;
        }
        Set<Long> names = new HashSet<>();
        for (int at = nextTag(document, 0); at < document.length; at = nextTag(document, at)) {
            at = addNames(document, at + 1, names, limits);
        }
    }

    private static int nextTag(byte[] document, int from) {
        for (int at = from; at < document.length; at++) {
            if (document[at] == '<') {
                return at;
            }
        }
        return document.length;
    }

    /** Adds the hashes of the words outside quotes, and returns where the tag ends. */
    private static int addNames(byte[] document, int from, Set<Long> names, Limits limits) throws BadFileException {
        long hash = 0;
        byte quote = 0;
        int at = from;
        for (; at < document.length && document[at] != '<'; at++) {
            byte b = document[at];
            if (quote != 0 || b == 0) {
                quote = b == quote ? 0 : quote;
            } else if (b < 0 || (b > '\'' && b != '=' && b != '>')) {
                hash = (hash ^ (b & 0xff)) * FNV_PRIME;
            } else {
                if (names.add(hash)) {
                    limits.check(NAMES, names.size(), "the number of different names in the XML");
                }
                hash = 0;
                quote = b == '"' || b == '\'' ? b : 0;
                if (b == '>') {
                    break;
                }
            }
        }
        return at;
    }
}
