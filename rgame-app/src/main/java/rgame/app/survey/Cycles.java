package rgame.app.survey;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import rgame.core.AssetException;

/** Gives one fault for each cycle, though all of its files and their users fail, each from where a thread entered it. */
final class Cycles {
    private record Step(Node from, Reference reference) {}

    private final Survey survey;
    private final Lines lines;
    private final Set<Asset> seen = new HashSet<>();

    Cycles(Survey survey, Lines lines) {
        this.survey = survey;
        this.lines = lines;
    }

    /** Returns the fault of the cycle that an asset fails of, unless an earlier call has led there. */
    Optional<Finding> behind(Node failed) {
        List<Step> way = new ArrayList<>();
        Node node = failed;
        while (seen.add(node.asset())) {
            Reference onward = node.references().stream()
                    .filter(this::leadsToCycle)
                    .findFirst()
                    .orElse(null);
            if (onward == null) {
                return Optional.of(Finding.of(Objects.requireNonNull(node.error()), node.file()));
            }
            way.add(new Step(node, onward));
            node = survey.node(Objects.requireNonNull(onward.target()));
        }
        int start = way.stream().map(step -> step.from().asset()).toList().indexOf(node.asset());
        return start < 0 ? Optional.empty() : Optional.of(faultOf(way.subList(start, way.size())));
    }

    private boolean leadsToCycle(Reference reference) {
        Asset target = reference.isLink() ? null : reference.target();
        AssetException error = target == null ? null : survey.node(target).error();
        return error != null && error.isCycle();
    }

    private Finding faultOf(List<Step> ring) {
        Step first = Collections.min(
                ring, Comparator.comparing(step -> step.from().asset().path()));
        Collections.rotate(ring, -ring.indexOf(first));
        StringJoiner paths = new StringJoiner(" -> ", "these files need each other in a cycle: ", ". ");
        ring.forEach(step -> paths.add(step.from().asset().path()));
        paths.add(first.from().asset().path());
        return new Finding(
                first.from().file(),
                lines.of(first.from(), first.reference()),
                Finding.Kind.FAULT,
                paths + Objects.requireNonNull(first.from().error()).suggestion());
    }
}
