package rgame.core.internal.loading;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import rgame.core.spi.LoadReport.Kind;
import rgame.core.spi.LoadReport.Reference;

/** The references of one run of a loader, for the listeners. */
final class ReferenceLog {
    private final Set<Reference> references = new LinkedHashSet<>();

    synchronized void add(Reference reference) {
        references.add(reference);
    }

    /** Leaves out a mention of what is also a part or a link. */
    synchronized List<Reference> toList() {
        Set<String> followed = references.stream()
                .filter(reference -> reference.kind() != Kind.MENTION)
                .map(Reference::path)
                .collect(Collectors.toSet());
        return references.stream()
                .filter(reference -> reference.kind() != Kind.MENTION || !followed.contains(reference.path()))
                .toList();
    }
}
