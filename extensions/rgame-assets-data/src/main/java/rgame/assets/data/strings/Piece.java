package rgame.assets.data.strings;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A stretch of a template. A translator's slip shows in the text, and never throws in the game. */
sealed interface Piece {
    String fill(Locale locale, Object[] arguments);

    void addArgumentsTo(Set<String> names);

    record Literal(String text) implements Piece {
        @Override
        public String fill(Locale locale, Object[] arguments) {
            return text;
        }

        @Override
        public void addArgumentsTo(Set<String> names) {}
    }

    /**
     * A value from the game.
     *
     * @param name its name, or its position in digits
     * @param written what stands in the text, and stays there if the argument is not given
     */
    record Argument(String name, Style style, String written) implements Piece {
        @Override
        public String fill(Locale locale, Object[] arguments) {
            if (Character.isDigit(name.charAt(0))) {
                int index = Integer.parseInt(name);
                return index < arguments.length ? styled(arguments[index], locale, arguments) : written;
            }
            for (Object argument : arguments) {
                if (argument instanceof Map<?, ?> named && named.containsKey(name)) {
                    return styled(named.get(name), locale, arguments);
                }
            }
            return written;
        }

        private String styled(@Nullable Object value, Locale locale, Object[] arguments) {
            return value == null ? "null" : style.write(value, locale, arguments);
        }

        @Override
        public void addArgumentsTo(Set<String> names) {
            names.add(name);
            if (style instanceof Choice choice) {
                choice.branches().forEach(branch -> names.addAll(branch.text().arguments()));
            }
        }
    }

    /** How an argument is written. A value that does not suit its style is written plainly. */
    sealed interface Style {
        String write(Object value, Locale locale, Object[] arguments);
    }

    /** <code>{0}</code> */
    record Plain() implements Style {
        @Override
        public String write(Object value, Locale locale, Object[] arguments) {
            return value instanceof Number ? NumberFormat.getInstance(locale).format(value) : value.toString();
        }
    }

    /** <code>{0,number,#.#}</code>, <code>{0,date}</code> and <code>{0,time}</code>, from the first comma on. */
    record Formatted(String format) implements Style {
        @Override
        public String write(Object value, Locale locale, Object[] arguments) {
            try {
                return new MessageFormat("{0" + format + "}", locale).format(new Object[] {value});
            } catch (IllegalArgumentException unsuited) {
                return value.toString();
            }
        }
    }

    /** {@code %5.1f}, in the spelling of {@link java.util.Formatter}. */
    record Printf(String format) implements Style {
        @Override
        public String write(Object value, Locale locale, Object[] arguments) {
            if (format.endsWith("g") && !format.contains(".")) {
                // Java's %g keeps the zeros at the end, which C's is chosen to drop.
                return new Plain().write(value, locale, arguments);
            }
            boolean fraction = "feEg".indexOf(format.charAt(format.length() - 1)) >= 0;
            boolean widen = fraction && !(value instanceof BigDecimal || value instanceof BigInteger);
            try {
                return String.format(
                        locale,
                        format,
                        widen && value instanceof Number number ? (Object) number.doubleValue() : value);
            } catch (IllegalFormatException unsuited) {
                return value.toString();
            }
        }
    }

    /** <code>{0,choice,0#none|1#one|1&lt;{0} of them}</code> */
    record Choice(List<Branch> branches) implements Style {
        @Override
        public String write(Object value, Locale locale, Object[] arguments) {
            if (!(value instanceof Number number)) {
                return value.toString();
            }
            Branch chosen = branches.get(0);
            for (Branch branch : branches) {
                chosen = number.doubleValue() >= branch.from() ? branch : chosen;
            }
            return chosen.text().fill(locale, arguments);
        }
    }

    record Branch(double from, Template text) {}
}
