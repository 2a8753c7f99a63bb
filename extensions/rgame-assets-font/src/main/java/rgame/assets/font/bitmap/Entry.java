package rgame.assets.font.bitmap;

import rgame.core.BadFileException;

/** One line, element, object or record of a BMFont file. A reader fills the same one again and again. */
@SuppressWarnings("EnumOrdinal") // An EnumMap would box every number.
final class Entry {
    /** Far beyond any code point or page, and small enough that sums fit an int. */
    private static final double LARGEST = 1 << 24;

    /** BMFont's id of -1, as tools write it that take it for unsigned. */
    private static final double UNSIGNED_MINUS_ONE = 0xffffffffL;

    private final double[] numbers = new double[Field.values().length];
    private final String[] texts = new String[numbers.length];
    private int present;
    private Tag tag = Tag.INFO;
    private int line;

    /** Empties it. The line is 0 in a binary file. */
    Entry start(Tag newTag, int newLine) {
        tag = newTag;
        line = newLine;
        present = 0;
        return this;
    }

    Entry set(Field field, double number) throws BadFileException {
        if (!(Math.abs(number) <= LARGEST) && number != UNSIGNED_MINUS_ONE) {
            throw error("has a \"" + field.word() + "\" of " + number + ", which is out of range");
        }
        numbers[field.ordinal()] = number == UNSIGNED_MINUS_ONE ? -1 : number;
        present |= 1 << field.ordinal();
        return this;
    }

    /** Sets words, or a number that is written out. An empty number counts as left out. */
    Entry set(Field field, String text) throws BadFileException {
        if (field.isText()) {
            texts[field.ordinal()] = text;
            present |= 1 << field.ordinal();
            return this;
        }
        try {
            // The comma is the decimal point of the exporter's locale.
            return text.isBlank() ? this : set(field, Double.parseDouble(text.replace(',', '.')));
        } catch (NumberFormatException e) {
            String shown = text.length() > 20 ? text.substring(0, 20) + "..." : text;
            throw error("has a \"" + field.word() + "\" of \"" + shown + "\", which is not a number");
        }
    }

    Tag tag() {
        return tag;
    }

    int line() {
        return line;
    }

    boolean has(Field field) {
        return (present & (1 << field.ordinal())) != 0;
    }

    double get(Field field) throws BadFileException {
        if (!has(field)) {
            throw error("has no \"" + field.word() + "\"");
        }
        return numbers[field.ordinal()];
    }

    double get(Field field, double fallback) {
        return has(field) ? numbers[field.ordinal()] : fallback;
    }

    String text(Field field) {
        return has(field) ? texts[field.ordinal()] : "";
    }

    boolean isOn(Field flag) {
        return text(flag).equals("1") || text(flag).equalsIgnoreCase("true");
    }

    BadFileException error(String problem) {
        return new BadFileException("the \"" + tag.word() + "\" entry " + problem).at(line, 0);
    }
}
