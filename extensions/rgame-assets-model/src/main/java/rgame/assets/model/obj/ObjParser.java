package rgame.assets.model.obj;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Primitive;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** Reads the statements of an OBJ file. Those for curves, surfaces and smoothing are passed over. */
final class ObjParser {
    private final Lines lines;
    private final Limits limits;
    private final Pools pools = new Pools();
    private final List<ObjFile.Name> libraries = new ArrayList<>();
    private final Map<String, Faces> facesByKey = new LinkedHashMap<>();
    private final Ints corners = new Ints();
    private String object = "";
    private String group = "";
    private ObjFile.Name material = new ObjFile.Name("", 0);
    private @Nullable Faces current;

    ObjParser(Lines lines, Limits limits) {
        this.lines = lines;
        this.limits = limits;
    }

    ObjFile parse() throws BadFileException {
        while (lines.nextStatement()) {
            statement();
            lines.skipLine();
        }
        if (pools.positionCount() == 0) {
            throw new BadFileException("this is not a Wavefront OBJ: it has no vertices");
        }
        if (facesByKey.isEmpty()) {
            addPointCloud();
        }
        List<ObjFile.Part> parts = new ArrayList<>();
        for (Faces faces : facesByKey.values()) {
            parts.add(faces.toPart(pools, limits));
        }
        return new ObjFile(libraries, parts);
    }

    private void statement() throws BadFileException {
        if (lines.take('v')) {
            pools.readPosition(lines);
        } else if (lines.take('f')) {
            element(Primitive.Mode.TRIANGLES);
        } else if (lines.take('v', 'n')) {
            pools.readNormal(lines);
        } else if (lines.take('v', 't')) {
            pools.readTexCoord(lines);
        } else {
            rareStatement(lines.word().toLowerCase(Locale.ROOT));
        }
    }

    private void rareStatement(String keyword) throws BadFileException {
        switch (keyword) {
            case "l" -> element(Primitive.Mode.LINES);
            case "p" -> element(Primitive.Mode.POINTS);
            case "o" -> switchTo(lines.rest(), "", material);
            case "g" -> switchTo(object, lines.rest(), material);
            case "usemtl" -> switchTo(object, group, new ObjFile.Name(lines.rest(), lines.line()));
            case "mtllib" -> addLibraries(lines.rest());
            default -> {}
        }
    }

    private void switchTo(String nextObject, String nextGroup, ObjFile.Name nextMaterial) {
        object = nextObject;
        group = nextGroup;
        material = nextMaterial;
        current = null;
    }

    /** A name may hold blanks, so only an extension ends one. */
    private void addLibraries(String names) {
        for (String name : names.split("(?i)(?<=\\.mtl\"?)\\s+", -1)) {
            if (!name.isEmpty()) {
                libraries.add(new ObjFile.Name(MaterialLibrary.unquoted(name), lines.line()));
            }
        }
    }

    private void element(Primitive.Mode mode) throws BadFileException {
        corners.clear();
        int layout = ObjFile.HAS_NORMALS | ObjFile.HAS_TEXCOORDS;
        while (!lines.atEnd()) {
            corners.add(absolute(lines.index(), pools.positionCount(), "vertex"));
            boolean hasTexCoord = lines.takeSlashBeforeIndex();
            corners.add(hasTexCoord ? absolute(lines.index(), pools.texCoordCount(), "texture coordinate") : 0);
            boolean hasNormal = lines.takeSlashBeforeIndex();
            corners.add(hasNormal ? absolute(lines.index(), pools.normalCount(), "normal") : 0);
            layout &= (hasTexCoord ? ObjFile.HAS_TEXCOORDS : 0) | (hasNormal ? ObjFile.HAS_NORMALS : 0);
        }
        int least = mode == Primitive.Mode.TRIANGLES ? 3 : mode == Primitive.Mode.LINES ? 2 : 1;
        if (corners.size() >= 3 * least) {
            facesOf(mode, layout).add(corners, lines.line());
        }
    }

    /** An index from 1 may name what comes later in the file, and is checked at its end. */
    private int absolute(int index, int countSoFar, String noun) throws BadFileException {
        if (index < -countSoFar) {
            throw lines.error("there is no " + noun + " " + index + ": only " + countSoFar + " come before it");
        }
        return index > 0 ? index - 1 : countSoFar + index;
    }

    private Faces facesOf(Primitive.Mode mode, int layout) {
        if (current == null || !current.takes(mode, layout)) {
            String key = object + "\n" + group + "\n" + material.text() + "\n" + mode + layout;
            current = facesByKey.get(key);
            if (current == null) {
                current = new Faces(object, group, material, mode, layout);
                facesByKey.put(key, current);
            }
        }
        return current;
    }

    private void addPointCloud() {
        corners.clear();
        for (int position = 0; position < pools.positionCount(); position++) {
            corners.add(position);
            corners.add(0);
            corners.add(0);
        }
        facesOf(Primitive.Mode.POINTS, 0).add(corners, 0);
    }
}
