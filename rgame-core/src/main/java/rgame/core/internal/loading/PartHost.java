package rgame.core.internal.loading;

import rgame.core.internal.graph.Load;
import rgame.core.internal.graph.Part;

/** What a loader's parts need of the floor above: the graph, and for a value also a wait. */
public interface PartHost {
    /** As {@link Graph#adopt}. */
    void adopt(Load parent, Part part);

    /** Returns the decoded value of an adopted part, and does or waits for whatever that takes. */
    Object valueOf(Load parent, Part part);
}
