package rgame.assets.model.common;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import rgame.assets.model.Aabb;

/** A camera that circles a box. It starts in front of it, a little above and to the right. */
public final class Orbit {
    private static final float ANGLE_OF_VIEW = (float) Math.toRadians(35);
    private static final double STEEPEST = Math.toRadians(89);
    private static final double ZOOM_A_NOTCH = 1.15;
    private static final int MOST_NOTCHES = 40;

    private final Vector3f centre = new Vector3f();
    private float radius = 1;
    private double yaw = Math.toRadians(35);
    private double pitch = Math.toRadians(20);
    private double notches;

    /** Brings all of a box into view. */
    public void fit(Aabb box) {
        boolean hasSize = box.diagonal() > 0 && Float.isFinite(box.diagonal());
        box.centre(centre);
        radius = hasSize ? box.diagonal() / 2 : 1;
        notches = 0;
    }

    public void turn(double right, double up) {
        yaw += right;
        pitch = Math.max(-STEEPEST, Math.min(pitch + up, STEEPEST));
    }

    public void zoom(double closer) {
        notches = Math.max(-MOST_NOTCHES, Math.min(notches + closer, MOST_NOTCHES));
    }

    public boolean isZoomed() {
        return notches != 0;
    }

    /** Returns the direction of a light over the camera's left shoulder. */
    public Vector3f towardsLight() {
        return new Vector3f(-0.35f, 0.5f, 0.8f)
                .normalize()
                .rotateX((float) -pitch)
                .rotateY((float) yaw);
    }

    /** Returns the matrix to OpenGL's clip space, for a viewport's width over its height. */
    public Matrix4f viewProjection(float aspect) {
        float distance =
                (float) (radius / Math.sin(ANGLE_OF_VIEW / 2) / Math.min(1, aspect) / Math.pow(ZOOM_A_NOTCH, notches));
        // An animation may carry the model well out of its box.
        return new Matrix4f()
                .perspective(ANGLE_OF_VIEW, aspect, distance / 50, distance + 50 * radius)
                .translate(0, 0, -distance)
                .rotateX((float) pitch)
                .rotateY((float) -yaw)
                .translate(-centre.x, -centre.y, -centre.z);
    }
}
