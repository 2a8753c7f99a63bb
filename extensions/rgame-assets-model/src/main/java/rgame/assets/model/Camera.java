package rgame.assets.model;

import java.util.Optional;
import org.joml.Matrix4f;
import rgame.core.json.Json;

/** A lens. The {@link Node} that has it looks along its own -z, with y up. */
public sealed interface Camera {
    /** Returns its name, which is empty if the file gives none. */
    String name();

    /** Returns the custom properties. */
    Optional<Json> extras();

    /**
     * Stores its projection for OpenGL's clip space, and returns where it stored it.
     *
     * @param viewAspect the viewport's width over its height, for a camera that has no shape of its own
     */
    Matrix4f projection(float viewAspect, Matrix4f into);

    /**
     * One in which far things are smaller.
     *
     * @param name empty if the file gives none
     * @param verticalAngle the field of view, in radians
     * @param aspect the width over the height, or 0 for the viewport's
     * @param near the distance to the near plane
     * @param far the distance to the far plane, which may be infinite
     * @param extras the custom properties
     */
    record Perspective(String name, float verticalAngle, float aspect, float near, float far, Optional<Json> extras)
            implements Camera {
        @Override
        public Matrix4f projection(float viewAspect, Matrix4f into) {
            return into.setPerspective(verticalAngle, aspect > 0 ? aspect : viewAspect, near, far);
        }
    }

    /**
     * One in which distance changes nothing.
     *
     * @param name empty if the file gives none
     * @param halfWidth half the width that it sees
     * @param halfHeight half the height that it sees
     * @param near the distance to the near plane
     * @param far the distance to the far plane
     * @param extras the custom properties
     */
    record Orthographic(String name, float halfWidth, float halfHeight, float near, float far, Optional<Json> extras)
            implements Camera {
        @Override
        public Matrix4f projection(float viewAspect, Matrix4f into) {
            return into.setOrthoSymmetric(2 * halfWidth, 2 * halfHeight, near, far);
        }
    }
}
