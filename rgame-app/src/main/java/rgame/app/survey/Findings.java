package rgame.app.survey;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import rgame.app.cli.Exclusion;
import rgame.app.survey.Finding.Kind;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.AssetNotFoundException;
import rgame.core.source.Cart;
import rgame.core.spi.LoadReport;

/** Collects what is wrong with surveyed assets: each fault once, at the file that has to be mended. */
public final class Findings {
    private record Problem(String file, String words) {}

    private final Survey survey;
    private final AssetManager assets;
    private final Lines lines;
    private final Cycles cycles;
    private final Set<Finding> all = new TreeSet<>();
    private final Set<Problem> ofReferences = new HashSet<>();

    /** Starts with none. */
    public Findings(Survey survey) {
        this.survey = survey;
        this.assets = survey.assets();
        this.lines = new Lines(assets);
        this.cycles = new Cycles(survey, lines);
    }

    /** Adds some that were found elsewhere. */
    public void addAll(Collection<Finding> findings) {
        all.addAll(findings);
    }

    /** Returns those so far, by file and line. */
    public List<Finding> sorted() {
        return List.copyOf(all);
    }

    /** Adds the faults of assets, their loaders' remarks, and the warnings about their references. */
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
            survey.damageOf(node.file()).ifPresent(all::add);
            node.remarks().forEach(remark -> all.add(Finding.of(remark, node.file())));
            AssetException error = node.error();
            if (error != null && error.isCycle()) {
                cycles.behind(node).ifPresent(all::add);
            } else if (error != null && !(node.isUnreachable() && referredTo.contains(node.asset()))) {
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

    /** Warns of each reference to a file that a pack would leave out. */
    public void addNeeded(Map<String, Exclusion> leftOut) {
        for (Node node : survey.nodes()) {
            for (Reference reference : node.references()) {
                String file = reference.target() == null
                        ? ""
                        : survey.node(reference.target()).file();
                Exclusion reason = leftOut.get(file);
                if (reason != null && !reference.isGlob() && !leftOut.containsKey(node.file())) {
                    add(
                            node,
                            reference,
                            Kind.UNPORTABLE,
                            file + " is a " + reason.noun()
                                    + ", which a pack leaves out. Rename it, or name it with --include.");
                }
            }
        }
    }

    /** Warns of each of the files that the manifests do not lead to. */
    public void addUnused(List<String> files, Collection<Asset> manifests) {
        Set<String> used = new HashSet<>();
        survey.reachedFrom(manifests).forEach(node -> used.add(node.file()));
        for (String file : files) {
            if (!used.contains(file)) {
                all.add(new Finding(file, 0, Kind.UNUSED, "this file is unused: nothing in the manifests leads to it"));
            }
        }
    }

    private void examine(Node node, Reference reference) {
        String quoted = "\"" + reference.spelling() + "\"";
        if (reference.target() == null) {
            if (Spellings.leadsOutside(node, reference)) {
                add(node, reference, Kind.DANGLING, quoted + " leads outside the mounts");
            } else if (!isFolder(reference.path())) {
                add(node, reference, Kind.DANGLING, quoted + " names no file");
            }
            return;
        }
        Node target = survey.node(reference.target());
        if (target.isUnreachable()) {
            // A refusal is the error of the asset that asked, unless its loader went on without the part.
            if (reference.kind() != LoadReport.Kind.REFUSED) {
                addUnreachable(node, reference, target);
            }
        } else if (Spellings.leadsOutside(node, reference)) {
            add(
                    node,
                    reference,
                    Kind.UNPORTABLE,
                    quoted + " goes by way of this disk's folders, and will not be found"
                            + " in a pack or a copy. Name " + target.file() + " by a relative path inside the root.");
        } else if (Spellings.differsInCase(reference.path(), target.file())) {
            add(node, reference, Kind.CASE, quoted + " differs in letter case from the file " + target.file());
        }
    }

    /** An asset fails of its first missing part alone, and of no link, so each is worded from its target's error. */
    private void addUnreachable(Node node, Reference reference, Node target) {
        AssetException error = Objects.requireNonNull(target.error());
        String problem =
                error.problem().replace("\"" + target.asset().path() + "\"", "\"" + reference.spelling() + "\"");
        String suggestion = error.suggestion();
        String nearest = error instanceof AssetNotFoundException missing
                ? missing.nearest().orElse(null)
                : null;
        if (nearest != null) {
            suggestion = suggestion.replace(nearest + "?", Spellings.inPlaceOf(node, reference, nearest) + "?");
        }
        ofReferences.add(new Problem(node.file(), problem));
        add(node, reference, Kind.FAULT, Finding.messageOf(problem, suggestion));
    }

    private void addFault(AssetException error, String file) {
        Finding fault = Finding.of(error, file);
        String faultyFile = survey.fileOf(fault.file());
        if (survey.damageOf(faultyFile).isPresent()
                || ofReferences.contains(new Problem(faultyFile, error.problem()))) {
            return;
        }
        boolean placed = !error.chain().isEmpty()
                && error.chain().get(error.chain().size() - 1).line() > 0;
        String[] quotes = error.problem().split("\"", -1);
        int line = placed || quotes.length < 3 ? fault.line() : lines.of(faultyFile, quotes[1]);
        all.add(new Finding(faultyFile, line, Kind.FAULT, fault.message()));
    }

    private void add(Node node, Reference reference, Kind kind, String message) {
        all.add(new Finding(node.file(), lines.of(node, reference), kind, message));
    }

    private boolean isFolder(String path) {
        try {
            return !assets.list(path).isEmpty();
        } catch (AssetException refused) {
            return false;
        }
    }
}
