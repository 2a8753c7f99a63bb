package rgame.assets.image.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import rgame.core.BadFileException;

/** A page or a region of a libGDX atlas: a line with its name, and then lines of {@code key: value, value}. */
final class GdxEntry {
    private record Field(String value, int line) {}

    final String name;
    final int line;
    final boolean isPage;
    private final Map<String, Field> fields = new HashMap<>();

    private GdxEntry(String name, int line, boolean isPage) {
        this.name = name;
        this.line = line;
        this.isPage = isPage;
    }

    /** Splits a file into entries. One that comes first, or after a blank line, is a page. */
    static List<GdxEntry> split(String text) throws BadFileException {
        List<GdxEntry> entries = new ArrayList<>();
        GdxEntry open = null;
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            int colon = line.indexOf(':');
            if (line.isEmpty()) {
                open = null;
            } else if (colon < 0 || (open == null && (!entries.isEmpty() || line.startsWith(":\\", 1)))) {
                open = new GdxEntry(line, number, open == null);
                entries.add(open);
            } else if (open != null) {
                open.put(
                        line.substring(0, colon).strip(),
                        line.substring(colon + 1).strip(),
                        number);
            }
        }
        return entries;
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    String text(String key, String fallback) {
        Field field = fields.get(key);
        return field == null ? fallback : field.value;
    }

    /** Returns a field of as many whole numbers as there are fallbacks, or those if it is absent. */
    int[] numbers(String key, int... fallbacks) throws BadFileException {
        Field field = fields.get(key);
        if (field == null) {
            return fallbacks;
        }
        String[] words = field.value.split(",", fallbacks.length);
        int[] numbers = new int[fallbacks.length];
        try {
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = Integer.parseInt(i < words.length ? words[i].strip() : "");
            }
        } catch (NumberFormatException e) {
            throw expected(key, numbers.length == 1 ? "a whole number" : numbers.length + " whole numbers");
        }
        return numbers;
    }

    BadFileException expected(String key, String what) {
        Field field = fields.getOrDefault(key, new Field("", line));
        return new BadFileException(this + ": \"" + key + "\" must be " + what + ", not \"" + field.value + "\"")
                .at(field.line, 0);
    }

    /** A repeated key means that a region's name is lost, and its fields would replace those of the one before. */
    private void put(String key, String value, int at) throws BadFileException {
        if (fields.put(key, new Field(value, at)) != null) {
            throw new BadFileException(this + " has \"" + key + "\" twice")
                    .at(at, 0)
                    .suggest("A region's name cannot hold a colon.");
        }
    }

    @Override
    public String toString() {
        return (isPage ? "page \"" : "region \"") + name + "\"";
    }
}
