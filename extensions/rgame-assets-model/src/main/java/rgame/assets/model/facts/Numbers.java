package rgame.assets.model.facts;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Makes numbers and constants fit to print. */
final class Numbers {
    private Numbers() {}

    /** Returns a number to five decimals. JSON has none that is not finite, so those are 0. */
    static double rounded(double number) {
        return Double.isFinite(number * 1e5) ? Math.rint(number * 1e5) / 1e5 + 0.0 : 0;
    }

    static List<Double> rounded(double... numbers) {
        return Arrays.stream(numbers).mapToObj(Numbers::rounded).toList();
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
