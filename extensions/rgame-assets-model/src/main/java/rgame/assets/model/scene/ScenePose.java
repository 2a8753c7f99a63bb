package rgame.assets.model.scene;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import rgame.assets.model.Aabb;
import rgame.assets.model.Attribute;
import rgame.assets.model.Clip;
import rgame.assets.model.Mesh;
import rgame.assets.model.Model;
import rgame.assets.model.Node;
import rgame.assets.model.Pose;
import rgame.assets.model.Primitive;
import rgame.assets.model.Skin;

/** A pose. It works out the world matrices when one is first asked for after a change. */
final class ScenePose implements Pose {
    private final Quaternionf scratchRotation = new Quaternionf();
    private final Matrix4f scratchMatrix = new Matrix4f();
    private Rig rig;
    private Local[] locals;
    private Matrix4f[] worlds;
    private float[] sample;
    private boolean stale;

    ScenePose(Rig rig) {
        adopt(rig);
    }

    private void adopt(Rig other) {
        rig = other;
        locals = new Local[other.rest.length];
        worlds = new Matrix4f[other.rest.length];
        for (int slot = 0; slot < locals.length; slot++) {
            locals[slot] = new Local(other.rest[slot]);
            worlds[slot] = new Matrix4f();
        }
        sample = new float[other.widestChannel];
        stale = true;
    }

    private void followReload() {
        Rig present = rig.present();
        if (!present.equals(rig)) {
            adopt(present);
        }
    }

    @Override
    public Model model() {
        return rig.model;
    }

    @Override
    public List<Node> nodes() {
        followReload();
        return rig.shown;
    }

    @Override
    public Pose reset() {
        followReload();
        for (int slot = 0; slot < locals.length; slot++) {
            locals[slot].set(rig.rest[slot]);
        }
        stale = true;
        return this;
    }

    @Override
    public Pose play(String name, double seconds) {
        Clip animation = reset().model().animation(name);
        return apply(animation, animation.loop(seconds));
    }

    @Override
    public Pose blend(Clip animation, double seconds, float weight) {
        List<Clip.Channel> channels = KeyedClip.in(rig.model, animation).channels();
        for (int i = 0; i < channels.size(); i++) {
            Clip.Channel channel = channels.get(i);
            int slot = rig.slotOf(channel.node());
            if (slot != Rig.NONE) {
                channel.sample(seconds, sample);
                locals[slot].blend(channel.property(), sample, weight, scratchRotation);
            }
        }
        stale = true;
        return this;
    }

    @Override
    public Pose place(Node node, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
        locals[slotOf(node)].place(translation, rotation, scale);
        stale = true;
        return this;
    }

    @Override
    public Matrix4fc world(Node node) {
        return worldAt(slotOf(node));
    }

    private Matrix4fc worldAt(int wanted) {
        if (stale) {
            for (int slot = 0; slot < worlds.length; slot++) {
                int parent = rig.parentSlots[slot];
                if (parent == Rig.NONE) {
                    worlds[slot].set(locals[slot].matrix());
                } else {
                    worlds[parent].mul(locals[slot].matrix(), worlds[slot]);
                }
            }
            stale = false;
        }
        return worlds[wanted];
    }

    /** A node that was kept across a reload is found again by its name. */
    private int slotOf(Node node) {
        int slot = rig.slotOf(node.index());
        if (slot != Rig.NONE && rig.slots.get(slot).name().equals(node.name())) {
            return slot;
        }
        for (slot = 0; slot < locals.length && !node.name().isEmpty(); slot++) {
            if (rig.slots.get(slot).name().equals(node.name())) {
                return slot;
            }
        }
        throw new IllegalArgumentException(
                "node " + node.index() + " \"" + node.name() + "\" is not in this scene of the " + rig.model);
    }

    @Override
    public float weight(Node node, int target) {
        return locals[slotOf(node)].weight(target);
    }

    @Override
    public Matrix4f joint(Skin skin, int joint, Matrix4f into) {
        int slot = rig.slotOf(skin.joints().get(joint));
        if (slot == Rig.NONE) {
            throw new IllegalArgumentException("the " + skin + " is not in this scene of the " + rig.model);
        }
        return worldAt(slot).mul(skin.inverseBind(joint, into), into);
    }

    @Override
    public void joints(Skin skin, float[] into) {
        for (int joint = 0; joint < skin.joints().size(); joint++) {
            joint(skin, joint, scratchMatrix).get(into, 16 * joint);
        }
    }

    @Override
    public Aabb bounds() {
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
        for (Node node : nodes()) {
            for (Primitive primitive : node.mesh().map(Mesh::primitives).orElse(List.of())) {
                Skin skin = primitive.has(Attribute.JOINTS_0) ? node.skin().orElse(null) : null;
                if (skin == null) {
                    include(primitive.bounds(), world(node), least, most);
                }
                // A skinned vertex is a mean of where its joints would each put it.
                for (int joint = 0; skin != null && joint < skin.joints().size(); joint++) {
                    include(primitive.bounds(), joint(skin, joint, scratchMatrix), least, most);
                }
            }
        }
        return least.x <= most.x
                ? new Aabb(least.x, least.y, least.z, most.x, most.y, most.z)
                : new Aabb(0, 0, 0, 0, 0, 0);
    }

    private static void include(Aabb box, Matrix4fc matrix, Vector3f least, Vector3f most) {
        Vector3f low = new Vector3f();
        Vector3f high = new Vector3f();
        matrix.transformAab(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ(), low, high);
        least.min(low);
        most.max(high);
    }
}
