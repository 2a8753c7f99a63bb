package rgame.assets.model.obj;

import java.nio.ByteBuffer;
import rgame.assets.model.Primitive;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** The polygons, lines or points that make one primitive: alike in object, group, material and attributes. */
final class Faces {
    private final String object;
    private final String group;
    private final ObjFile.Name material;
    private final Primitive.Mode mode;
    private final int layout;

    /** For each element its line and its number of corners, then for each corner a position, a coordinate and a normal. */
    private final Ints elements = new Ints();

    Faces(String object, String group, ObjFile.Name material, Primitive.Mode mode, int layout) {
        this.object = object;
        this.group = group;
        this.material = material;
        this.mode = mode;
        this.layout = layout;
    }

    boolean takes(Primitive.Mode otherMode, int otherLayout) {
        return mode == otherMode && layout == otherLayout;
    }

    void add(Ints corners, int line) {
        elements.add(line);
        elements.add(corners.size() / 3);
        elements.add(corners, 0, corners.size());
    }

    ObjFile.Part toPart(Pools pools, Limits limits) throws BadFileException {
        Vertices vertices = new Vertices(pools, pools.available(layout));
        Polygon polygon = new Polygon(pools, limits);
        Ints indices = new Ints();
        for (int at = 0; at < elements.size(); at += 2 + 3 * elements.get(at + 1)) {
            try {
                addElement(at, vertices, polygon, indices);
            } catch (BadFileException e) {
                throw e.at(elements.get(at), 0);
            }
        }
        ByteBuffer indexBytes = vertices.count() < ObjFile.WIDE_INDICES ? indices.toShorts() : indices.toInts();
        return new ObjFile.Part(
                object, group, material, mode, vertices.layout(), vertices.bounds(), vertices.bytes(), indexBytes);
    }

    private void addElement(int start, Vertices vertices, Polygon polygon, Ints indices) throws BadFileException {
        int corners = elements.get(start + 1);
        boolean needsCutting = mode == Primitive.Mode.TRIANGLES && corners > 3;
        polygon.clear();
        for (int corner = 0, at = start + 2; corner < corners; corner++, at += 3) {
            int vertex = vertices.indexOf(elements.get(at), elements.get(at + 1), elements.get(at + 2));
            if (needsCutting) {
                polygon.add(elements.get(at), vertex);
            } else {
                indices.add(vertex);
            }
            if (mode == Primitive.Mode.LINES && corner > 0 && corner < corners - 1) {
                indices.add(vertex);
            }
        }
        if (needsCutting) {
            polygon.triangulate(indices);
        }
    }
}
