package rgame.assets.model.obj;

import rgame.core.BadFileException;

/** The positions, colours, normals and texture coordinates of an OBJ file, which its faces pick from. */
final class Pools {
    private final Ints positions = new Ints();
    private final Ints colors = new Ints();
    private final Ints normals = new Ints();
    private final Ints texCoords = new Ints();

    int positionCount() {
        return positions.size() / 3;
    }

    int normalCount() {
        return normals.size() / 3;
    }

    int texCoordCount() {
        return texCoords.size() / 2;
    }

    float position(int vertex, int axis) {
        return positions.getFloat(3 * vertex + axis);
    }

    boolean hasColors() {
        return colors.size() > 0;
    }

    /** One more number is the weight of a curve's point, and three more are a colour. */
    void readPosition(Lines lines) throws BadFileException {
        for (int axis = 0; axis < 3; axis++) {
            positions.addFloat(lines.number());
        }
        float red = lines.atEnd() ? 0 : lines.number();
        if (!lines.atEnd()) {
            whitenUpTo(positions.size() - 3);
            colors.addFloat(red);
            colors.addFloat(lines.number());
            colors.addFloat(lines.number());
        } else if (hasColors()) {
            whitenUpTo(positions.size());
        }
    }

    private void whitenUpTo(int size) {
        while (colors.size() < size) {
            colors.addFloat(1);
        }
    }

    void readNormal(Lines lines) throws BadFileException {
        for (int axis = 0; axis < 3; axis++) {
            normals.addFloat(orZero(lines.anyNumber()));
        }
    }

    /** OBJ's v runs up, and a model's down. */
    void readTexCoord(Lines lines) throws BadFileException {
        texCoords.addFloat(orZero(lines.anyNumber()));
        texCoords.addFloat(1 - (lines.atEnd() ? 0 : orZero(lines.anyNumber())));
    }

    /** Exporters write NaN for the normals and coordinates of faces that have no area. */
    private static float orZero(float number) {
        return Float.isFinite(number) ? number : 0;
    }

    /** Adds one vertex to others of a layout. */
    void addVertex(Ints vertices, int layout, int position, int texCoord, int normal) {
        vertices.add(positions, 3 * position, 3);
        if ((layout & ObjFile.HAS_NORMALS) != 0) {
            vertices.add(normals, 3 * normal, 3);
        }
        if ((layout & ObjFile.HAS_TEXCOORDS) != 0) {
            vertices.add(texCoords, 2 * texCoord, 2);
        }
        if ((layout & ObjFile.HAS_COLORS) != 0) {
            vertices.add(colors, 3 * position, 3);
        }
    }
}
