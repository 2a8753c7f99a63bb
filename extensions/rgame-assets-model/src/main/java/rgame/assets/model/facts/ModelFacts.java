package rgame.assets.model.facts;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rgame.assets.model.Camera;
import rgame.assets.model.Clip;
import rgame.assets.model.Light;
import rgame.assets.model.Material;
import rgame.assets.model.Mesh;
import rgame.assets.model.Model;
import rgame.assets.model.Node;
import rgame.assets.model.Pose;
import rgame.assets.model.Primitive;
import rgame.assets.model.scene.LoadedModel;
import rgame.core.spi.Remark;

/** The facts of a model: those of its scene as it is drawn. Without readable vertices, they leave out the measures. */
public final class ModelFacts {
    /** An animation is measured this far in, which is on no key that an artist would set. */
    private static final double SAMPLE_POINT = 0.37;

    private ModelFacts() {}

    public static Map<String, Object> of(Model model) {
        Pose pose = model.newPose();
        IdentityHashMap<Material, Long> uses = new IdentityHashMap<>();
        for (Node node : pose.nodes()) {
            for (Primitive primitive : node.mesh().map(Mesh::primitives).orElse(List.of())) {
                uses.merge(primitive.material(), (long) primitive.triangles(), Long::sum);
            }
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("triangles", uses.values().stream().mapToLong(Long::longValue).sum());
        if (isReadable(model)) {
            Measures atRest = new Measures(pose);
            atRest.putPlace(facts);
            atRest.putChecksums(facts);
        }
        facts.put("nodes", pose.nodes().stream().map(Node::name).toList());
        facts.put("meshes", model.meshes().stream().map(Mesh::name).toList());
        facts.put(
                "materials",
                model.materials().stream()
                        .map(each -> MaterialFacts.of(each, uses.getOrDefault(each, 0L)))
                        .toList());
        facts.put(
                "skins",
                model.skins().stream().map(skin -> skin.joints().size()).toList());
        facts.put(
                "animations",
                model.animations().stream()
                        .map(each -> of(each, pose, isReadable(model)))
                        .toList());
        if (!model.cameras().isEmpty()) {
            facts.put("cameras", model.cameras().stream().map(Camera::name).toList());
        }
        if (!model.lights().isEmpty()) {
            facts.put("lights", model.lights().stream().map(Light::name).toList());
        }
        return facts;
    }

    private static Map<String, Object> of(Clip animation, Pose pose, boolean readable) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", animation.name());
        facts.put("duration", Numbers.rounded(animation.duration()));
        if (readable) {
            new Measures(pose.reset().apply(animation, SAMPLE_POINT * animation.duration())).putPlace(facts);
        }
        return facts;
    }

    private static boolean isReadable(Model model) {
        return model.meshes().stream()
                .flatMap(mesh -> mesh.primitives().stream())
                .limit(1)
                .allMatch(primitive -> primitive.positions().isReadable());
    }

    /** Returns what is wrong with a model that loads. */
    public static List<Remark> review(Model model) {
        List<Remark> remarks = new ArrayList<>(model instanceof LoadedModel loaded ? loaded.remarks() : List.of());
        long unmeasurable = isReadable(model) ? new Measures(model.newPose()).unmeasurable() : 0;
        if (unmeasurable > 0) {
            remarks.add(
                    Remark.fault(unmeasurable + " of its triangles have a corner that is infinite or not a number"));
        }
        for (Mesh mesh : model.meshes()) {
            if (mesh.primitives().stream().anyMatch(ModelFacts::lacksCoordinates)) {
                String which = mesh.name().isEmpty() ? "a mesh" : "the mesh \"" + mesh.name() + "\"";
                remarks.add(Remark.warning(which + " has a texture, but no coordinates for it")
                        .suggest("Unwrap it, and export its UVs."));
            }
        }
        return remarks;
    }

    private static boolean lacksCoordinates(Primitive primitive) {
        return primitive.triangles() > 0
                && primitive.material().textures().values().stream()
                        .anyMatch(texture -> !primitive.attributes().containsKey("TEXCOORD_" + texture.texCoord()));
    }
}
