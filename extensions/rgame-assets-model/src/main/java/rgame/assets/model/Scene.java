package rgame.assets.model;

import java.util.List;
import java.util.Optional;
import rgame.core.json.Json;

/**
 * Some trees of nodes that are shown together.
 *
 * @param name empty if the file gives none
 * @param roots the indices of the trees' top nodes in {@link Model#nodes()}
 * @param extras the custom properties
 */
public record Scene(String name, List<Integer> roots, Optional<Json> extras) {
    /** Copies the list. */
    public Scene {
        roots = List.copyOf(roots);
    }
}
