package rgame.assets.model.scene;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import rgame.assets.model.Clip;
import rgame.assets.model.Node;

/** Where one node is within its parent, and its morph weights. */
final class Local {
    private final Vector3f translation = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f scale = new Vector3f();
    private final Matrix4f matrix = new Matrix4f();
    private final float[] weights;

    // The file's own matrix holds until the node is moved: it may have a shear, or a scale of 0.
    private boolean moved;

    /** Makes one at rest. */
    Local(Node node) {
        node.transform().translation(translation);
        node.transform().rotation(rotation);
        node.transform().scale(scale);
        node.transform().matrix(matrix);
        weights = new float[node.weights().size()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = node.weights().get(i);
        }
    }

    Local(Local other) {
        weights = new float[other.weights.length];
        set(other);
    }

    void set(Local other) {
        place(other.translation, other.rotation, other.scale);
        matrix.set(other.matrix);
        moved = other.moved;
        System.arraycopy(other.weights, 0, weights, 0, weights.length);
    }

    void place(Vector3fc newTranslation, Quaternionfc newRotation, Vector3fc newScale) {
        translation.set(newTranslation);
        rotation.set(newRotation);
        scale.set(newScale);
        moved = true;
    }

    /** Moves one property part of the way to a channel's value. */
    void blend(Clip.Property property, float[] value, float weight, Quaternionf scratch) {
        switch (property) {
            case TRANSLATION -> blend(translation, value, weight);
            case SCALE -> blend(scale, value, weight);
            case ROTATION -> {
                scratch.set(value[0], value[1], value[2], value[3]);
                rotation.set(
                        weight == 1 ? scratch : rotation.slerp(scratch, weight).normalize());
            }
            case WEIGHTS -> {
                for (int i = 0; i < weights.length; i++) {
                    weights[i] = mix(weights[i], value[i], weight);
                }
            }
        }
        moved |= property != Clip.Property.WEIGHTS;
    }

    private static void blend(Vector3f vector, float[] value, float weight) {
        vector.set(mix(vector.x, value[0], weight), mix(vector.y, value[1], weight), mix(vector.z, value[2], weight));
    }

    private static float mix(float from, float to, float weight) {
        return from * (1 - weight) + to * weight;
    }

    Matrix4fc matrix() {
        if (moved) {
            matrix.translationRotateScale(translation, rotation, scale);
            moved = false;
        }
        return matrix;
    }

    float weight(int target) {
        return weights[target];
    }
}
