package rgame.assets.model.gltf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Clip;
import rgame.assets.model.Node;
import rgame.assets.model.Skin;
import rgame.assets.model.scene.JointSkin;
import rgame.assets.model.scene.KeyedClip;
import rgame.assets.model.scene.Keys;
import rgame.core.json.Json;

/** Reads skins and animations. */
final class Motion {
    private final Accessors accessors;
    private final Table nodeTable;
    private final Set<float[]> checkedTimes = Collections.newSetFromMap(new IdentityHashMap<>());

    Motion(Accessors accessors, Table nodeTable) {
        this.accessors = accessors;
        this.nodeTable = nodeTable;
    }

    Skin skin(Json skin, int index) throws IOException {
        List<Integer> joints = nodeTable.indicesOf(skin, "joints");
        float[] inverseBinds =
                skin.has("inverseBindMatrices") ? accessors.floatsOf(skin.get("inverseBindMatrices"), 16) : null;
        if (inverseBinds != null && inverseBinds.length / 16 < joints.size()) {
            throw skin.error("skin " + index + " has " + joints.size() + " joints, but " + inverseBinds.length / 16
                    + " inverse bind matrices");
        }
        return new JointSkin(Members.name(skin), joints, inverseBinds, Members.extras(skin));
    }

    Clip animation(Json animation, int index, List<Node> nodes) throws IOException {
        Table samplers = new Table(animation, "samplers", "animation sampler");
        List<Clip.Channel> channels = new ArrayList<>();
        float duration = 0;
        for (Json channel : animation.getList("channels")) {
            Json sampler = samplers.rowOf(channel.get("sampler"));
            float[] times = timesOf(sampler.get("input"));
            duration = Math.max(duration, times[times.length - 1]);
            Json target = channel.get("target");
            Clip.Property property = propertyOf(target.get("path").asString());
            Json moved = target.find("node").orElse(null);
            if (property != null && moved != null) {
                Node node = nodes.get(nodeTable.indexOf(moved));
                if (property != Clip.Property.WEIGHTS || !node.weights().isEmpty()) {
                    channels.add(channel(node, property, sampler, times));
                }
            }
        }
        return new KeyedClip(index, Members.name(animation), duration, channels, Members.extras(animation));
    }

    /** Returns null for a path that an extension defines. */
    private static Clip.@Nullable Property propertyOf(String path) {
        return switch (path) {
            case "translation" -> Clip.Property.TRANSLATION;
            case "rotation" -> Clip.Property.ROTATION;
            case "scale" -> Clip.Property.SCALE;
            case "weights" -> Clip.Property.WEIGHTS;
            default -> null;
        };
    }

    private Clip.Channel channel(Node node, Clip.Property property, Json sampler, float[] times) throws IOException {
        Json named = sampler.find("interpolation").orElse(null);
        Clip.Interpolation interpolation =
                named == null ? Clip.Interpolation.LINEAR : Members.constant(named, Clip.Interpolation.values());
        boolean morphs = property == Clip.Property.WEIGHTS;
        int width = morphs ? node.weights().size() : property == Clip.Property.ROTATION ? 4 : 3;
        float[] values = accessors.floatsOf(sampler.get("output"), morphs ? 1 : width);
        long needed = (interpolation == Clip.Interpolation.CUBICSPLINE ? 3L : 1L) * times.length * width;
        if (values.length != needed) {
            throw sampler.error("an animation sampler's " + times.length + " keys need " + needed
                    + " numbers, but accessor " + sampler.get("output") + " has " + values.length);
        }
        return new Keys(node.index(), property, interpolation, width, times, values);
    }

    private float[] timesOf(Json reference) throws IOException {
        float[] times = accessors.floatsOf(reference, 1);
        if (checkedTimes.add(times)) {
            float last = -Float.MAX_VALUE;
            for (float time : times) {
                if (!(time >= last && time <= Float.MAX_VALUE)) {
                    throw reference.error(
                            "the key times in accessor " + reference + " do not rise: " + time + " is among them");
                }
                last = time;
            }
        }
        return times;
    }
}
