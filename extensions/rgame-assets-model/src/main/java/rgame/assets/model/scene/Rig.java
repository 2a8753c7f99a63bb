package rgame.assets.model.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rgame.assets.model.Node;
import rgame.assets.model.Scene;
import rgame.assets.model.Skin;

/**
 * What all poses of one scene share. It gives a slot to each node that they need: those of the scene, the joints of its skins,
 * and the joints' ancestors. So a pose of one piece of a large kit is small. A parent's slot comes before its child's.
 */
final class Rig {
    static final int NONE = Hierarchy.NONE;

    final LoadedModel model;
    final Scene scene;
    final List<Node> shown;
    final List<Node> slots = new ArrayList<>();
    final int[] parentSlots;
    final Local[] rest;
    final int widestChannel;
    private final int[] slotOfNode;

    Rig(LoadedModel model, Scene scene) {
        Hierarchy hierarchy = model.hierarchy();
        List<Integer> tops = hierarchy.topmost(scene.roots());
        this.model = model;
        this.scene = scene;
        this.shown = List.copyOf(hierarchy.depthFirst(tops));
        this.slotOfNode = new int[model.nodes().size()];
        Arrays.fill(slotOfNode, NONE);
        shown.forEach(this::addSlot);
        Set<Skin> skins = new HashSet<>();
        for (Node node : shown) {
            node.skin().filter(skins::add).ifPresent(skin -> skin.joints().forEach(this::addWithAncestors));
        }
        this.parentSlots = new int[slots.size()];
        this.rest = new Local[slots.size()];
        int widest = 4;
        for (int slot = 0; slot < rest.length; slot++) {
            Node node = slots.get(slot);
            int parent = hierarchy.parentOf(node.index());
            parentSlots[slot] = parent == NONE ? NONE : slotOfNode[parent];
            rest[slot] = new Local(node);
            widest = Math.max(widest, node.weights().size());
        }
        // A scene's roots stand on their own, even if the file gives one a parent.
        for (int top : tops) {
            parentSlots[slotOfNode[top]] = NONE;
        }
        this.widestChannel = widest;
    }

    private void addSlot(Node node) {
        slotOfNode[node.index()] = slots.size();
        slots.add(node);
    }

    private void addWithAncestors(int joint) {
        Deque<Node> missing = new ArrayDeque<>();
        for (int node = joint;
                node != NONE && slotOfNode[node] == NONE;
                node = model.hierarchy().parentOf(node)) {
            missing.push(model.nodes().get(node));
        }
        missing.forEach(this::addSlot);
    }

    /** Returns a node's slot, or {@link #NONE}. */
    int slotOf(int node) {
        return node >= 0 && node < slotOfNode.length ? slotOfNode[node] : NONE;
    }

    /** Returns the rig of the same scene in the model that has taken this one's place, or else this rig. */
    Rig present() {
        LoadedModel present = model.present();
        if (present.equals(model)) {
            return this;
        }
        Scene counterpart = present.scene();
        if (!scene.equals(model.scene())) {
            int place = model.scenes().indexOf(scene);
            counterpart = present.scenes().stream()
                    .filter(each -> !scene.name().isEmpty() && each.name().equals(scene.name()))
                    .findFirst()
                    .orElse(place < present.scenes().size() ? present.scenes().get(place) : counterpart);
        }
        return present.rigOf(counterpart);
    }
}
