package rgame.assets.model.scene;

import java.util.List;
import java.util.Optional;
import rgame.assets.model.Camera;
import rgame.assets.model.Clip;
import rgame.assets.model.Light;
import rgame.assets.model.Material;
import rgame.assets.model.Mesh;
import rgame.assets.model.Node;
import rgame.assets.model.Scene;
import rgame.assets.model.Skin;
import rgame.assets.model.Transform;
import rgame.core.json.Json;
import rgame.core.spi.Remark;

/**
 * All that a reader found in a file.
 *
 * @param scene the place of the default one in {@code scenes}
 * @param remarks what {@code rgame check} should say
 */
public record Contents(
        List<Scene> scenes,
        int scene,
        List<Node> nodes,
        List<Mesh> meshes,
        List<Material> materials,
        List<Skin> skins,
        List<Clip> animations,
        List<Camera> cameras,
        List<Light> lights,
        Optional<Json> extras,
        List<Remark> remarks) {
    public Contents {
        scenes = List.copyOf(scenes);
        nodes = List.copyOf(nodes);
        meshes = List.copyOf(meshes);
        materials = List.copyOf(materials);
        skins = List.copyOf(skins);
        animations = List.copyOf(animations);
        cameras = List.copyOf(cameras);
        lights = List.copyOf(lights);
        remarks = List.copyOf(remarks);
    }

    /** Returns those of one scene in which nothing moves. */
    public static Contents still(
            List<Integer> roots, List<Node> nodes, List<Mesh> meshes, List<Material> materials, List<Remark> remarks) {
        Scene scene = new Scene("", roots, Optional.empty());
        return new Contents(
                List.of(scene),
                0,
                nodes,
                meshes,
                materials,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Optional.empty(),
                remarks);
    }

    /** Returns a node at its parent's origin that has no more than a mesh. */
    public static Node plainNode(int index, String name, List<Integer> children, Optional<Mesh> mesh) {
        return new Node(
                index,
                name,
                children,
                Transform.IDENTITY,
                mesh,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                mesh.isPresent() ? mesh.get().weights() : List.of(),
                Optional.empty());
    }
}
