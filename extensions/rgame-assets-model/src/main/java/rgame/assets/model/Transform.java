package rgame.assets.model;

import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A scale, then a rotation, then a translation; or a matrix, where the file gives one. Immutable. */
public final class Transform {
    /** Leaves things where they are. */
    public static final Transform IDENTITY = new Transform(new float[] {0, 0, 0, 0, 0, 0, 1, 1, 1, 1});

    private static final int MATRIX_SIZE = 16;

    // Plain numbers, so that loading a model does not wait for JOML's large classes.
    private final float[] values;

    private Transform(float[] values) {
        this.values = values;
    }

    /** Returns one of a translation (x, y, z), a quaternion (x, y, z, w) and a scale (x, y, z). */
    public static Transform of(float[] translation, float[] rotation, float[] scale) {
        float[] values = Arrays.copyOf(translation, 10);
        System.arraycopy(rotation, 0, values, 3, 4);
        System.arraycopy(scale, 0, values, 7, 3);
        return new Transform(values);
    }

    /** Returns one of the 16 numbers of an affine matrix, column by column. */
    public static Transform ofMatrix(float[] columns) {
        return new Transform(Arrays.copyOf(columns, MATRIX_SIZE));
    }

    /** Stores the whole transform, and returns where it stored it. */
    public Matrix4f matrix(Matrix4f into) {
        if (isMatrix()) {
            return into.set(values);
        }
        Quaternionf turn = rotation(new Quaternionf());
        return into.translationRotateScale(
                values[0], values[1], values[2], turn.x, turn.y, turn.z, turn.w, values[7], values[8], values[9]);
    }

    /** Stores the translation, and returns where it stored it. */
    public Vector3f translation(Vector3f into) {
        int first = isMatrix() ? 12 : 0;
        return into.set(values[first], values[first + 1], values[first + 2]);
    }

    /** Stores the rotation as a unit quaternion, and returns where it stored it. */
    public Quaternionf rotation(Quaternionf into) {
        if (isMatrix()) {
            Matrix4f matrix = matrix(new Matrix4f());
            matrix.scale(matrix.determinant3x3() < 0 ? -1 : 1, 1, 1).getUnnormalizedRotation(into);
        } else {
            into.set(values[3], values[4], values[5], values[6]);
        }
        return into.lengthSquared() > 0 ? into.normalize() : into.identity();
    }

    /** Stores the scale, and returns where it stored it. A matrix that mirrors has a negative x. */
    public Vector3f scale(Vector3f into) {
        if (!isMatrix()) {
            return into.set(values[7], values[8], values[9]);
        }
        Matrix4f matrix = matrix(new Matrix4f());
        return matrix.getScale(into).mul(matrix.determinant3x3() < 0 ? -1 : 1, 1, 1);
    }

    private boolean isMatrix() {
        return values.length == MATRIX_SIZE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Transform transform && Arrays.equals(values, transform.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return Arrays.toString(values);
    }
}
