package rgame.assets.model;

import java.util.List;
import java.util.Optional;
import rgame.core.Limit;
import rgame.core.json.Json;

/**
 * The content of a glTF or OBJ file, or of one node or mesh in it: {@code kit.glb#Door}. It is immutable, and safe from
 * any thread. Space is glTF's: right-handed, with y up. Its key takes the option {@link KeepData}.
 *
 * <p>A reload makes a new model and frees this one's place on the device. A {@link Pose} moves on to the new one by itself.
 */
public interface Model {
    /** Bytes of vertices, indices and animation keys that one file may lead to. */
    Limit BYTES = new Limit("model-bytes", 1L << 30);

    /** Nodes in one file. */
    Limit NODES = new Limit("model-nodes", 1 << 20);

    /** Vertices or indices, whichever are more, that drawing each node once comes to. */
    Limit DRAWN_VERTICES = new Limit("model-drawn-vertices", 1L << 31);

    /** Corners of one concave polygon in an OBJ file. */
    Limit POLYGON_CORNERS = new Limit("polygon-corners", 10_000);

    /** Returns the scene to show: the file's default, or else its first, or else all nodes that have no parent. */
    Scene scene();

    /** Returns all scenes. There is at least one. */
    List<Scene> scenes();

    /** Returns all nodes of the file, each at its {@linkplain Node#index() index}. */
    List<Node> nodes();

    /** Returns the meshes in file order. */
    List<Mesh> meshes();

    /** Returns the materials: a glTF's in file order, and an OBJ's in order of first use. */
    List<Material> materials();

    /** Returns the skins in file order. */
    List<Skin> skins();

    /** Returns the animations in file order. */
    List<Clip> animations();

    /** Returns the cameras in file order. Nodes place them. */
    List<Camera> cameras();

    /** Returns the lights in file order. Nodes place them. */
    List<Light> lights();

    /** Returns the {@code extras} at the top of the file. */
    Optional<Json> extras();

    /**
     * Returns the first node of a name.
     *
     * @throws IllegalArgumentException if there is none
     */
    Node node(String name);

    /**
     * Returns the first animation of a name.
     *
     * @throws IllegalArgumentException if there is none
     */
    Clip animation(String name);

    /** Makes a pose of {@link #scene()}, at rest. Keep one for each thing in the game that moves on its own. */
    default Pose newPose() {
        return newPose(scene());
    }

    /** Makes a pose of one of this model's scenes, at rest. */
    Pose newPose(Scene scene);
}
