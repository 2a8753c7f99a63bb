package rgame.assets.model;

import java.util.List;
import java.util.Optional;
import rgame.core.json.Json;

/**
 * A place in a model, and what stands there. A {@link Pose} says where that is in the model's space.
 *
 * @param index its place in {@link Model#nodes()}
 * @param name empty if the file gives none
 * @param children the indices of its children
 * @param transform from its own space to its parent's, at rest
 * @param mesh what is drawn here
 * @param skin the joints that move the mesh, which then ignores this node's own place
 * @param camera a camera that looks along this node's -z
 * @param light a light that shines along this node's -z
 * @param weights one for each of the mesh's morph targets, at rest
 * @param extras the custom properties
 */
public record Node(
        int index,
        String name,
        List<Integer> children,
        Transform transform,
        Optional<Mesh> mesh,
        Optional<Skin> skin,
        Optional<Camera> camera,
        Optional<Light> light,
        List<Float> weights,
        Optional<Json> extras) {
    /** Copies the lists. */
    public Node {
        children = List.copyOf(children);
        weights = List.copyOf(weights);
    }
}
