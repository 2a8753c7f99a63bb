package rgame.assets.model.obj;

import java.util.Arrays;
import rgame.assets.model.Model;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** Cuts a polygon of n corners into n - 2 triangles that keep its winding: a convex one as a fan, and any other by its ears. */
final class Polygon {
    private final Pools pools;
    private final Limits limits;
    private final Ints positions = new Ints();
    private final Ints vertices = new Ints();
    private double[] x = new double[0];
    private double[] y = new double[0];

    Polygon(Pools pools, Limits limits) {
        this.pools = pools;
        this.limits = limits;
    }

    void clear() {
        positions.clear();
        vertices.clear();
    }

    void add(int position, int vertex) {
        positions.add(position);
        vertices.add(vertex);
    }

    void triangulate(Ints indices) throws BadFileException {
        int corners = vertices.size();
        flatten(corners);
        if (isFan(corners)) {
            for (int corner = 1; corner + 1 < corners; corner++) {
                addTriangle(indices, 0, corner, corner + 1);
            }
        } else {
            limits.check(Model.POLYGON_CORNERS, corners, "a concave polygon of " + corners + " corners");
            clipEars(corners, indices);
        }
    }

    /** Drops the axis that the polygon faces most, so that in what is left it runs counter-clockwise. */
    private void flatten(int corners) {
        if (x.length < corners) {
            x = new double[corners];
            y = new double[corners];
        }
        int facing = 0;
        double most = 0;
        for (int axis = 0; axis < 3; axis++) {
            project(corners, (axis + 1) % 3, (axis + 2) % 3);
            double area = 0;
            for (int corner = 1; corner + 1 < corners; corner++) {
                area += turn(0, corner, corner + 1);
            }
            if (Math.abs(area) > Math.abs(most)) {
                most = area;
                facing = axis;
            }
        }
        project(corners, (facing + (most < 0 ? 2 : 1)) % 3, (facing + (most < 0 ? 1 : 2)) % 3);
    }

    private void project(int corners, int across, int up) {
        for (int corner = 0; corner < corners; corner++) {
            x[corner] = pools.position(positions.get(corner), across);
            y[corner] = pools.position(positions.get(corner), up);
        }
    }

    /** Returns twice the area of a triangle, which is negative if it runs clockwise. */
    private double turn(int a, int b, int c) {
        return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
    }

    /** Tells whether the first corner sees all edges from their inside, which is all that a fan needs. */
    private boolean isFan(int corners) {
        for (int corner = 1; corner + 1 < corners; corner++) {
            if (turn(0, corner, corner + 1) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Cutting an ear off changes only whether its two neighbours are ears, which keeps the work quadratic. */
    private void clipEars(int corners, Ints indices) {
        int[] next = new int[corners];
        int[] previous = new int[corners];
        boolean[] ears = new boolean[corners];
        Arrays.setAll(next, corner -> (corner + 1) % corners);
        Arrays.setAll(previous, corner -> (corner + corners - 1) % corners);
        for (int corner = 0; corner < corners; corner++) {
            ears[corner] = isEar(previous[corner], corner, next);
        }
        int tip = 0;
        for (int left = corners; left > 2; left--) {
            // One that crosses itself runs out of ears, and is then cut where the search began.
            for (int tried = 0; tried < left && !ears[tip]; tried++) {
                tip = next[tip];
            }
            int before = previous[tip];
            int after = next[tip];
            addTriangle(indices, before, tip, after);
            next[before] = after;
            previous[after] = before;
            ears[before] = isEar(previous[before], before, next);
            ears[after] = isEar(before, after, next);
            tip = next[after];
        }
    }

    private boolean isEar(int a, int b, int[] next) {
        int c = next[b];
        double area = turn(a, b, c);
        if (area <= 0) {
            return area == 0;
        }
        for (int other = next[c]; other != a; other = next[other]) {
            boolean inside = turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0;
            // The two sides of a cut that leads to a hole share their ends.
            if (inside && !isAt(other, a) && !isAt(other, b) && !isAt(other, c)) {
                return false;
            }
        }
        return true;
    }

    private boolean isAt(int corner, int place) {
        return x[corner] == x[place] && y[corner] == y[place];
    }

    private void addTriangle(Ints indices, int a, int b, int c) {
        indices.add(vertices.get(a));
        indices.add(vertices.get(b));
        indices.add(vertices.get(c));
    }
}
