package rgame.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Prints the results in Markdown, a row as soon as it is measured. */
final class Table {
    Table() {
        System.out.println("| | peer | rgame | ratio |");
        System.out.println("|---|---:|---:|---:|");
    }

    void compare(String label, @Nullable Double peer, @Nullable Double own, String unit) {
        if (peer == null || own == null) {
            throw new IllegalStateException("a trial did not report " + label);
        }
        row(label, rounded(peer) + " " + unit, rounded(own) + " " + unit, ratio(peer, own));
    }

    /** A row with no peer. */
    void alone(String label, double own, String unit) {
        row(label, "", rounded(own) + " " + unit, "");
    }

    /** Rounded down, so that it never flatters. */
    static String ratio(double peer, double own) {
        return rounded(peer / own, RoundingMode.DOWN) + "x";
    }

    static String rounded(double value) {
        return rounded(value, RoundingMode.HALF_UP);
    }

    private static String rounded(double value, RoundingMode mode) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(value < 10 ? 2 : 3, mode))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }
}
