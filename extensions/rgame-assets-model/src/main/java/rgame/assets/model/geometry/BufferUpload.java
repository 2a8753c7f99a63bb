package rgame.assets.model.geometry;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.common.Steps;
import rgame.core.spi.LoadContext;

/** The life of one file's buffer and vertex arrays: made and filled in short main-thread steps, and freed with the asset. */
final class BufferUpload implements Runnable {
    private static final int VERTEX_ARRAYS_IN_A_STEP = 16;

    /** Bytes for one place in the buffer. */
    private record Write(int offset, ByteBuffer bytes) {}

    private final ModelDevice device;
    private final int size;
    private final List<CheckedPrimitive> primitives;
    private final Steps<Write> writeSteps = new Steps<>();
    private ModelDevice.@Nullable Buffer created;
    private int vertexArrays;
    private volatile ModelDevice.@Nullable Buffer complete;
    private volatile boolean disposed;

    BufferUpload(ModelDevice device, int size, List<Block> blocks, List<CheckedPrimitive> primitives, boolean keep) {
        this.device = device;
        this.size = size;
        this.primitives = primitives;
        for (Block block : blocks) {
            for (int done = 0, length; done < block.size(); done += length) {
                length = Math.min(Steps.BYTES, block.size() - done);
                writeSteps.add(new Write(block.offset() + done, block.bytes().slice(done, length)), length);
            }
            if (!keep) {
                block.drop();
            }
        }
    }

    void schedule(LoadContext context) {
        context.onDispose(device, new Disposal());
        int steps = writeSteps.size() + (primitives.size() + VERTEX_ARRAYS_IN_A_STEP - 1) / VERTEX_ARRAYS_IN_A_STEP;
        for (int step = 0; step < steps; step++) {
            context.onMainThread(device, this);
        }
    }

    /** Writes more bytes, or once all are written makes more vertex arrays. */
    @Override
    public void run() {
        if (created == null) {
            created = device.createBuffer(size);
        }
        if (writeSteps.size() > 0) {
            for (Write write : writeSteps.take()) {
                created.write(write.offset(), write.bytes());
            }
            return;
        }
        int end = Math.min(primitives.size(), vertexArrays + VERTEX_ARRAYS_IN_A_STEP);
        while (vertexArrays < end) {
            primitives.get(vertexArrays++).createVertexArray(device, created);
        }
        if (end == primitives.size()) {
            complete = created;
        }
    }

    /** Returns the buffer from the last step until its disposal. */
    ModelDevice.@Nullable Buffer buffer() {
        return complete;
    }

    boolean isDisposed() {
        return disposed;
    }

    private final class Disposal implements Runnable {
        @Override
        public void run() {
            disposed = true;
            complete = null;
            writeSteps.clear();
            for (CheckedPrimitive primitive : primitives) {
                primitive.disposeVertexArray();
            }
            if (created != null) {
                created.dispose();
            }
        }
    }
}
