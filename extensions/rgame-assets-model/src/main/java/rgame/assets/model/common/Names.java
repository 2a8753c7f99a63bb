package rgame.assets.model.common;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import rgame.core.BadFileException;
import rgame.core.spi.Suggestions;

/** Words the help for a name that a file does not have. */
public final class Names {
    private static final int MOST_LISTED = 12;

    private Names() {}

    /** Returns the refusal of a label. */
    public static BadFileException noSuch(String noun, String label, Collection<String> names) {
        return new BadFileException("it has no " + noun + " named \"" + label + "\"").suggest(offer(label, names));
    }

    /** Returns a sentence with the nearest name, or else with the first few. */
    public static String offer(String wanted, Collection<String> names) {
        List<String> known =
                names.stream().filter(name -> !name.isEmpty()).distinct().toList();
        Optional<String> nearest = Suggestions.nearest(wanted, known);
        if (nearest.isPresent()) {
            return "Did you mean \"" + nearest.get() + "\"?";
        }
        if (known.isEmpty()) {
            return "It has none with a name.";
        }
        return "It has " + String.join(", ", known.subList(0, Math.min(MOST_LISTED, known.size())))
                + (known.size() > MOST_LISTED ? " and more." : ".");
    }
}
