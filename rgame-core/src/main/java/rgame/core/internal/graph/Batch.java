package rgame.core.internal.graph;

import org.jspecify.annotations.Nullable;

/** The mark of reloads that are shown together. Two batches that come to share an asset merge. */
public final class Batch {
    private @Nullable Batch mergedInto;

    Batch() {}

    void mergeInto(Batch other) {
        mergedInto = other;
    }

    /** Returns the batch that stands for this one now. */
    Batch whole() {
        Batch batch = this;
        while (batch.mergedInto != null) {
            batch = batch.mergedInto;
        }
        return batch;
    }
}
