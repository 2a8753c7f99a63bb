package rgame.app.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import rgame.app.survey.Asset;
import rgame.app.survey.Node;
import rgame.app.survey.Reference;
import rgame.app.survey.Survey;

/** The assets around one, with edges that lead to their parts or to their users. */
final class Graph {
    /** An edge. A link is any reference that does not keep its target loaded. */
    record Edge(Node to, boolean isLink) {}

    private final Node root;
    private final boolean ofUsers;
    private final Map<Asset, Map<Asset, Edge>> edges = new HashMap<>();

    private Graph(Node root, boolean ofUsers) {
        this.root = root;
        this.ofUsers = ofUsers;
    }

    static Graph ofParts(Survey survey, Asset asset) {
        return new Graph(survey.node(asset), false).connect(survey);
    }

    static Graph ofUsers(Survey survey, Asset asset) {
        return new Graph(survey.node(asset), true).connect(survey);
    }

    private Graph connect(Survey survey) {
        List<Node> nodes = new ArrayList<>(survey.nodes());
        nodes.sort(Comparator.comparing((Node node) -> node.asset().path()).thenComparing(Node::type));
        for (Node node : nodes) {
            for (Reference reference : node.references()) {
                if (reference.target() == null) {
                    continue;
                }
                Node target = survey.node(reference.target());
                boolean isLink = reference.isLink();
                if (!ofUsers) {
                    add(node, new Edge(target, isLink));
                } else if (!isRoot(node)) {
                    add(isRoot(target) ? root : target, new Edge(node, isLink));
                }
            }
        }
        return this;
    }

    /** A file's users are those of every type that it is loaded as. */
    private boolean isRoot(Node node) {
        return node.asset().path().equals(root.asset().path());
    }

    private void add(Node from, Edge edge) {
        edges.computeIfAbsent(from.asset(), asset -> new LinkedHashMap<>())
                .merge(edge.to().asset(), edge, (old, other) -> old.isLink() ? other : old);
    }

    Node root() {
        return root;
    }

    boolean isOfUsers() {
        return ofUsers;
    }

    List<Edge> edgesOf(Node node) {
        return List.copyOf(edges.getOrDefault(node.asset(), Map.of()).values());
    }

    /** Returns the root and all that its edges lead to, nearest first. */
    List<Node> nodes() {
        return reach(edge -> true);
    }

    /** As {@link #nodes}, without what only links lead to. */
    List<Node> loadedWithRoot() {
        return reach(edge -> !edge.isLink());
    }

    private List<Node> reach(Predicate<Edge> follows) {
        List<Node> reached = new ArrayList<>(List.of(root));
        Set<Asset> seen = new HashSet<>(Set.of(root.asset()));
        for (int i = 0; i < reached.size(); i++) {
            for (Edge edge : edgesOf(reached.get(i))) {
                if (follows.test(edge) && seen.add(edge.to().asset())) {
                    reached.add(edge.to());
                }
            }
        }
        return reached;
    }
}
