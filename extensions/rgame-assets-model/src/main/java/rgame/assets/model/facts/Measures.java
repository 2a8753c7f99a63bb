package rgame.assets.model.facts;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Accessor;
import rgame.assets.model.Attribute;
import rgame.assets.model.Mesh;
import rgame.assets.model.Node;
import rgame.assets.model.Pose;
import rgame.assets.model.Primitive;
import rgame.assets.model.geometry.Posed;

/** Sums over the triangles of a posed scene. A mean weighs each triangle by its area, and averages its corners. */
final class Measures {
    private final Vector3d least = new Vector3d(Double.POSITIVE_INFINITY);
    private final Vector3d most = new Vector3d(Double.NEGATIVE_INFINITY);
    private final Vector3d centre = new Vector3d();
    private final Vector3d crosses = new Vector3d();
    private final double[] uv = new double[2];
    private final double[] color = new double[4];
    private final Set<Attribute> everywhere = EnumSet.of(Attribute.NORMAL, Attribute.TEXCOORD_0, Attribute.COLOR_0);
    private final Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d cross = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private double area;
    private double volumeFromOrigin;
    private double normals;
    private long unmeasurable;

    Measures(Pose pose) {
        for (Node node : pose.nodes()) {
            for (Primitive primitive : node.mesh().map(Mesh::primitives).orElse(List.of())) {
                if (primitive.triangles() > 0) {
                    add(primitive, new Posed(pose, node, primitive));
                }
            }
        }
    }

    /** Returns how many triangles have a corner that is infinite or not a number. They count for nothing else. */
    long unmeasurable() {
        return unmeasurable;
    }

    private void add(Primitive primitive, Posed posed) {
        everywhere.removeIf(attribute -> !primitive.has(attribute));
        Accessor coordinates = primitive.attribute(Attribute.TEXCOORD_0).orElse(null);
        Accessor colors = primitive.attribute(Attribute.COLOR_0).orElse(null);
        int[] vertices = new int[3];
        for (int triangle = 0; triangle < primitive.triangles(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                vertices[corner] = posed.vertex(triangle, corner);
                posed.position(vertices[corner], corners[corner]);
            }
            corners[1].sub(corners[0], cross).cross(corners[2].sub(corners[0], scratch));
            if (!cross.isFinite()) {
                unmeasurable++;
                continue;
            }
            double third = cross.length() / 6;
            area += 3 * third;
            crosses.add(cross);
            volumeFromOrigin += corners[0].dot(cross) / 6;
            for (int corner = 0; corner < 3; corner++) {
                least.min(corners[corner]);
                most.max(corners[corner]);
                centre.fma(third, corners[corner]);
                normals += posed.normal(vertices[corner], scratch).dot(cross) / 6;
                add(uv, coordinates, vertices[corner], third);
                add(color, colors, vertices[corner], third);
            }
        }
    }

    private static void add(double[] sums, @Nullable Accessor values, int vertex, double weight) {
        for (int i = 0; values != null && i < sums.length; i++) {
            sums[i] += weight * (i < values.components() ? values.get(vertex, i) : 1);
        }
    }

    /** Adds where the triangles are. */
    void putPlace(Map<String, Object> facts) {
        if (least.x <= most.x) {
            facts.put("bounds", Numbers.rounded(least.x, least.y, least.z, most.x, most.y, most.z));
        }
        if (area > 0) {
            facts.put("centre", Numbers.rounded(centre.x / area, centre.y / area, centre.z / area));
        }
    }

    /** Adds the sums that tell whether winding, normals, coordinates and colours are right. */
    void putChecksums(Map<String, Object> facts) {
        if (!(area > 0)) {
            return;
        }
        double diagonal = least.distance(most);
        Vector3d outside = least.sub(diagonal, diagonal, diagonal, new Vector3d());
        facts.put("area", Numbers.rounded(area / (diagonal * diagonal)));
        facts.put("volume", Numbers.rounded((volumeFromOrigin - outside.dot(crosses) / 6) / Math.pow(diagonal, 3)));
        if (everywhere.contains(Attribute.NORMAL)) {
            facts.put("normals", Numbers.rounded(normals / area));
        }
        if (everywhere.contains(Attribute.TEXCOORD_0)) {
            facts.put("uv", Numbers.rounded(uv[0] / area, uv[1] / area));
        }
        if (everywhere.contains(Attribute.COLOR_0)) {
            facts.put("color", Numbers.rounded(color[0] / area, color[1] / area, color[2] / area, color[3] / area));
        }
    }
}
