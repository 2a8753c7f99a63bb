package rgame.assets.model.geometry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Accessor;
import rgame.assets.model.Attribute;
import rgame.assets.model.Node;
import rgame.assets.model.Pose;
import rgame.assets.model.Primitive;
import rgame.assets.model.Skin;

/** The vertices of one primitive in the model's space, morphed and skinned by the formulas of the glTF specification. */
public final class Posed {
    private final Primitive primitive;
    private final float[] positions;
    private final float @Nullable [] normals;
    private final boolean mirrored;

    /** Poses one of a node's primitives, whose vertices are readable. */
    public Posed(Pose pose, Node node, Primitive primitive) {
        this.primitive = primitive;
        this.positions = morphed(Attribute.POSITION, pose, node);
        this.normals = primitive.has(Attribute.NORMAL) ? morphed(Attribute.NORMAL, pose, node) : null;
        Skin skin = primitive.has(Attribute.JOINTS_0) && primitive.has(Attribute.WEIGHTS_0)
                ? node.skin().orElse(null)
                : null;
        this.mirrored = (skin == null ? pose.world(node) : pose.joint(skin, 0, new Matrix4f())).determinant3x3() < 0;
        if (skin == null) {
            move(0, positions.length / 3, pose.world(node));
        } else {
            skin(pose, skin);
        }
    }

    private float[] morphed(Attribute attribute, Pose pose, Node node) {
        Accessor base = primitive.attribute(attribute).orElseThrow();
        float[] values = new float[3 * base.count()];
        add(values, base, 1);
        for (int target = 0; target < primitive.targets().size(); target++) {
            Accessor moves = primitive.targets().get(target).get(attribute.name());
            if (moves != null && pose.weight(node, target) != 0) {
                add(values, moves, pose.weight(node, target));
            }
        }
        return values;
    }

    private static void add(float[] values, Accessor more, float weight) {
        for (int i = 0; i < values.length; i++) {
            values[i] += weight * more.get(i / 3, i % 3);
        }
    }

    private void skin(Pose pose, Skin skin) {
        List<Accessor> joints = new ArrayList<>();
        List<Accessor> weights = new ArrayList<>();
        Map<String, Accessor> all = primitive.attributes();
        while (all.containsKey("JOINTS_" + joints.size()) && all.containsKey("WEIGHTS_" + joints.size())) {
            weights.add(all.get("WEIGHTS_" + joints.size()));
            joints.add(all.get("JOINTS_" + joints.size()));
        }
        Map<Integer, Matrix4f> matrices = new HashMap<>();
        Matrix4f blend = new Matrix4f();
        for (int vertex = 0; vertex < positions.length / 3; vertex++) {
            blend.zero().m33(1);
            for (int i = 0; i < 4 * joints.size(); i++) {
                float weight = weights.get(i / 4).get(vertex, i % 4);
                if (weight != 0) {
                    int joint = joints.get(i / 4).getInt(vertex, i % 4);
                    blend.fma4x3(
                            matrices.computeIfAbsent(joint, each -> pose.joint(skin, each, new Matrix4f())), weight);
                }
            }
            move(vertex, vertex + 1, blend);
        }
    }

    private void move(int first, int end, Matrix4fc matrix) {
        Vector3f vector = new Vector3f();
        // The cofactors point as the inverse transpose does, and exist for a flattened mesh too.
        Matrix3f forNormals = matrix.cofactor3x3(new Matrix3f()).scale(matrix.determinant3x3() < 0 ? -1 : 1);
        for (int at = 3 * first; at < 3 * end; at += 3) {
            store(matrix.transformPosition(positions[at], positions[at + 1], positions[at + 2], vector), positions, at);
            if (normals != null) {
                store(forNormals.transform(normals[at], normals[at + 1], normals[at + 2], vector), normals, at);
            }
        }
    }

    private static void store(Vector3f vector, float[] values, int at) {
        values[at] = vector.x;
        values[at + 1] = vector.y;
        values[at + 2] = vector.z;
    }

    /** Returns the vertex at a triangle's corner, counter-clockwise as it is seen in this pose. */
    public int vertex(int triangle, int corner) {
        return primitive.vertex(triangle, mirrored ? 2 - corner : corner);
    }

    public Vector3d position(int vertex, Vector3d into) {
        return into.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    /** Stores a vertex's unit normal, or zero if it has none. */
    public Vector3d normal(int vertex, Vector3d into) {
        if (normals == null) {
            return into.zero();
        }
        into.set(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
        return into.lengthSquared() > 0 ? into.normalize() : into.zero();
    }
}
