package rgame.assets.model.picture;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import rgame.assets.image.Canvas;
import rgame.assets.model.Aabb;
import rgame.assets.model.Attribute;
import rgame.assets.model.Clip;
import rgame.assets.model.Material;
import rgame.assets.model.Mesh;
import rgame.assets.model.Model;
import rgame.assets.model.Node;
import rgame.assets.model.Pose;
import rgame.assets.model.Primitive;
import rgame.assets.model.common.Orbit;
import rgame.assets.model.common.Srgb;
import rgame.assets.model.geometry.Posed;

/** Draws a model in memory as the example renderer would, from where the viewer starts. Blending is left out. */
public final class Thumbnail {
    public static final int SIDE = 512;

    private static final double AMBIENT = 0.25;
    private static final double LEAST_BLENDED_ALPHA = 0.1;

    private final int[] pixels = new int[SIDE * SIDE];
    private final double[] nearness = new double[SIDE * SIDE];
    private final Matrix4d viewProjection;
    private final Vector3d towardsLight;

    // The triangle that is being drawn.
    private final int[] vertices = new int[3];
    private final Vector3d[] world = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector4d[] screen = {new Vector4d(), new Vector4d(), new Vector4d()};
    private final double[] light = new double[3];
    private final double[] shares = new double[3];

    private Thumbnail(Aabb bounds) {
        Orbit orbit = new Orbit();
        orbit.fit(bounds);
        viewProjection = new Matrix4d(orbit.viewProjection(1));
        towardsLight = new Vector3d(orbit.towardsLight());
    }

    /** Draws a model whose vertices are readable: at rest at 0 seconds, and after that in its first animation. */
    public static void draw(Model model, Canvas canvas, double seconds) {
        Pose pose = model.newPose();
        Thumbnail thumbnail = new Thumbnail(pose.bounds());
        if (seconds > 0 && !model.animations().isEmpty()) {
            Clip animation = model.animations().get(0);
            pose.apply(animation, animation.loop(seconds));
        }
        for (Node node : pose.nodes()) {
            for (Primitive primitive : node.mesh().map(Mesh::primitives).orElse(List.of())) {
                thumbnail.add(primitive, new Posed(pose, node, primitive));
            }
        }
        for (int i = 0; i < thumbnail.pixels.length; i++) {
            if (thumbnail.pixels[i] != 0) {
                int row = i / SIDE;
                canvas.fillRect(i % SIDE, row, 1, 1, thumbnail.pixels[i]);
            }
        }
    }

    private void add(Primitive primitive, Posed posed) {
        Paint paint = new Paint(primitive);
        Material material = primitive.material();
        double cutoff = switch (material.alphaMode()) {
            case OPAQUE -> 0;
            case MASK -> material.alphaCutoff();
            case BLEND -> LEAST_BLENDED_ALPHA;
        };
        for (int triangle = 0; triangle < primitive.triangles(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                vertices[corner] = posed.vertex(triangle, corner);
                project(posed.position(vertices[corner], world[corner]), screen[corner]);
            }
            double area = areaBetween(0, 1, screen[2].x, screen[2].y);
            boolean inFront = screen[0].w > 0 && screen[1].w > 0 && screen[2].w > 0;
            if (inFront && (area > 0 || (area < 0 && material.doubleSided()))) {
                shine(primitive, posed, Math.signum(area));
                fill(area, paint, cutoff);
            }
        }
    }

    /** Leaves pixels in x and y, and in w the reciprocal of the distance. */
    private void project(Vector3d point, Vector4d into) {
        viewProjection.transform(into.set(point, 1));
        into.set((1 + into.x / into.w) * SIDE / 2, (1 - into.y / into.w) * SIDE / 2, 0, 1 / into.w);
    }

    /** Returns twice the area between two corners and a point, which is positive if they run counter-clockwise. */
    private double areaBetween(int a, int b, double x, double y) {
        return (screen[b].y - screen[a].y) * (x - screen[a].x) - (screen[b].x - screen[a].x) * (y - screen[a].y);
    }

    private void shine(Primitive primitive, Posed posed, double side) {
        Vector3d normal = world[1].sub(world[0]).cross(world[2].sub(world[0])).normalize();
        for (int corner = 0; corner < 3; corner++) {
            if (primitive.has(Attribute.NORMAL)) {
                posed.normal(vertices[corner], normal);
            }
            light[corner] = primitive.material().unlit()
                    ? 1
                    : AMBIENT + (1 - AMBIENT) * Math.max(0, side * normal.dot(towardsLight));
        }
    }

    private void fill(double area, Paint paint, double cutoff) {
        int left = (int) Math.max(0, Math.min(screen[0].x, Math.min(screen[1].x, screen[2].x)));
        int right = (int) Math.min(SIDE - 1, Math.max(screen[0].x, Math.max(screen[1].x, screen[2].x)));
        int top = (int) Math.max(0, Math.min(screen[0].y, Math.min(screen[1].y, screen[2].y)));
        int bottom = (int) Math.min(SIDE - 1, Math.max(screen[0].y, Math.max(screen[1].y, screen[2].y)));
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                for (int corner = 0; corner < 3; corner++) {
                    shares[corner] =
                            areaBetween((corner + 1) % 3, (corner + 2) % 3, x + 0.5, y + 0.5) / area * screen[corner].w;
                }
                double near = shares[0] + shares[1] + shares[2];
                if (shares[0] >= 0 && shares[1] >= 0 && shares[2] >= 0 && near > nearness[y * SIDE + x]) {
                    plot(y * SIDE + x, near, paint, cutoff);
                }
            }
        }
    }

    private void plot(int pixel, double near, Paint paint, double cutoff) {
        double brightness = 0;
        for (int corner = 0; corner < 3; corner++) {
            shares[corner] /= near;
            brightness += shares[corner] * light[corner];
        }
        double[] color = paint.at(vertices, shares);
        if (color[3] >= cutoff) {
            nearness[pixel] = near;
            pixels[pixel] = Srgb.argb(
                    Srgb.fromLinear(brightness * color[0]),
                    Srgb.fromLinear(brightness * color[1]),
                    Srgb.fromLinear(brightness * color[2]),
                    1);
        }
    }
}
