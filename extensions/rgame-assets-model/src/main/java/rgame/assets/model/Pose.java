package rgame.assets.model;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Where the nodes of a scene are at one moment. It serves one thread at a time. Once it is made, nothing in it allocates
 * but {@link #bounds()}.
 *
 * <p>When its model is reloaded or evicted, the next {@link #reset()}, {@link #play} or {@link #nodes()} moves it on to the
 * asset's present model, at rest. So take nodes from it in each frame.
 */
public interface Pose {
    /** Returns the model that it poses now. */
    Model model();

    /** Returns the nodes of its scene, depth first, with a parent before its children. */
    List<Node> nodes();

    /** Puts every node where the file has it. Returns this pose. */
    Pose reset();

    /**
     * Shows one animation alone, after it has been repeated for some seconds. Returns this pose.
     *
     * @throws IllegalArgumentException if the model has no animation of that name
     */
    Pose play(String animation, double seconds);

    /** Sets what an animation changes to its values at a time, and leaves the rest. Returns this pose. */
    default Pose apply(Clip animation, double seconds) {
        return blend(animation, seconds, 1);
    }

    /**
     * Moves what an animation changes part of the way to its values at a time. Returns this pose.
     *
     * @param animation one of the model's; one that was kept across a reload is found again by its name
     * @param weight from 0, which changes nothing, to 1
     */
    Pose blend(Clip animation, double seconds, float weight);

    /** Places a node within its parent, as for a turret that aims. Returns this pose. */
    Pose place(Node node, Vector3fc translation, Quaternionfc rotation, Vector3fc scale);

    /**
     * Returns the matrix from a node's space to the model's. It is the pose's own, and changes with it.
     *
     * @throws IllegalArgumentException if the node is neither in the scene nor a joint of a skin in it
     */
    Matrix4fc world(Node node);

    /** Returns the weight of one of the morph targets of a node's mesh. */
    float weight(Node node, int target);

    /**
     * Stores the matrix by which one of a skin's joints takes vertices to the model's space, and returns where it stored it.
     */
    Matrix4f joint(Skin skin, int joint, Matrix4f into);

    /** Stores all of a skin's {@link #joint} matrices, 16 floats each and column by column, from the start of an array. */
    void joints(Skin skin, float[] into);

    /** Returns a box around the scene's meshes, without their morph targets. Around a skinned mesh it may be loose. */
    Aabb bounds();
}
