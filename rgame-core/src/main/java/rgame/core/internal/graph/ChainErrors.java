package rgame.core.internal.graph;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.AssetException.Place;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** Words the two ways in which a chain of parts can be at fault: it is a ring, or too long. */
public final class ChainErrors {
    private ChainErrors() {}

    /** Takes a chain of assets in which each needs the next, and the last needs the first. */
    static AssetException cycle(List<Entry<?>> chain) {
        String ring = chain.stream().map(entry -> entry.key().path()).collect(Collectors.joining(" -> "));
        return new Cycle(
                List.of(),
                "these files need each other in a cycle: " + ring + " -> "
                        + chain.get(0).key().path());
    }

    /** Returns the error of an asset in a chain of this length, if that is past the limit. */
    public static @Nullable AssetException ifTooDeep(Entry<?> entry, int length, Limits limits) {
        try {
            limits.check(Limit.PART_DEPTH, length, "the depth of its chain of parts");
            return null;
        } catch (BadFileException tooDeep) {
            return tooDeep.in(entry.key().path());
        }
    }

    private static final class Cycle extends AssetException {
        private static final long serialVersionUID = 1L;

        Cycle(List<Place> chain, String problem) {
            super(
                    chain,
                    problem,
                    "Remove one of the references. A loader can use link for references that may be cyclic.",
                    null);
        }

        @Override
        public boolean isCycle() {
            return true;
        }

        @Override
        protected AssetException withChain(List<Place> chain) {
            return new Cycle(chain, problem());
        }
    }
}
