package rgame.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Prints the results in Markdown, a row as soon as it is measured. */
final class Table {
    Table() {
        System.out.println("| | libGDX | rgame | ratio | target |");
        System.out.println("|---|---:|---:|---:|---|");
    }

    /** A row whose target is a ratio, or which has none if that is 0. */
    void compare(String label, @Nullable Double peer, @Nullable Double own, String unit, double target) {
        if (peer == null || own == null) {
            throw new IllegalStateException("a trial did not report " + label);
        }
        String verdict = target == 0 ? "" : rounded(target) + "x" + (peer / own >= target ? "" : ", **missed**");
        row(label, rounded(peer) + " " + unit, rounded(own) + " " + unit, ratio(peer, own), verdict);
    }

    /** A row with no peer, whose target is a ceiling, or which has none if that is 0. */
    void alone(String label, double own, String unit, double ceiling) {
        String verdict =
                ceiling == 0 ? "" : "under " + rounded(ceiling) + " " + unit + (own < ceiling ? "" : ", **missed**");
        row(label, "", rounded(own) + " " + unit, "", verdict);
    }

    /** Rounded down, so that a near miss does not read as its target. */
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
