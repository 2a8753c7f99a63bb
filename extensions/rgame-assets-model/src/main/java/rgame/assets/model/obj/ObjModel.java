package rgame.assets.model.obj;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.model.Accessor;
import rgame.assets.model.Attribute;
import rgame.assets.model.Material;
import rgame.assets.model.Mesh;
import rgame.assets.model.Model;
import rgame.assets.model.Node;
import rgame.assets.model.Primitive;
import rgame.assets.model.common.References;
import rgame.assets.model.geometry.Block;
import rgame.assets.model.geometry.Elements;
import rgame.assets.model.geometry.Geometry;
import rgame.assets.model.geometry.VertexStore;
import rgame.assets.model.scene.Contents;
import rgame.assets.model.scene.Hierarchy;
import rgame.assets.model.scene.LoadedModel;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Parts;
import rgame.core.spi.Remark;

/** Makes a model of an OBJ file: a node for each object, a node below it for each group, and the materials that they name. */
public final class ObjModel {
    private final LoadContext context;
    private final Map<String, MaterialLibrary> libraries = new LinkedHashMap<>();
    private final Map<String, Material> materials = new LinkedHashMap<>();
    private final List<Mesh> meshes = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final List<Remark> remarks = new ArrayList<>();
    private boolean lacksLibrary;

    private ObjModel(LoadContext context) {
        this.context = context;
    }

    /**
     * Makes the value of the load, and schedules its upload.
     *
     * @param backingBytes the size of the array that the vertices lie in, or 0 if each part has its own
     */
    public static Model of(ObjFile file, long backingBytes, LoadContext context) throws BadFileException {
        return new ObjModel(context).build(file, backingBytes);
    }

    private Model build(ObjFile file, long backingBytes) throws BadFileException {
        for (ObjFile.Name library : file.libraries()) {
            openLibrary(library);
        }
        VertexStore store = new VertexStore(context.key().path());
        Map<String, Map<String, List<Primitive>>> objects = new LinkedHashMap<>();
        for (ObjFile.Part part : file.parts()) {
            objects.computeIfAbsent(part.object(), name -> new LinkedHashMap<>())
                    .computeIfAbsent(part.group(), name -> new ArrayList<>())
                    .add(store.add(geometryOf(part), materialOf(part.material()), Optional.empty()));
        }
        List<Integer> roots = new ArrayList<>();
        objects.forEach((name, groups) -> addObject(name, groups, roots));
        context.limits().check(Model.NODES, nodes.size(), "a model of " + nodes.size() + " objects and groups");
        context.weight(store.finish(context, backingBytes));
        Contents contents = Contents.still(roots, nodes, meshes, List.copyOf(materials.values()), remarks);
        return new LoadedModel(context, contents, new Hierarchy(nodes));
    }

    /** A library that is missing sets an error, as a texture does, and the model still loads. */
    private void openLibrary(ObjFile.Name name) {
        Parts parts = context.at(name.line(), 0);
        String path = MaterialLibrary.located(name.text(), parts);
        if (parts.exists(path)) {
            libraries.put(path, parts.get(MaterialLibrary.class, path));
        } else {
            parts.optional(Material.class, path);
            lacksLibrary = true;
        }
    }

    private Material materialOf(ObjFile.Name name) {
        return name.text().isEmpty() ? Material.DEFAULT : materials.computeIfAbsent(name.text(), text -> find(name));
    }

    private Material find(ObjFile.Name name) {
        String label = References.labelOf(name.text());
        for (Map.Entry<String, MaterialLibrary> library : libraries.entrySet()) {
            if (library.getValue().has(label)) {
                return context.at(name.line(), 0).get(Material.class, library.getKey() + "#" + label);
            }
        }
        // Blender names these for faces that have no material.
        if (!lacksLibrary && !List.of("None", "(null)").contains(name.text())) {
            remarks.add(Remark.warning("no material library defines \"" + name.text() + "\", so it is plain white")
                    .at(name.line()));
        }
        return new Definition(name.text()).toMaterial(context);
    }

    private void addObject(String name, Map<String, List<Primitive>> groups, List<Integer> roots) {
        if (name.isEmpty()) {
            groups.forEach((group, primitives) -> roots.add(addNode(group, primitives, List.of())));
            return;
        }
        List<Integer> children = new ArrayList<>();
        groups.forEach((group, primitives) -> {
            if (!group.isEmpty()) {
                children.add(addNode(group, primitives, List.of()));
            }
        });
        roots.add(addNode(name, groups.getOrDefault("", List.of()), children));
    }

    private int addNode(String name, List<Primitive> primitives, List<Integer> children) {
        Optional<Mesh> mesh = primitives.isEmpty()
                ? Optional.empty()
                : Optional.of(new Mesh(name, primitives, List.of(), List.of(), Optional.empty()));
        mesh.ifPresent(meshes::add);
        nodes.add(Contents.plainNode(nodes.size(), name, children, mesh));
        return nodes.size() - 1;
    }

    private static Geometry geometryOf(ObjFile.Part part) {
        Block vertices = new Block(part.vertices());
        int stride = ObjFile.strideOf(part.layout());
        Map<String, Elements> attributes = new LinkedHashMap<>();
        attributes.put(Attribute.POSITION.name(), Elements.floats(vertices, 0, stride, 3));
        int offset = 12;
        if ((part.layout() & ObjFile.HAS_NORMALS) != 0) {
            attributes.put(Attribute.NORMAL.name(), Elements.floats(vertices, offset, stride, 3));
            offset += 12;
        }
        if ((part.layout() & ObjFile.HAS_TEXCOORDS) != 0) {
            attributes.put(Attribute.TEXCOORD_0.name(), Elements.floats(vertices, offset, stride, 2));
            offset += 8;
        }
        if ((part.layout() & ObjFile.HAS_COLORS) != 0) {
            attributes.put(Attribute.COLOR_0.name(), Elements.floats(vertices, offset, stride, 3));
        }
        Accessor.Component type = vertices.size() / stride < ObjFile.WIDE_INDICES
                ? Accessor.Component.UNSIGNED_SHORT
                : Accessor.Component.UNSIGNED_INT;
        int count = part.indices().remaining() / type.size();
        Elements indices = new Elements(new Block(part.indices()), 0, type.size(), count, type, 1, false);
        return new Geometry(part.mode(), attributes, indices, List.of(), part.bounds());
    }
}
