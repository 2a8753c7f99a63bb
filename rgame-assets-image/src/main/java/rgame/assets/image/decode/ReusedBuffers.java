package rgame.assets.image.decode;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Direct buffers for large images, which native code reads without a copy. They are used again, since fresh ones are
 * slow to zero and to page in. None is ever freed by hand, so nobody can reach freed memory, and idle ones are held
 * weakly, so they go with the next collection.
 */
public final class ReusedBuffers {
    private static final List<WeakReference<ByteBuffer>> idle = new ArrayList<>();

    private ReusedBuffers() {}

    /** Returns a buffer whose limit is the size, with any content. */
    static ByteBuffer takeDirect(int size) {
        synchronized (idle) {
            ByteBuffer best = null;
            int bestIndex = 0;
            for (int i = 0; i < idle.size(); i++) {
                ByteBuffer buffer = idle.get(i).get();
                if (buffer == null) {
                    idle.remove(i--);
                } else if (buffer.capacity() >= size && (best == null || buffer.capacity() < best.capacity())) {
                    best = buffer;
                    bestIndex = i;
                }
            }
            if (best != null) {
                idle.remove(bestIndex);
                return best.clear().limit(size);
            }
        }
        return ByteBuffer.allocateDirect(size);
    }

    /** Takes back a buffer that nobody reads any more. */
    public static void giveBack(ByteBuffer buffer) {
        synchronized (idle) {
            idle.add(new WeakReference<>(buffer));
        }
    }
}
