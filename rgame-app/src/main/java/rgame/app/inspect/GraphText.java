package rgame.app.inspect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rgame.app.cli.JsonText;
import rgame.app.cli.Terminal;
import rgame.app.inspect.Graph.Edge;
import rgame.app.survey.Asset;
import rgame.app.survey.Node;

/** Writes a graph of assets as a tree, as JSON or as DOT. */
final class GraphText {
    private record Row(Edge edge, String prefix, String prefixBelow) {}

    private GraphText() {}

    /** An asset's edges are shown once, where it first comes. A link is a leaf, as it is not loaded with the root. */
    static String tree(Graph graph) {
        StringBuilder text = new StringBuilder();
        Set<Asset> opened = new HashSet<>();
        Deque<Row> rows = new ArrayDeque<>(List.of(new Row(new Edge(graph.root(), false), "", "")));
        while (!rows.isEmpty()) {
            Row row = rows.pop();
            Node node = row.edge().to();
            List<Edge> edges = row.edge().isLink() ? List.of() : graph.edgesOf(node);
            boolean repeated = !edges.isEmpty() && !opened.add(node.asset());
            text.append(row.prefix() + Terminal.line(node.asset().path() + "  " + caption(node)));
            text.append(row.edge().isLink() ? " (link)\n" : repeated ? " (see above)\n" : "\n");
            for (int i = edges.size() - 1; i >= 0 && !repeated; i--) {
                boolean last = i == edges.size() - 1;
                String above = row.prefixBelow();
                rows.push(new Row(edges.get(i), above + (last ? "└─ " : "├─ "), above + (last ? "   " : "│  ")));
            }
        }
        if (graph.isOfUsers()) {
            return text + (opened.isEmpty() ? "Nothing uses it.\n" : "");
        }
        List<Node> loaded = graph.loadedWithRoot();
        long bytes = loaded.stream().mapToLong(Node::bytes).sum();
        return text + Terminal.count(loaded.size(), "asset") + ", " + Terminal.size(bytes) + " in memory\n";
    }

    static String json(Graph graph) {
        StringBuilder text = new StringBuilder();
        for (Node node : graph.nodes()) {
            List<Object> neighbours = new ArrayList<>();
            for (Edge edge : graph.edgesOf(node)) {
                Map<String, Object> neighbour = identity(edge.to());
                neighbour.put("link", edge.isLink());
                neighbours.add(neighbour);
            }
            Map<String, Object> facts = identity(node);
            facts.put("bytes", node.bytes());
            facts.put(graph.isOfUsers() ? "users" : "parts", neighbours);
            if (node.error() != null) {
                facts.put("error", String.valueOf(node.error().getMessage()));
            }
            text.append(JsonText.of(facts)).append('\n');
        }
        return text.toString();
    }

    /** Arrows lead from an asset to its parts, also in a graph of users. */
    static String dot(Graph graph) {
        StringBuilder text = new StringBuilder("digraph assets {\n  rankdir=LR;\n  node [shape=box];\n");
        Map<Asset, String> names = new HashMap<>();
        List<Node> nodes = graph.nodes();
        for (Node node : nodes) {
            String name = "n" + names.size();
            names.put(node.asset(), name);
            String label = dotText(node.asset().path()) + "\\n" + dotText(caption(node));
            text.append("  " + name + " [label=\"" + label + (node.error() == null ? "\"];\n" : "\", color=red];\n"));
        }
        for (Node node : nodes) {
            for (Edge edge : graph.edgesOf(node)) {
                String from = names.get(node.asset());
                String to = names.get(edge.to().asset());
                text.append("  " + (graph.isOfUsers() ? to + " -> " + from : from + " -> " + to));
                text.append(edge.isLink() ? " [style=dashed];\n" : ";\n");
            }
        }
        return text + "}\n";
    }

    private static Map<String, Object> identity(Node node) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("path", node.asset().path());
        facts.put("type", node.type());
        return facts;
    }

    private static String caption(Node node) {
        String state = node.isUnreachable() ? "missing" : node.error() != null ? "failed" : Terminal.size(node.bytes());
        return node.type() + ", " + state;
    }

    /** Graphviz reads backslash escapes and HTML entities in a label. */
    private static String dotText(String text) {
        return Terminal.line(text).replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
    }
}
