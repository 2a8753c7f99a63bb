package rgame.assets.image.decode;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Memory for pixels on their way to a device. Large images get direct buffers, which a device reads without a copy,
 * and these are used again, since fresh ones are slow to zero and to page in. None is ever freed by hand, so nobody
 * can reach freed memory, and idle ones are held weakly, so they go with the next collection.
 */
public final class UploadBuffers {
    private static final int SMALLEST_DIRECT = 256 * 1024;
    private static final List<WeakReference<ByteBuffer>> idle = new ArrayList<>();

    private UploadBuffers() {}

    /** Returns a buffer whose limit is the size, with any content. */
    static ByteBuffer take(int size) {
        if (size < SMALLEST_DIRECT) {
            return ByteBuffer.allocate(size);
        }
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

    /** Takes back a direct buffer once its pixels are uploaded. */
    public static void giveBack(ByteBuffer buffer) {
        synchronized (idle) {
            idle.add(new WeakReference<>(buffer));
        }
    }
}
