package rgame.assets.model.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import rgame.assets.model.Camera;
import rgame.assets.model.KeepData;
import rgame.assets.model.Light;
import rgame.assets.model.Material;
import rgame.assets.model.Mesh;
import rgame.assets.model.Model;
import rgame.assets.model.Node;
import rgame.assets.model.Primitive;
import rgame.assets.model.Scene;
import rgame.assets.model.Skin;
import rgame.assets.model.common.Names;
import rgame.assets.model.common.References;
import rgame.core.AssetKey;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Cuts a node or a mesh out of a model. The piece shares the whole's vertices and textures. */
public final class Pieces {
    private Pieces() {}

    /** Returns the first node that the label names with all below it, or else the first such mesh. The whole is a part. */
    public static Model load(LoadContext context) throws BadFileException {
        KeepData keep = context.option(KeepData.class).orElse(KeepData.OFF);
        Model whole =
                context.get(AssetKey.of(Model.class, References.self(context)).with(keep));
        context.weight(0);
        return cut((LoadedModel) whole, context.label().orElseThrow(), context);
    }

    /** Returns a model that shows one mesh at the origin. */
    public static Model ofMesh(Mesh mesh, LoadContext context) throws BadFileException {
        List<Node> nodes = List.of(Contents.plainNode(0, mesh.name(), List.of(), Optional.of(mesh)));
        Contents contents = Contents.still(List.of(0), nodes, List.of(mesh), materialsOf(List.of(mesh)), List.of());
        return new LoadedModel(context, contents, new Hierarchy(nodes));
    }

    private static Model cut(LoadedModel whole, String label, LoadContext context) throws BadFileException {
        Object piece = References.find(label, whole.piecesByLabel());
        if (piece instanceof Node node) {
            return new LoadedModel(context, below(node, whole), whole.hierarchy());
        }
        if (piece instanceof Mesh mesh) {
            return ofMesh(mesh, context);
        }
        throw Names.noSuch("node or mesh", label, whole.piecesByLabel().keySet());
    }

    private static Contents below(Node top, LoadedModel whole) {
        List<Mesh> meshes = new ArrayList<>();
        Set<Skin> skins = new LinkedHashSet<>();
        List<Camera> cameras = new ArrayList<>();
        List<Light> lights = new ArrayList<>();
        for (Node node : whole.hierarchy().depthFirst(List.of(top.index()))) {
            node.mesh().ifPresent(meshes::add);
            node.skin().ifPresent(skins::add);
            node.camera().ifPresent(cameras::add);
            node.light().ifPresent(lights::add);
        }
        return new Contents(
                List.of(new Scene(top.name(), List.of(top.index()), top.extras())),
                0,
                whole.nodes(),
                distinct(meshes),
                materialsOf(distinct(meshes)),
                List.copyOf(skins),
                whole.animations(),
                distinct(cameras),
                distinct(lights),
                whole.extras(),
                List.of());
    }

    private static List<Material> materialsOf(List<Mesh> meshes) {
        List<Material> materials = new ArrayList<>();
        for (Mesh mesh : meshes) {
            for (Primitive primitive : mesh.primitives()) {
                if (!primitive.material().equals(Material.DEFAULT)) {
                    materials.add(primitive.material());
                }
            }
        }
        return distinct(materials);
    }

    private static <T> List<T> distinct(List<T> all) {
        Set<T> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<T> distinct = new ArrayList<>();
        for (T each : all) {
            if (seen.add(each)) {
                distinct.add(each);
            }
        }
        return distinct;
    }
}
