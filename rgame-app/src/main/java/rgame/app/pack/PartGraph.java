package rgame.app.pack;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import rgame.app.cli.Progress;
import rgame.app.survey.Finding;
import rgame.app.survey.Findings;
import rgame.app.survey.Node;
import rgame.app.survey.Reference;
import rgame.app.survey.Survey;

/** Which files are loaded with which. A site's index has this, so that a game can tell what a level needs unasked. */
final class PartGraph {
    private final Map<String, SortedSet<String>> parts = new HashMap<>();
    private final Set<String> read = new HashSet<>();
    private final Set<Finding> faults = new TreeSet<>();

    /** Takes what a survey has found among the files that are shipped. */
    PartGraph(Survey survey, Collection<String> files) {
        Set<String> shipped = new HashSet<>(files);
        for (Node node : survey.nodes()) {
            for (Reference reference : node.references()) {
                String part = reference.target() == null || reference.isLink()
                        ? node.file()
                        : survey.node(reference.target()).file();
                if (!part.equals(node.file()) && shipped.contains(part)) {
                    parts.computeIfAbsent(node.file(), file -> new TreeSet<>()).add(part);
                }
            }
        }
        files.stream().filter(survey::hasRead).forEach(read::add);
    }

    /** Loads the files, and notes their faults too. What streams is not read to its end, which would take the longest. */
    static PartGraph byLoading(Survey survey, List<String> files, Progress progress) throws IOException {
        survey.skipStreams();
        survey.visit(survey.assetsOf(files), progress);
        PartGraph graph = new PartGraph(survey, files);
        Findings findings = new Findings(survey);
        findings.examine(survey.nodes());
        Set<String> shipped = new HashSet<>(files);
        findings.sorted().stream()
                .filter(finding -> finding.isFault() && shipped.contains(finding.file()))
                .forEach(graph.faults::add);
        return graph;
    }

    List<String> partsOf(String file) {
        SortedSet<String> ofFile = parts.get(file);
        return ofFile == null ? List.of() : List.copyOf(ofFile);
    }

    boolean hasRead(String file) {
        return read.contains(file);
    }

    List<Finding> faults() {
        return List.copyOf(faults);
    }
}
