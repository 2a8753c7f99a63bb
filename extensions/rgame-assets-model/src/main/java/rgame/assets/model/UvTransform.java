package rgame.assets.model;

import org.joml.Matrix3f;

/**
 * A scale, then a rotation, then an offset of texture coordinates, as in {@code KHR_texture_transform}.
 *
 * @param offsetU is added to u
 * @param offsetV is added to v
 * @param rotation in radians, counter-clockwise as the texture is seen
 * @param scaleU multiplies u
 * @param scaleV multiplies v
 */
public record UvTransform(float offsetU, float offsetV, float rotation, float scaleU, float scaleV) {
    /** Stores the matrix that multiplies {@code (u, v, 1)}, and returns where it stored it. */
    public Matrix3f matrix(Matrix3f into) {
        float cos = (float) Math.cos(rotation);
        float sin = (float) Math.sin(rotation);
        return into.set(scaleU * cos, -scaleU * sin, 0, scaleV * sin, scaleV * cos, 0, offsetU, offsetV, 1);
    }
}
