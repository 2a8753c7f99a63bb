package rgame.assets.image.layout;

import java.util.Collection;
import java.util.NoSuchElementException;
import rgame.core.spi.Suggestions;

/** Words the failure of a lookup by name. */
public final class Names {
    private static final int MOST_LISTED = 8;

    private Names() {}

    public static NoSuchElementException missing(String path, String kind, String name, Collection<String> known) {
        return new NoSuchElementException(path + " has no " + kind + " \"" + name + "\". " + hint(name, known));
    }

    private static String hint(String name, Collection<String> known) {
        String nearest = Suggestions.nearest(name, known).orElse(null);
        if (nearest != null) {
            return "Did you mean \"" + nearest + "\"?";
        }
        if (known.isEmpty()) {
            return "It has none with a name.";
        }
        String listed = String.join("\", \"", known.stream().limit(MOST_LISTED).toList());
        return "It has \"" + listed + (known.size() > MOST_LISTED ? "\" and more." : "\".");
    }
}
