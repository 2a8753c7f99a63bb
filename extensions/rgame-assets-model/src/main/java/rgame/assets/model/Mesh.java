package rgame.assets.model;

import java.util.List;
import java.util.Optional;
import rgame.core.json.Json;

/**
 * Geometry that any number of nodes may show.
 *
 * @param name empty if the file gives none
 * @param primitives its parts, each of which is one draw call
 * @param weights one for each morph target, unless a node has its own
 * @param targetNames the names of the morph targets, where the exporter wrote them
 * @param extras the custom properties
 */
public record Mesh(
        String name, List<Primitive> primitives, List<Float> weights, List<String> targetNames, Optional<Json> extras) {
    /** Copies the lists. */
    public Mesh {
        primitives = List.copyOf(primitives);
        weights = List.copyOf(weights);
        targetNames = List.copyOf(targetNames);
    }
}
