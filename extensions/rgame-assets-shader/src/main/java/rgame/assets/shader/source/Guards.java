package rgame.assets.shader.source;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Knows which guards are sure to be defined at the place that an expansion has reached.
 *
 * <p>Conditions are the driver's to judge, as only it knows macros such as {@code GL_ES}. So a guarded file that was
 * first met under an {@code #if} must be written out again where it is met outside of it. Writing one out needlessly
 * does no harm but to the size, since its guard goes with it. Leaving it out where that is sure is what ends cycles, and
 * keeps a library whose files all include each other from growing exponentially.
 */
final class Guards {
    /** A stretch of text that the driver takes whole or not at all. */
    static final class Scope {
        private boolean open = true;
    }

    private final Scope top = new Scope();
    private final Map<String, Scope> definedIn = new HashMap<>();
    private final Map<String, String> firstGuard = new HashMap<>();
    private final Set<String> shared = new HashSet<>();
    private final Set<String> unknown = new HashSet<>();
    private Scope scope = top;

    /** Notes that something other than a guard defines or undefines a macro. */
    void forget(String macro) {
        unknown.add(macro);
    }

    boolean isDefined(String macro) {
        Scope place = definedIn.get(macro);
        return place != null && place.open && !unknown.contains(macro);
    }

    /**
     * Notes that a guard is passed. Returns whether its body is then sure to have been taken, now or earlier, which is
     * so if nothing else defines its macro.
     */
    boolean pass(String macro, String guard) {
        definedIn.put(macro, scope);
        if (!firstGuard.computeIfAbsent(macro, unused -> guard).equals(guard) || macro.startsWith("GL_")) {
            shared.add(macro);
        }
        return !shared.contains(macro) && !unknown.contains(macro);
    }

    /** Starts text that the driver may leave out. Returns the scope to give to {@link #leave}. */
    Scope enter() {
        Scope outer = scope;
        scope = new Scope();
        return outer;
    }

    void leave(Scope outer) {
        scope.open = false;
        scope = outer;
    }

    boolean isUnconditional() {
        return scope == top;
    }
}
