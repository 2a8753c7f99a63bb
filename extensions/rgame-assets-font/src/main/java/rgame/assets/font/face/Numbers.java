package rgame.assets.font.face;

/** Measures in the form that {@code inspect} prints. */
public final class Numbers {
    private Numbers() {}

    /** Returns a whole number as such, and any other to four places. */
    public static Object tidy(double value) {
        long tenThousandths = Math.round(value * 10_000);
        if (tenThousandths % 10_000 == 0) {
            return tenThousandths / 10_000;
        }
        return tenThousandths / 10_000.0;
    }
}
