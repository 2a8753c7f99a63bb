package rgame.assets.model.scene;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture;
import rgame.assets.model.Camera;
import rgame.assets.model.Clip;
import rgame.assets.model.Light;
import rgame.assets.model.Material;
import rgame.assets.model.Mesh;
import rgame.assets.model.Model;
import rgame.assets.model.Node;
import rgame.assets.model.Pose;
import rgame.assets.model.Scene;
import rgame.assets.model.Skin;
import rgame.assets.model.common.Names;
import rgame.assets.model.common.References;
import rgame.assets.model.picture.Thumbnail;
import rgame.core.json.Json;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;
import rgame.core.spi.Successor;

/** A model: checked contents, and the way to the one that a reload puts in its place. */
public final class LoadedModel implements Model, Picture {
    private final String name;
    private final Contents contents;
    private final Hierarchy hierarchy;
    private final Successor<Model> successor;
    private final Map<String, Clip> animationsByName = new HashMap<>();
    private final IdentityHashMap<Scene, Rig> rigs = new IdentityHashMap<>();

    private final Map<String, Object> piecesByLabel = new LinkedHashMap<>();

    public LoadedModel(LoadContext context, Contents contents, Hierarchy hierarchy) {
        this.name = context.key().path();
        this.contents = contents;
        this.hierarchy = hierarchy;
        this.successor = context.successor(Model.class);
        for (Clip animation : contents.animations()) {
            animationsByName.putIfAbsent(animation.name(), animation);
        }
    }

    public List<Remark> remarks() {
        return contents.remarks();
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    /** Returns the first node of each name, or else the first mesh. A level may ask a large kit for every one. */
    synchronized Map<String, Object> piecesByLabel() {
        if (piecesByLabel.isEmpty()) {
            nodes().forEach(node -> piecesByLabel.putIfAbsent(References.labelOf(node.name()), node));
            meshes().forEach(mesh -> piecesByLabel.putIfAbsent(References.labelOf(mesh.name()), mesh));
        }
        return piecesByLabel;
    }

    /** Returns the model that has taken this one's place, or else this one. */
    LoadedModel present() {
        return successor.isDue() && successor.find() instanceof LoadedModel next ? next : this;
    }

    @Override
    public Scene scene() {
        return contents.scenes().get(contents.scene());
    }

    @Override
    public List<Scene> scenes() {
        return contents.scenes();
    }

    @Override
    public List<Node> nodes() {
        return contents.nodes();
    }

    @Override
    public List<Mesh> meshes() {
        return contents.meshes();
    }

    @Override
    public List<Material> materials() {
        return contents.materials();
    }

    @Override
    public List<Skin> skins() {
        return contents.skins();
    }

    @Override
    public List<Clip> animations() {
        return contents.animations();
    }

    @Override
    public List<Camera> cameras() {
        return contents.cameras();
    }

    @Override
    public List<Light> lights() {
        return contents.lights();
    }

    @Override
    public Optional<Json> extras() {
        return contents.extras();
    }

    @Override
    public Node node(String wanted) {
        for (int i = 0; i < nodes().size(); i++) {
            if (nodes().get(i).name().equals(wanted)) {
                return nodes().get(i);
            }
        }
        throw noSuch("node", wanted, nodes().stream().map(Node::name).toList());
    }

    @Override
    public Clip animation(String wanted) {
        Clip animation = animationsByName.get(wanted);
        if (animation == null) {
            throw noSuch(
                    "animation", wanted, animations().stream().map(Clip::name).toList());
        }
        return animation;
    }

    private IllegalArgumentException noSuch(String kind, String wanted, List<String> names) {
        return new IllegalArgumentException(
                name + " has no " + kind + " named \"" + wanted + "\". " + Names.offer(wanted, names));
    }

    @Override
    public Pose newPose(Scene scene) {
        return new ScenePose(rigOf(scene));
    }

    synchronized Rig rigOf(Scene scene) {
        Rig rig = rigs.get(scene);
        if (rig == null) {
            if (!scenes().contains(scene)) {
                throw new IllegalArgumentException("this is not one of the scenes of " + name);
            }
            rig = new Rig(this, scene);
            rigs.put(scene, rig);
        }
        return rig;
    }

    @Override
    public Bounds bounds() {
        return new Bounds(0, 0, Thumbnail.SIDE, Thumbnail.SIDE);
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        Thumbnail.draw(this, canvas, seconds);
    }

    @Override
    public String toString() {
        return "model " + name;
    }
}
