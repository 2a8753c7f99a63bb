package rgame.core.internal.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The progress of some assets and their parts, by the sizes of their files. Parts join as loaders ask for them. */
final class ByteCount {
    // Opening a file and passing it through the manager costs about as much as decoding this many bytes.
    private static final long BYTES_A_FILE = 1024;
    private static final double ALMOST_ALL = 0.999;

    private final Set<Entry<?>> known = new HashSet<>();
    private List<Entry<?>> open = new ArrayList<>();
    private long ended;
    private double reported;

    ByteCount(Collection<Entry<?>> assets) {
        assets.forEach(this::add);
    }

    private void add(Entry<?> entry) {
        if (known.add(entry)) {
            open.add(entry);
        }
    }

    /** Returns a number below 1 that never falls. It costs the assets that are still open. */
    double fraction() {
        List<Entry<?>> stillOpen = new ArrayList<>();
        double begun = 0;
        long unfinished = 0;
        for (int i = 0; i < open.size(); i++) {
            Entry<?> entry = open.get(i);
            long size = BYTES_A_FILE + entry.fileSize();
            Load source = entry.source();
            for (Part part : source == null ? List.<Part>of() : source.parts()) {
                add(part.entry());
            }
            if (source == null || entry.isReady()) {
                ended += size;
            } else {
                stillOpen.add(entry);
                begun += size * source.fraction();
                unfinished += size;
            }
        }
        open = stillOpen;
        reported = Math.max(reported, Math.min(ALMOST_ALL, (ended + begun) / Math.max(1, ended + unfinished)));
        return reported;
    }
}
