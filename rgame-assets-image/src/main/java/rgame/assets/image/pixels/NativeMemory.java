package rgame.assets.image.pixels;

import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.nmemAllocChecked;
import static org.lwjgl.system.MemoryUtil.nmemFree;

import java.nio.ByteBuffer;

/**
 * Memory outside the heap, with any content, which is freed by closing it and not by the collector. It goes by address,
 * as LWJGL 3.3.3 lacks the {@code memFree} that a later one's buffers compile to.
 */
public final class NativeMemory implements AutoCloseable {
    private final ByteBuffer buffer;
    private long address;

    public NativeMemory(int size) {
        address = nmemAllocChecked(size);
        buffer = memByteBuffer(address, size);
    }

    /** Copies a buffer from its position to its limit. */
    public static NativeMemory copyOf(ByteBuffer source) {
        NativeMemory copy = new NativeMemory(source.remaining());
        copy.buffer.put(0, source, source.position(), source.remaining());
        return copy;
    }

    /** Returns the memory, which must not be touched after {@link #close}. */
    public ByteBuffer buffer() {
        return buffer;
    }

    @Override
    public void close() {
        if (address != 0) {
            nmemFree(address);
            address = 0;
        }
    }
}
