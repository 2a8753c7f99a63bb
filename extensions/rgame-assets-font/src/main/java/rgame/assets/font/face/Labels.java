package rgame.assets.font.face;

import java.util.List;
import java.util.Optional;
import rgame.core.BadFileException;
import rgame.core.spi.Suggestions;

/** Chooses one of the fonts in a file. */
public final class Labels {
    private Labels() {}

    /** Returns the index that a label gives, by number or by name. No label means the first. */
    public static int choose(Optional<String> label, List<String> names) throws BadFileException {
        String wanted = label.orElse("0");
        for (int i = 0; i < names.size(); i++) {
            if (wanted.equals(Integer.toString(i)) || wanted.equalsIgnoreCase(names.get(i))) {
                return i;
            }
        }
        String range = names.size() == 1 ? "only face 0" : names.size() + " faces, counted from 0";
        throw new BadFileException("there is no face \"" + wanted + "\": the file has " + range)
                .suggest(Suggestions.nearest(wanted, names)
                        .map(name -> "Did you mean \"" + name + "\"?")
                        .orElse(""));
    }
}
