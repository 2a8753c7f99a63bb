package rgame.assets.image.decode;

import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Direct buffers for pixels on their way to a device, which native code reads without a copy. They are used again, since
 * fresh ones are slow to zero and to page in. None is ever freed by hand, so nobody can reach freed memory.
 */
public final class ReusedBuffers {
    static final int MOST_IDLE_BYTES = 32 << 20;

    /** A buffer this many times too large is left for an image that needs it. */
    private static final int MOST_WASTE = 8;

    // Small buffers are cheap to make, and thousands of them would make each search slow.
    static final int ENOUGH_FOR_SMALL = 32;
    private static final int SMALL_BYTES = 16 << 10;

    private static SoftReference<List<ByteBuffer>> oldestFirst = new SoftReference<>(null);
    private static long idleBytes;

    private ReusedBuffers() {}

    /** Returns a buffer whose limit is the size, with any content. */
    static ByteBuffer take(int size) {
        synchronized (ReusedBuffers.class) {
            List<ByteBuffer> idle = idle();
            int best = -1;
            long bestCapacity = (long) MOST_WASTE * size;
            for (int i = idle.size() - 1; i >= 0 && bestCapacity != size; i--) {
                int capacity = idle.get(i).capacity();
                if (capacity >= size && capacity < bestCapacity) {
                    best = i;
                    bestCapacity = capacity;
                }
            }
            if (best >= 0) {
                idleBytes -= bestCapacity;
                return idle.remove(best).clear().limit(size);
            }
        }
        return ByteBuffer.allocateDirect(size);
    }

    /** Takes back a buffer that nobody reads any more. */
    public static synchronized void giveBack(ByteBuffer buffer) {
        if (buffer.capacity() > MOST_IDLE_BYTES) {
            return;
        }
        List<ByteBuffer> idle = idle();
        if (buffer.capacity() < SMALL_BYTES && idle.size() >= ENOUGH_FOR_SMALL) {
            return;
        }
        idle.add(buffer);
        idleBytes += buffer.capacity();
        while (idleBytes > MOST_IDLE_BYTES) {
            idleBytes -= idle.remove(0).capacity();
        }
    }

    private static List<ByteBuffer> idle() {
        List<ByteBuffer> idle = oldestFirst.get();
        if (idle == null) {
            idle = new ArrayList<>();
            idleBytes = 0;
            oldestFirst = new SoftReference<>(idle);
        }
        return idle;
    }
}
