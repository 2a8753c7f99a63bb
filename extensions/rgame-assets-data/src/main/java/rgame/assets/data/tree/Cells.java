package rgame.assets.data.tree;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;

/** Reads a table's cells as spreadsheets write them, in any country. */
public final class Cells {
    private static final int LONGEST_NUMBER = 100;
    private static final Pattern UNGROUPED = Pattern.compile("[-+]?(?:\\d+[.,]?\\d*|[.,]\\d+)(?:[eE][-+]?\\d{1,3})?");
    private static final Pattern GROUPED = Pattern.compile(
            "[-+]?[1-9]\\d{0,2}(?<group>[.,'’ \\u00a0\\u202f])\\d{3}(?:\\k<group>\\d{3})*(?:(?!\\k<group>)[.,]\\d+)?");

    private Cells() {}

    public static boolean isNumber(String cell) {
        return cell.length() <= LONGEST_NUMBER
                && UNGROUPED.matcher(cell.strip()).matches();
    }

    static boolean truth(Node cell) throws BadFileException {
        return switch (cell.toText().strip().toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw cell.mismatch("true or false");
        };
    }

    /** Returns null for what is no number. */
    static @Nullable BigDecimal number(Node cell, boolean whole) throws BadFileException {
        String text = cell.toText().strip().replace('\u2212', '-');
        if (text.length() > LONGEST_NUMBER) {
            return null;
        }
        Matcher grouped = GROUPED.matcher(text);
        boolean hasGroups = grouped.matches();
        if (!UNGROUPED.matcher(text).matches()) {
            return hasGroups ? decimal(text.replace(grouped.group("group"), "")) : null;
        }
        // 1,250 reads both ways. The table's own decimal mark makes it a fraction, unless no fraction can be meant.
        if (hasGroups && (whole || text.indexOf(cell.place().origin().decimalMark()) < 0)) {
            throw cell.fault("\"" + cell.name() + "\" is " + text + ", which may be thousands or a fraction")
                    .suggest("Write " + text.replace(grouped.group("group"), "") + (whole ? "" : " or " + text + "0")
                            + ", and save numbers without thousands separators.");
        }
        return decimal(text);
    }

    private static BigDecimal decimal(String text) {
        return new BigDecimal(text.replace(',', '.'));
    }
}
