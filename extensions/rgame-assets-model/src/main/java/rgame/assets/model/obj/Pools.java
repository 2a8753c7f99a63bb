package rgame.assets.model.obj;

import rgame.core.BadFileException;

/** The positions, colours, normals and texture coordinates of an OBJ file, which its faces pick from. */
final class Pools {
    private static final float UNCOLORED = Float.NaN;

    private final Ints positions = new Ints();
    private final Ints colors = new Ints();
    private final Ints normals = new Ints();
    private final Ints texCoords = new Ints();
    private float brightest;
    private boolean colorsAreBytes = true;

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

    /** Returns the attributes that faces of a layout get. Some exporters index coordinates or normals, and write none. */
    int available(int layout) {
        int written = (texCoordCount() > 0 ? ObjFile.HAS_TEXCOORDS : 0) | (normalCount() > 0 ? ObjFile.HAS_NORMALS : 0);
        return (layout & written) | (hasColors() ? ObjFile.HAS_COLORS : 0);
    }

    private boolean hasColors() {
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
            addColor(red);
            addColor(lines.number());
            addColor(lines.number());
        } else if (hasColors()) {
            whitenUpTo(positions.size());
        }
    }

    private void addColor(float channel) {
        colors.addFloat(channel);
        brightest = Math.max(brightest, channel);
        colorsAreBytes &= channel == ((int) channel & 0xff);
    }

    private void whitenUpTo(int size) {
        while (colors.size() < size) {
            colors.addFloat(UNCOLORED);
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
            // Scanners' tools write whole numbers up to 255.
            float white = colorsAreBytes && brightest > 1 ? 255 : 1;
            for (int at = 3 * position; at < 3 * position + 3; at++) {
                vertices.addFloat(Float.isNaN(colors.getFloat(at)) ? 1 : colors.getFloat(at) / white);
            }
        }
    }
}
