package rgame.assets.model.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import rgame.assets.model.Node;
import rgame.core.BadFileException;

/** The trees that nodes form. Walks keep their own stacks, since a rope may be thousands of nodes deep. */
public final class Hierarchy {
    /** The parent of a node that has none. */
    static final int NONE = -1;

    private final List<Node> nodes;
    private final int[] parents;
    private final List<Integer> roots = new ArrayList<>();

    /** Refuses nodes that form anything but trees. Their children are within the list. */
    public Hierarchy(List<Node> nodes) throws BadFileException {
        this.nodes = nodes;
        this.parents = new int[nodes.size()];
        Arrays.fill(parents, NONE);
        for (Node node : nodes) {
            for (int child : node.children()) {
                if (parents[child] != NONE) {
                    throw new BadFileException(nameOf(child) + " is a child twice: of " + nameOf(parents[child])
                            + " and of " + nameOf(node.index()) + ". Nodes must form trees, with no cycle");
                }
                parents[child] = node.index();
            }
        }
        for (int node = 0; node < parents.length; node++) {
            if (parents[node] == NONE) {
                roots.add(node);
            }
        }
        refuseCycles();
    }

    /** With one parent each, the nodes that no root leads to are those in a cycle and those below one. */
    private void refuseCycles() throws BadFileException {
        boolean[] reached = new boolean[parents.length];
        for (Node node : depthFirst(roots)) {
            reached[node.index()] = true;
        }
        for (int node = 0; node < reached.length; node++) {
            if (!reached[node]) {
                int inCycle = node;
                for (int step = 0; step < parents.length; step++) {
                    inCycle = parents[inCycle];
                }
                throw new BadFileException(nameOf(inCycle) + " is its own ancestor: the nodes form a cycle");
            }
        }
    }

    private String nameOf(int node) {
        String name = nodes.get(node).name();
        return "node " + node + (name.isEmpty() ? "" : " (" + name + ")");
    }

    /** Returns the nodes that have no parent. */
    public List<Integer> roots() {
        return roots;
    }

    int parentOf(int node) {
        return parents[node];
    }

    /** Returns the nodes of some separate trees, each before its children. */
    List<Node> depthFirst(List<Integer> tops) {
        List<Node> found = new ArrayList<>();
        List<Integer> stack = new ArrayList<>(tops);
        Collections.reverse(stack);
        while (!stack.isEmpty()) {
            Node node = nodes.get(stack.remove(stack.size() - 1));
            found.add(node);
            for (int i = node.children().size() - 1; i >= 0; i--) {
                stack.add(node.children().get(i));
            }
        }
        return found;
    }

    /** Returns some nodes once each, without those that are below another of them. */
    List<Integer> topmost(List<Integer> some) {
        Set<Integer> tops = new LinkedHashSet<>(some);
        if (tops.size() > 1) {
            boolean[] covered = new boolean[parents.length];
            for (Node node : depthFirst(roots)) {
                int parent = parents[node.index()];
                if (parent != NONE && (covered[parent] || tops.contains(parent))) {
                    covered[node.index()] = true;
                    tops.remove(node.index());
                }
            }
        }
        return List.copyOf(tops);
    }
}
