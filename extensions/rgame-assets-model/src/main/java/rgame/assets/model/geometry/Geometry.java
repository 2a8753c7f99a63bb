package rgame.assets.model.geometry;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Aabb;
import rgame.assets.model.Attribute;
import rgame.assets.model.Primitive;
import rgame.core.BadFileException;

/**
 * What a reader found for one primitive, before it is checked.
 */
public record Geometry(
        Primitive.Mode mode,
        Map<String, Elements> attributes,
        @Nullable Elements indices,
        List<Map<String, Elements>> targets,
        Aabb bounds) {
    /** Returns the mode that has one of glTF's numbers. */
    public static Primitive.@Nullable Mode modeOf(int code) {
        for (Primitive.Mode mode : Primitive.Mode.values()) {
            if (mode.code() == code) {
                return mode;
            }
        }
        return null;
    }

    Elements positions() {
        return Objects.requireNonNull(attributes.get(Attribute.POSITION.name()));
    }

    /** Refuses whatever would make a driver read outside the buffer. */
    void check() throws BadFileException {
        int vertices = positions().count();
        checkCounts(attributes, vertices);
        for (Map<String, Elements> target : targets) {
            checkCounts(target, vertices);
            for (Map.Entry<String, Elements> moved : target.entrySet()) {
                boolean isDirection =
                        moved.getKey().equals("NORMAL") || moved.getKey().equals("POSITION");
                if (isDirection && moved.getValue().components() != 3) {
                    throw new BadFileException("a morph target's " + moved.getKey() + " must have 3 components");
                }
            }
        }
        for (Attribute attribute : Attribute.values()) {
            Elements elements = attributes.get(attribute.name());
            if (elements != null) {
                checkType(attribute.name(), elements, attribute.components());
            }
        }
        if (indices != null) {
            if (!indices.isUnsignedInteger() || indices.components() != 1) {
                throw new BadFileException("its indices must be unsigned integers, not " + indices);
            }
            if (!indices.isBelow(vertices)) {
                throw new BadFileException(
                        "it has the index " + indices.greatest() + ", but only " + vertices + " vertices");
            }
        }
    }

    private static void checkCounts(Map<String, Elements> all, int vertices) throws BadFileException {
        for (Map.Entry<String, Elements> each : all.entrySet()) {
            if (each.getValue().count() != vertices) {
                throw new BadFileException("it has " + vertices + " positions, but "
                        + each.getValue().count() + " of " + each.getKey());
            }
            if (each.getKey().startsWith("JOINTS_") || each.getKey().startsWith("WEIGHTS_")) {
                checkType(each.getKey(), each.getValue(), 4);
            }
        }
    }

    private static void checkType(String name, Elements elements, int components) throws BadFileException {
        // Exporters leave out an alpha or a tangent's sign, and give a third coordinate. A shader fills up or leaves
        // off the rest.
        boolean mayHaveThree = name.startsWith("COLOR_") || name.startsWith("TEXCOORD_") || name.equals("TANGENT");
        if (elements.components() != components && !(mayHaveThree && elements.components() == 3)) {
            throw new BadFileException(
                    "its " + name + " has " + elements.components() + " components, not " + components);
        }
        if (name.startsWith("JOINTS_") && !elements.isUnsignedInteger()) {
            throw new BadFileException("its " + name + " must be unsigned integers, not " + elements.component());
        }
    }
}
