package rgame.assets.model;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import rgame.core.json.Json;

/** The joints that move the vertices of a mesh. {@link Pose#joints} gives their matrices. */
public interface Skin {
    /** Returns its name, which is empty if the file gives none. */
    String name();

    /** Returns the joints' indices in {@link Model#nodes()}. Every joint that a vertex names is in it. */
    List<Integer> joints();

    /** Stores the matrix from the mesh's space to that of one of {@link #joints()}, and returns where it stored it. */
    Matrix4f inverseBind(int joint, Matrix4f into);

    /** Returns the custom properties. */
    Optional<Json> extras();
}
