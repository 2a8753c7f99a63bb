package rgame.assets.model.gltf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.model.Camera;
import rgame.assets.model.Clip;
import rgame.assets.model.Light;
import rgame.assets.model.Material;
import rgame.assets.model.Mesh;
import rgame.assets.model.Model;
import rgame.assets.model.Node;
import rgame.assets.model.Primitive;
import rgame.assets.model.Scene;
import rgame.assets.model.Skin;
import rgame.assets.model.Transform;
import rgame.assets.model.common.Names;
import rgame.assets.model.common.References;
import rgame.assets.model.geometry.CheckedPrimitive;
import rgame.assets.model.geometry.VertexStore;
import rgame.assets.model.scene.Contents;
import rgame.assets.model.scene.Hierarchy;
import rgame.assets.model.scene.LoadedModel;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;
import rgame.core.spi.LoadContext;

/** Reads a glTF's tables in the order in which they refer to each other. */
public final class GltfReader {
    private final LoadContext context;
    private final Json root;
    private final Table meshTable;
    private final Table skinTable;
    private final Table cameraTable;
    private final Table lightTable;
    private final Table nodeTable;
    private final List<Material> materials = new ArrayList<>();
    private final List<Mesh> meshes = new ArrayList<>();
    private final List<Skin> skins = new ArrayList<>();
    private final List<Camera> cameras = new ArrayList<>();
    private final List<Light> lights = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final List<Clip> animations = new ArrayList<>();

    private GltfReader(LoadContext context, Json root) throws BadFileException {
        this.context = context;
        this.root = root;
        this.meshTable = new Table(root, "meshes", "mesh");
        this.skinTable = new Table(root, "skins", "skin");
        this.cameraTable = new Table(root, "cameras", "camera");
        this.lightTable = new Table(Extensions.of(root, Extensions.LIGHTS), "lights", "light");
        this.nodeTable = new Table(root, "nodes", "node");
    }

    /** Tells whether a file's extension is one of glTF's. */
    public static boolean isNamedAsOne(AssetFile file) {
        return References.hasExtension(file, "glb") || References.hasExtension(file, "gltf");
    }

    /** Reads the file that is being loaded, and schedules its upload. */
    public static Model model(LoadContext context) throws IOException {
        byte[] bytes = context.bytes();
        GltfFile file = GltfFile.of(bytes, context);
        return new GltfReader(context, file.root()).read(new BufferViews(context, file, bytes));
    }

    /** Reads the material that a label names, or else the first, and none of the geometry. */
    public static Material material(LoadContext context, Optional<String> label) throws IOException {
        Json root = GltfFile.readJson(context).root();
        Map<String, Json> all = new LinkedHashMap<>();
        for (Json material : root.getList("materials")) {
            all.putIfAbsent(References.labelOf(Members.name(material)), material);
        }
        Json found = label.isPresent()
                ? References.find(label.get(), all)
                : all.values().stream().findFirst().orElse(null);
        if (found == null) {
            throw label.isEmpty()
                    ? new BadFileException("it has no material")
                    : Names.noSuch("material", label.get(), all.keySet());
        }
        return new Materials(root, context).read(found);
    }

    private Model read(BufferViews views) throws IOException {
        context.limits().check(Model.NODES, nodeTable.size(), "a model of " + nodeTable.size() + " nodes");
        Accessors accessors = new Accessors(root, views, context.limits());
        VertexStore store = new VertexStore(context.key().path());
        readMaterials();
        Meshes meshReader = new Meshes(root, accessors, store, materials);
        for (int i = 0; i < meshTable.size(); i++) {
            meshes.add(meshReader.read(meshTable.row(i), i));
        }
        for (int i = 0; i < cameraTable.size(); i++) {
            cameras.add(Optics.camera(cameraTable.row(i)));
        }
        for (int i = 0; i < lightTable.size(); i++) {
            lights.add(Optics.light(lightTable.row(i)));
        }
        Motion motion = new Motion(accessors, nodeTable);
        for (int i = 0; i < skinTable.size(); i++) {
            skins.add(motion.skin(skinTable.row(i), i));
        }
        readNodes();
        Hierarchy hierarchy = new Hierarchy(nodes);
        Table animationTable = new Table(root, "animations", "animation");
        for (int i = 0; i < animationTable.size(); i++) {
            animations.add(motion.animation(animationTable.row(i), i, nodes));
        }
        Contents contents = contents(hierarchy);
        context.weight(store.finish(context, views.backingBytes()) + accessors.floatBytes());
        return new LoadedModel(context, contents, hierarchy);
    }

    /** These come first, so that workers decode the textures while the geometry is checked. */
    private void readMaterials() throws BadFileException {
        Table table = new Table(root, "materials", "material");
        Materials reader = new Materials(root, context);
        for (int i = 0; i < table.size(); i++) {
            materials.add(reader.read(table.row(i)));
        }
    }

    private void readNodes() throws BadFileException {
        long drawn = 0;
        for (int i = 0; i < nodeTable.size(); i++) {
            Node node = node(nodeTable.row(i), i);
            nodes.add(node);
            if (node.mesh().isPresent()) {
                drawn += checkMesh(node, nodeTable.row(i));
                context.limits().check(Model.DRAWN_VERTICES, drawn, "the number of vertices that its nodes draw");
            }
        }
    }

    /** Holds a node's mesh against its skin, and returns how many vertices it draws. */
    private static long checkMesh(Node node, Json place) throws BadFileException {
        long drawn = 0;
        for (Primitive each : node.mesh().orElseThrow().primitives()) {
            CheckedPrimitive primitive = (CheckedPrimitive) each;
            drawn += Math.max(primitive.drawnVertices(), primitive.positions().count());
            try {
                if (node.skin().isPresent()) {
                    primitive.checkJoints(node.skin().get());
                }
            } catch (BadFileException e) {
                throw e.at(place.line(), place.column());
            }
        }
        return drawn;
    }

    private Node node(Json node, int index) throws BadFileException {
        Optional<Mesh> mesh = meshTable.pick(node, "mesh", meshes);
        List<Float> weights = mesh.isPresent() ? mesh.get().weights() : List.of();
        return new Node(
                index,
                Members.name(node),
                nodeTable.indicesOf(node, "children"),
                transformOf(node),
                mesh,
                skinTable.pick(node, "skin", skins),
                cameraTable.pick(node, "camera", cameras),
                lightTable.pick(Extensions.of(node, Extensions.LIGHTS), "light", lights),
                node.has("weights") ? Members.weights(node, weights.size()) : weights,
                Members.extras(node));
    }

    private static Transform transformOf(Json node) throws BadFileException {
        if (node.has("matrix")) {
            return Transform.ofMatrix(Members.numbers(node, "matrix", new float[16]));
        }
        return Transform.of(
                Members.numbers(node, "translation", 0, 0, 0),
                Members.numbers(node, "rotation", 0, 0, 0, 1),
                Members.numbers(node, "scale", 1, 1, 1));
    }

    private Contents contents(Hierarchy hierarchy) throws BadFileException {
        Table table = new Table(root, "scenes", "scene");
        List<Scene> scenes = new ArrayList<>();
        for (int i = 0; i < table.size(); i++) {
            Json scene = table.row(i);
            scenes.add(new Scene(Members.name(scene), nodeTable.indicesOf(scene, "nodes"), Members.extras(scene)));
        }
        int shown = !scenes.isEmpty() && root.has("scene") ? table.indexOf(root.get("scene")) : 0;
        if (scenes.isEmpty()) {
            scenes.add(new Scene("", hierarchy.roots(), Optional.empty()));
        }
        return new Contents(
                scenes,
                shown,
                nodes,
                meshes,
                materials,
                skins,
                animations,
                cameras,
                lights,
                Members.extras(root),
                Extensions.ignored(root));
    }
}
