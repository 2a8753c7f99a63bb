package rgame.assets.model.gltf;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import rgame.assets.model.common.Natives;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** A buffer view that meshoptimizer compressed. The library only asserts its conditions, so all are checked here first. */
record Meshopt(Json place, Mode mode, Filter filter, int count, int stride) {
    private static final int WIDEST_VERTEX = 256;

    enum Mode {
        ATTRIBUTES,
        TRIANGLES,
        INDICES
    }

    enum Filter {
        NONE,
        OCTAHEDRAL,
        QUATERNION,
        EXPONENTIAL,
        COLOR
    }

    static Meshopt of(Json extension) throws BadFileException {
        Mode mode = Members.constant(extension.get("mode"), Mode.values());
        Filter filter =
                extension.has("filter") ? Members.constant(extension.get("filter"), Filter.values()) : Filter.NONE;
        int count = Members.size(extension, "count");
        int stride = Members.size(extension, "byteStride");
        boolean suitsMode = mode == Mode.ATTRIBUTES
                ? stride > 0 && stride % 4 == 0 && stride <= WIDEST_VERTEX
                : (stride == 2 || stride == 4) && filter == Filter.NONE && (mode == Mode.INDICES || count % 3 == 0);
        boolean suitsFilter = switch (filter) {
            case OCTAHEDRAL, COLOR -> stride == 4 || stride == 8;
            case QUATERNION -> stride == 8;
            case NONE, EXPONENTIAL -> true;
        };
        if (count == 0 || !suitsMode || !suitsFilter) {
            throw extension.error("meshopt has no " + mode + " of " + count + " elements of " + stride
                    + " bytes with the filter " + filter);
        }
        return new Meshopt(extension, mode, filter, count, stride);
    }

    long decodedSize() {
        return (long) count * stride;
    }

    ByteBuffer decode(ByteBuffer compressed) throws BadFileException {
        try {
            return decodeNatively(compressed);
        } catch (LinkageError e) {
            throw Natives.missing("meshopt compression", "lwjgl-meshoptimizer", e);
        }
    }

    private ByteBuffer decodeNatively(ByteBuffer compressed) throws BadFileException {
        int length = compressed.remaining();
        int size = Math.toIntExact(decodedSize());
        ByteBuffer source = MemoryUtil.memAlloc(length + 1);
        ByteBuffer target = null;
        try {
            target = MemoryUtil.memAlloc(size);
            source.limit(length).put(0, compressed, compressed.position(), length);
            int result = switch (mode) {
                case ATTRIBUTES -> MeshOptimizer.meshopt_decodeVertexBuffer(target, count, stride, source);
                case TRIANGLES -> MeshOptimizer.meshopt_decodeIndexBuffer(target, count, stride, source);
                case INDICES -> MeshOptimizer.meshopt_decodeIndexSequence(target, count, stride, source);
            };
            if (result != 0) {
                throw place.error("a buffer view's meshopt data is damaged").suggest("Compress the model again.");
            }
            switch (filter) {
                case OCTAHEDRAL -> MeshOptimizer.meshopt_decodeFilterOct(target, count, stride);
                case QUATERNION -> MeshOptimizer.meshopt_decodeFilterQuat(target, count, stride);
                case EXPONENTIAL -> MeshOptimizer.meshopt_decodeFilterExp(target, count, stride);
                case COLOR -> MeshOptimizer.meshopt_decodeFilterColor(target, count, stride);
                case NONE -> {}
            }
            return ByteBuffer.allocate(size).put(0, target, 0, size);
        } finally {
            MemoryUtil.memFree(target);
            MemoryUtil.memFree(source);
        }
    }
}
