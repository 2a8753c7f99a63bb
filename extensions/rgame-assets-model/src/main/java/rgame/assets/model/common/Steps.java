package rgame.assets.model.common;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Gathers writes to a device into main-thread steps of a fraction of a millisecond each.
 *
 * @param <W> one write
 */
public final class Steps<W> {
    /** The most that a step writes, unless one write is larger. */
    public static final int BYTES = 256 * 1024;

    /** What a call to a driver costs, as the bytes that could be copied in that time. */
    private static final int CALL_BYTES = 4 * 1024;

    private final Deque<List<W>> steps = new ArrayDeque<>();
    private int room;

    public void add(W write, int bytes) {
        if (bytes > room) {
            steps.add(new ArrayList<>());
            room = BYTES;
        }
        steps.getLast().add(write);
        room -= bytes + CALL_BYTES;
    }

    /** Returns how many steps are left. */
    public int size() {
        return steps.size();
    }

    /** Removes the next step, so that its bytes can be collected, and returns its writes. */
    public List<W> take() {
        return steps.remove();
    }

    public void clear() {
        steps.clear();
    }
}
