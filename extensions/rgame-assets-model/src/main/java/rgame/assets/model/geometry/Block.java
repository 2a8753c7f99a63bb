package rgame.assets.model.geometry;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A run of bytes that accessors lie in, and that is uploaded whole if a primitive uses it. */
public final class Block {
    private static final int NOT_PLACED = -1;

    private final int size;
    private volatile @Nullable ByteBuffer bytes;
    private int offset = NOT_PLACED;

    /** Takes over a buffer's bytes, from its position to its limit. */
    public Block(ByteBuffer content) {
        this.size = content.remaining();
        this.bytes = content.slice().order(LITTLE_ENDIAN);
    }

    public int size() {
        return size;
    }

    /** Returns the bytes, for reads by index only: threads share the buffer. */
    public ByteBuffer bytes() {
        ByteBuffer kept = bytes;
        if (kept == null) {
            throw new IllegalStateException("these vertices are on the device only."
                    + " To read them, load the model by a key with(KeepData.ON).");
        }
        return kept;
    }

    boolean isKept() {
        return bytes != null;
    }

    void drop() {
        bytes = null;
    }

    /** Lets go of the file that the bytes lie in. */
    void copyOut() {
        bytes = ByteBuffer.allocate(size).order(LITTLE_ENDIAN).put(0, bytes(), 0, size);
    }

    boolean isPlaced() {
        return offset != NOT_PLACED;
    }

    void placeAt(int deviceOffset) {
        offset = deviceOffset;
    }

    int offset() {
        return offset;
    }
}
