package rgame.assets.model;

import org.joml.Vector3f;

/**
 * An axis-aligned bounding box.
 *
 * @param minX the least x
 * @param minY the least y
 * @param minZ the least z
 * @param maxX the greatest x
 * @param maxY the greatest y
 * @param maxZ the greatest z
 */
public record Aabb(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    /** Stores the middle, and returns where it stored it. */
    public Vector3f centre(Vector3f into) {
        return into.set(minX + maxX, minY + maxY, minZ + maxZ).mul(0.5f);
    }

    /** Returns the distance between opposite corners. */
    public float diagonal() {
        return Vector3f.distance(minX, minY, minZ, maxX, maxY, maxZ);
    }
}
