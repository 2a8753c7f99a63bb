package rgame.app.survey;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import rgame.app.survey.Finding.Kind;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.source.Cart;

/** Collects what is wrong with surveyed assets: each fault once, at the file that has to be mended. */
public final class Findings {
    private static final String CYCLE = "these files need each other in a cycle: ";
    private static final String ARROW = " -> ";

    private final Survey survey;
    private final AssetManager assets;
    private final SortedSet<Finding> all = new TreeSet<>();
    private String fileOfLines = "";
    private List<String> lines = List.of();

    /** Starts with none. */
    public Findings(Survey survey) {
        this.survey = survey;
        this.assets = survey.assets();
    }

    /** Returns those so far, by file and line. */
    public List<Finding> sorted() {
        return List.copyOf(all);
    }

    /** Adds the faults of assets, and the warnings about their references. */
    public void examine(Collection<Node> nodes) {
        Set<Asset> referredTo = new HashSet<>();
        for (Node node : nodes) {
            for (Reference reference : node.references()) {
                examine(node, reference);
                if (reference.target() != null) {
                    referredTo.add(reference.target());
                }
            }
        }
        for (Node node : nodes) {
            AssetException error = node.error();
            if (error != null && !(node.isUnreachable() && referredTo.contains(node.asset()))) {
                addFault(error, node.file());
            }
        }
    }

    /** Warns of each file of the shared root that the assets lead to, at its first use, and returns their paths. */
    public SortedSet<String> addBorrowed(Collection<Asset> own, Cart cart) {
        SortedSet<String> borrowed = new TreeSet<>();
        for (Node node : survey.reachedFrom(own)) {
            for (Reference reference : node.references()) {
                Node target = reference.target() == null ? null : survey.node(reference.target());
                if (target != null
                        && !target.isUnreachable()
                        && cart.isShared(target.file())
                        && borrowed.add(target.file())) {
                    add(node, reference, Kind.SHARED, target.file() + " is borrowed from the shared root");
                }
            }
        }
        return borrowed;
    }

    /** Warns of each of the files that the manifests do not lead to. Hidden files belong to tools. */
    public void addUnused(List<String> files, Collection<Asset> manifests) {
        Set<String> used = new HashSet<>();
        survey.reachedFrom(manifests).forEach(node -> used.add(node.file()));
        for (String file : files) {
            if (!used.contains(file) && !file.startsWith(".") && !file.contains("/.")) {
                all.add(new Finding(file, 0, Kind.UNUSED, "this file is unused: nothing in the manifests leads to it"));
            }
        }
    }

    private void examine(Node node, Reference reference) {
        String quoted = "\"" + reference.spelling() + "\"";
        if (reference.target() == null) {
            if (leadsOutside(node, reference)) {
                add(node, reference, Kind.DANGLING, quoted + " leads outside the mounts");
            } else if (!isFolder(reference.path())) {
                add(node, reference, Kind.DANGLING, quoted + " names no file");
            }
            return;
        }
        Node target = survey.node(reference.target());
        if (target.isUnreachable()) {
            if (reference.kind() != Reference.Kind.REFUSED) {
                // Worded as the manager words it for the parent, so that the two count as one.
                String message = Finding.messageOf(Objects.requireNonNull(target.error()))
                        .replace("\"" + target.asset().path() + "\"", quoted);
                add(node, reference, Kind.FAULT, message);
            }
        } else if (leadsOutside(node, reference)) {
            add(
                    node,
                    reference,
                    Kind.UNPORTABLE,
                    quoted + " goes by way of this disk's folders, and will not be found"
                            + " in a pack or a copy. Name " + target.file() + " by a relative path inside the root.");
        } else if (differsInCase(reference.path(), target.file())) {
            add(node, reference, Kind.CASE, quoted + " differs in letter case from the file " + target.file());
        }
    }

    private void addFault(AssetException error, String file) {
        Finding fault = error.problem().startsWith(CYCLE) ? cycle(error) : Finding.of(error, file);
        String faultyFile = survey.fileOf(fault.file());
        boolean placed = !error.chain().isEmpty()
                && error.chain().get(error.chain().size() - 1).line() > 0;
        String[] quotes = error.problem().split("\"", -1);
        int line = placed || quotes.length < 3 ? fault.line() : lineOf(faultyFile, quotes[1]);
        all.add(new Finding(faultyFile, line, Kind.FAULT, fault.message()));
    }

    /** Each file of a cycle fails with the ring as seen from wherever a thread entered it. */
    private Finding cycle(AssetException error) {
        List<String> ring = new ArrayList<>(
                List.of(error.problem().substring(CYCLE.length()).split(ARROW, -1)));
        ring.remove(ring.size() - 1);
        Collections.rotate(ring, -ring.indexOf(Collections.min(ring)));
        ring.add(ring.get(0));
        int line = survey.nodes().stream()
                .filter(node -> node.asset().path().equals(ring.get(0)))
                .flatMap(node -> node.references().stream())
                .filter(reference ->
                        reference.target() != null && reference.target().path().equals(ring.get(1)))
                .mapToInt(Reference::line)
                .min()
                .orElse(0);
        return new Finding(ring.get(0), line, Kind.FAULT, CYCLE + String.join(ARROW, ring) + ". " + error.suggestion());
    }

    private void add(Node node, Reference reference, Kind kind, String message) {
        int line = reference.line() > 0 ? reference.line() : lineOf(node.file(), reference.spelling());
        all.add(new Finding(node.file(), line, kind, message));
    }

    /** Finds the line of a name whose place the loader did not give, or returns 0. */
    private int lineOf(String file, String name) {
        if (!file.equals(fileOfLines)) {
            fileOfLines = file;
            try {
                lines = assets.tools().file(file).text().lines().toList();
            } catch (IOException | AssetException noText) {
                lines = List.of();
            }
        }
        for (String wanted : List.of("\"" + name + "\"", name)) {
            for (int i = 0; i < lines.size(); i++) {
                if (lines.get(i).contains(wanted)) {
                    return i + 1;
                }
            }
        }
        return 0;
    }

    private boolean isFolder(String path) {
        try {
            return !assets.list(path).isEmpty();
        } catch (AssetException refused) {
            return false;
        }
    }

    private static boolean leadsOutside(Node node, Reference reference) {
        String spelling = reference.spelling().replace('\\', '/');
        if (spelling.startsWith("/") || spelling.startsWith(":/", 1)) {
            return true;
        }
        long depth = node.type().equals("manifest")
                ? 0
                : node.file().chars().filter(c -> c == '/').count();
        for (String name : spelling.split("/", -1)) {
            depth += name.equals("..") ? -1 : name.isEmpty() || name.equals(".") ? 0 : 1;
            if (depth < 0) {
                return true;
            }
        }
        return false;
    }

    /** The path may lack the file's extension, or add a label. */
    private static boolean differsInCase(String path, String file) {
        String spelled = Normalizer.normalize(path, Normalizer.Form.NFC);
        int length = Math.min(spelled.length(), file.length());
        return spelled.regionMatches(true, 0, file, 0, length) && !spelled.regionMatches(0, file, 0, length);
    }
}
