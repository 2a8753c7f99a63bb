package rgame.core.spi;

import java.util.Collection;
import java.util.Optional;
import rgame.core.internal.spelling.NearMiss;

/** Help for wording errors about mistyped names, such as those of frames or layers. */
public final class Suggestions {
    private Suggestions() {}

    /** Returns the name that differs from the wanted one by the fewest slips, if one is near at all. */
    public static Optional<String> nearest(String wanted, Collection<String> names) {
        return NearMiss.among(names, wanted);
    }
}
