package rgame.assets.model.scene;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Skin;
import rgame.core.json.Json;

/** A skin whose matrices are plain numbers. */
public final class JointSkin implements Skin {
    private final String name;
    private final List<Integer> joints;
    private final float @Nullable [] inverseBinds;
    private final Optional<Json> extras;

    /** Takes over 16 numbers for each joint, or none if each matrix is the identity. */
    public JointSkin(String name, List<Integer> joints, float @Nullable [] inverseBinds, Optional<Json> extras) {
        this.name = name;
        this.joints = List.copyOf(joints);
        this.inverseBinds = inverseBinds;
        this.extras = extras;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Integer> joints() {
        return joints;
    }

    @Override
    public Matrix4f inverseBind(int joint, Matrix4f into) {
        Objects.checkIndex(joint, joints.size());
        return inverseBinds == null ? into.identity() : into.set(inverseBinds, 16 * joint);
    }

    @Override
    public Optional<Json> extras() {
        return extras;
    }

    @Override
    public String toString() {
        return "skin " + name + " of " + joints.size() + " joints";
    }
}
