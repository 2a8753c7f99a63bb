package rgame.assets.model.gltf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Attribute;
import rgame.assets.model.Material;
import rgame.assets.model.Mesh;
import rgame.assets.model.Primitive;
import rgame.assets.model.geometry.Elements;
import rgame.assets.model.geometry.Geometry;
import rgame.assets.model.geometry.VertexStore;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** Reads the meshes, and gives their vertices a place in a store. */
final class Meshes {
    private final Accessors accessors;
    private final VertexStore store;
    private final Table materialTable;
    private final List<Material> materials;

    Meshes(Json root, Accessors accessors, VertexStore store, List<Material> materials) throws BadFileException {
        this.accessors = accessors;
        this.store = store;
        this.materialTable = new Table(root, "materials", "material");
        this.materials = materials;
    }

    Mesh read(Json mesh, int index) throws IOException {
        List<Primitive> primitives = new ArrayList<>();
        int targets = 0;
        for (Json primitive : mesh.get("primitives").asList()) {
            targets = Math.max(targets, primitive.getList("targets").size());
            Geometry geometry = geometryOf(primitive);
            if (geometry == null) {
                continue;
            }
            Material material =
                    materialTable.pick(primitive, "material", materials).orElse(Material.DEFAULT);
            try {
                primitives.add(store.add(geometry, material, Members.extras(primitive)));
            } catch (BadFileException e) {
                String name = Members.name(mesh).isEmpty() ? "" : " (" + Members.name(mesh) + ")";
                throw primitive
                        .error("a primitive of mesh " + index + name + " is damaged: " + e.getMessage())
                        .suggest(e.suggestion());
            }
        }
        return new Mesh(
                Members.name(mesh),
                primitives,
                Members.weights(mesh, targets),
                targetNames(mesh),
                Members.extras(mesh));
    }

    /** Returns null for a primitive that has nothing to draw, which the specification says to skip. */
    private @Nullable Geometry geometryOf(Json primitive) throws IOException {
        Json attributes = primitive.get("attributes");
        Json positions = attributes.asMap().get(Attribute.POSITION.name());
        Json indices = primitive.find("indices").orElse(null);
        if (positions == null || accessors.isEmpty(positions) || (indices != null && accessors.isEmpty(indices))) {
            return null;
        }
        if (Extensions.of(primitive, Extensions.DRACO) != null && !accessors.hasData(positions)) {
            throw Extensions.draco(primitive);
        }
        Primitive.Mode mode = Geometry.modeOf(primitive.getInt("mode", Primitive.Mode.TRIANGLES.code()));
        if (mode == null) {
            throw primitive.error("a primitive has the unknown mode " + primitive.get("mode"));
        }
        List<Map<String, Elements>> targets = new ArrayList<>();
        for (Json target : primitive.getList("targets")) {
            targets.add(byName(target));
        }
        return new Geometry(
                mode,
                byName(attributes),
                indices == null ? null : accessors.indicesOf(indices),
                targets,
                accessors.boundsOf(positions));
    }

    private Map<String, Elements> byName(Json attributes) throws IOException {
        Map<String, Elements> all = new LinkedHashMap<>();
        for (Map.Entry<String, Json> attribute : attributes.asMap().entrySet()) {
            all.put(attribute.getKey(), accessors.get(attribute.getValue()));
        }
        return all;
    }

    /** These are a custom of exporters, so anything else under that name is the game's own. */
    private static List<String> targetNames(Json mesh) throws BadFileException {
        Json given = mesh.has("extras") ? mesh.get("extras").find("targetNames").orElse(null) : null;
        List<String> names = new ArrayList<>();
        if (given != null && given.kind() == Json.Kind.ARRAY) {
            for (Json name : given.asList()) {
                names.add(name.kind() == Json.Kind.STRING ? name.asString() : "");
            }
        }
        return names;
    }
}
