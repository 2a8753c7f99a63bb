package rgame.assets.model.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Aabb;
import rgame.assets.model.Accessor;
import rgame.assets.model.Material;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.Primitive;
import rgame.assets.model.Skin;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** A primitive that has passed its checks, and lies in a {@link VertexStore}. */
public final class CheckedPrimitive implements Primitive {
    private final VertexStore store;
    private final Geometry geometry;
    private final Map<String, Accessor> attributes;
    private final Optional<Accessor> indices;
    private final List<Map<String, Accessor>> targets;
    private final Material material;
    private final Optional<Json> extras;
    private ModelDevice.@Nullable Resource vertexArray;

    CheckedPrimitive(VertexStore store, Geometry geometry, Material material, Optional<Json> extras) {
        List<Map<String, Accessor>> fixedTargets = new ArrayList<>();
        for (Map<String, Elements> target : geometry.targets()) {
            fixedTargets.add(Collections.unmodifiableMap(target));
        }
        this.store = store;
        this.geometry = geometry;
        this.attributes = Collections.unmodifiableMap(geometry.attributes());
        this.indices = Optional.ofNullable(geometry.indices());
        this.targets = List.copyOf(fixedTargets);
        this.material = material;
        this.extras = extras;
    }

    @Override
    public Mode mode() {
        return geometry.mode();
    }

    @Override
    public Material material() {
        return material;
    }

    @Override
    public Map<String, Accessor> attributes() {
        return attributes;
    }

    @Override
    public Accessor positions() {
        return geometry.positions();
    }

    @Override
    public Optional<Accessor> indices() {
        return indices;
    }

    @Override
    public List<Map<String, Accessor>> targets() {
        return targets;
    }

    @Override
    public Aabb bounds() {
        return geometry.bounds();
    }

    @Override
    public Optional<Json> extras() {
        return extras;
    }

    /** Returns how many vertices a draw call takes. */
    public int drawnVertices() {
        return indices.orElse(positions()).count();
    }

    /** Refuses a skin that has too few joints for it. */
    public void checkJoints(Skin skin) throws BadFileException {
        for (Map.Entry<String, Elements> attribute : geometry.attributes().entrySet()) {
            if (attribute.getKey().startsWith("JOINTS_")
                    && !attribute.getValue().isBelow(skin.joints().size())) {
                throw new BadFileException(
                        "a mesh names joint " + attribute.getValue().greatest() + ", but its skin has "
                                + skin.joints().size());
            }
        }
    }

    @Override
    public int triangles() {
        return switch (mode()) {
            case TRIANGLES -> drawnVertices() / 3;
            case TRIANGLE_STRIP, TRIANGLE_FAN -> Math.max(0, drawnVertices() - 2);
            default -> 0;
        };
    }

    @Override
    public int vertex(int triangle, int corner) {
        Objects.checkIndex(triangle, triangles());
        Objects.checkIndex(corner, 3);
        int place = switch (mode()) {
            case TRIANGLE_STRIP -> triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
            case TRIANGLE_FAN -> corner == 2 ? 0 : triangle + corner + 1;
            default -> 3 * triangle + corner;
        };
        return indices.isPresent() ? indices.get().getInt(place, 0) : place;
    }

    @Override
    public ModelDevice.Buffer buffer() {
        return store.buffer();
    }

    @Override
    public ModelDevice.Resource vertexArray() {
        store.buffer();
        if (vertexArray == null) {
            throw new IllegalStateException("this model's device makes no vertex arrays");
        }
        return vertexArray;
    }

    void createVertexArray(ModelDevice device, ModelDevice.Buffer buffer) {
        vertexArray = device.createVertexArray(buffer, this).orElse(null);
    }

    void disposeVertexArray() {
        if (vertexArray != null) {
            vertexArray.dispose();
        }
    }

    @Override
    public String toString() {
        return drawnVertices() + " vertices as " + mode();
    }
}
