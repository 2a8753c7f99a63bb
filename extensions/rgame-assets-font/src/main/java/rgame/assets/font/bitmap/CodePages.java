package rgame.assets.font.bitmap;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/** Finds the characters of a font that BMFont saved for a Windows character set, and not for Unicode. */
final class CodePages {
    private static final char UNASSIGNED = '\ufffd';

    private CodePages() {}

    /** Returns the way from a glyph's id to its code point. */
    static IntUnaryOperator of(Descriptor font) {
        int codePage = numberOf(font.charset);
        // Some tools say "not Unicode" whatever they write.
        if (codePage == 0 || font.glyphs.stream().anyMatch(glyph -> glyph.id() > 0xff)) {
            return IntUnaryOperator.identity();
        }
        byte[] all = new byte[256];
        for (int i = 0; i < all.length; i++) {
            all[i] = (byte) i;
        }
        String characters = new String(all, Charset.forName("windows-" + codePage));
        return id -> id < 0 || id > 0xff || characters.charAt(id) == UNASSIGNED ? id : characters.charAt(id);
    }

    /** The text and XML forms name the set, and the binary one has its number. */
    private static int numberOf(String charset) {
        return switch (charset.toUpperCase(Locale.ROOT)) {
            case "EASTEUROPE", "238" -> 1250;
            case "RUSSIAN", "204" -> 1251;
            case "ANSI", "0" -> 1252;
            case "GREEK", "161" -> 1253;
            case "TURKISH", "162" -> 1254;
            case "BALTIC", "186" -> 1257;
            default -> 0;
        };
    }
}
