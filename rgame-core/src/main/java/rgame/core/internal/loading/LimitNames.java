package rgame.core.internal.loading;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.internal.spelling.NearMiss;
import rgame.core.internal.spelling.Printable;

/** Finds a limit that was changed under a name that no loader uses, and so would silently stay as it was. */
public final class LimitNames {
    private static final List<Limit> OF_CORE =
            List.of(Limit.FILE_SIZE, Limit.INFLATED_SIZE, Limit.NESTING, Limit.PART_DEPTH);

    private LimitNames() {}

    /** Beside a loader that lists no limits, only a name that is near a listed one can be told to be a slip. */
    public static void check(Limits limits, Loaders loaders) {
        if (limits.changedByName().isEmpty()) {
            return;
        }
        List<List<Limit>> declared = loaders.declaredLimits();
        Set<String> known = new TreeSet<>();
        Stream.concat(Stream.of(OF_CORE), declared.stream())
                .flatMap(List::stream)
                .forEach(limit -> known.add(limit.name()));
        for (String name : limits.changedByName()) {
            Optional<String> near = NearMiss.among(known, name);
            if (!known.contains(name) && (near.isPresent() || !declared.contains(List.of()))) {
                throw new IllegalArgumentException(Printable.of("there is no limit \"" + name + "\". "
                        + near.map(meant -> "Did you mean " + meant + "?")
                                .orElse("There are " + String.join(", ", known) + ".")));
            }
        }
    }
}
