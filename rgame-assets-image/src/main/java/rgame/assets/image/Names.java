package rgame.assets.image;

import java.util.Collection;
import java.util.NoSuchElementException;

/** Words the failure of a lookup by name. */
final class Names {
    private static final int MOST_LISTED = 8;

    private Names() {}

    static NoSuchElementException missing(String path, String kind, String name, Collection<String> known) {
        return new NoSuchElementException(path + " has no " + kind + " \"" + name + "\". " + hint(known));
    }

    private static String hint(Collection<String> known) {
        if (known.isEmpty()) {
            return "It has none with a name.";
        }
        String listed = String.join("\", \"", known.stream().limit(MOST_LISTED).toList());
        return "It has \"" + listed + (known.size() > MOST_LISTED ? "\" and more." : "\".");
    }
}
