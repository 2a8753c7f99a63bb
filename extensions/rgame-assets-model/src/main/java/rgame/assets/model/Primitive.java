package rgame.assets.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.core.json.Json;

/** Vertices that are drawn in one call, with one material. Every index in it names a vertex that is there. */
public interface Primitive {
    /** How vertices are joined. */
    enum Mode {
        POINTS(0),
        LINES(1),
        LINE_LOOP(2),
        LINE_STRIP(3),
        TRIANGLES(4),
        TRIANGLE_STRIP(5),
        TRIANGLE_FAN(6);

        private final int code;

        Mode(int code) {
            this.code = code;
        }

        /** Returns glTF's number for it, which is also OpenGL's. */
        public int code() {
            return code;
        }
    }

    /** Returns how the vertices are joined. */
    Mode mode();

    /** Returns the material, which is {@link Material#DEFAULT} if the file names none. */
    Material material();

    /** Returns all attributes by their glTF names, such as {@code "NORMAL"} and {@code "_HEAT"}. Their counts are equal. */
    Map<String, Accessor> attributes();

    /** Returns one of the attributes that have a location. */
    default Optional<Accessor> attribute(Attribute attribute) {
        return Optional.ofNullable(attributes().get(attribute.name()));
    }

    /** Tells whether it has an attribute. */
    default boolean has(Attribute attribute) {
        return attributes().containsKey(attribute.name());
    }

    /** Returns the positions, which every primitive has. */
    Accessor positions();

    /** Returns the indices. Without them, the vertices are drawn in order. */
    Optional<Accessor> indices();

    /** Returns for each morph target what it adds to attributes, by their names. */
    List<Map<String, Accessor>> targets();

    /** Returns a box around the positions, before morphing and skinning. */
    Aabb bounds();

    /** Returns the custom properties. */
    Optional<Json> extras();

    /** Returns how many triangles it has, in whichever mode. Points and lines have none. */
    int triangles();

    /**
     * Returns the vertex at a corner, from 0 to 2, of a triangle. Seen from the front they run counter-clockwise, in strips
     * too.
     *
     * @throws IllegalStateException unless the indices {@linkplain Accessor#isReadable() are readable}
     */
    int vertex(int triangle, int corner);

    /**
     * Returns the buffer in which its accessors lie. One buffer serves the whole file.
     *
     * @throws IllegalStateException if the model has no device, is not yet uploaded, or has been reloaded or released
     */
    ModelDevice.Buffer buffer();

    /**
     * Returns what {@link ModelDevice#createVertexArray} made of it. With OpenGL, its id is for {@code glBindVertexArray}.
     *
     * @throws IllegalStateException as {@link #buffer()} does
     */
    ModelDevice.Resource vertexArray();
}
