package rgame.assets.model.gltf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.Model;
import rgame.assets.model.geometry.Block;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;
import rgame.core.spi.LoadContext;

/** Reads buffers and their views, each once and only if it is used. */
final class BufferViews {
    private final LoadContext context;
    private final GltfFile file;
    private final byte[] fileBytes;
    private final Table buffers;
    private final Table views;
    private final @Nullable ByteBuffer[] readBuffers;
    private final @Nullable Block[] readViews;
    private final Map<String, byte[]> sideFiles = new HashMap<>();
    private long backingBytes;
    private long inflatedBytes;

    BufferViews(LoadContext context, GltfFile file, byte[] fileBytes) throws BadFileException {
        this.context = context;
        this.file = file;
        this.fileBytes = fileBytes;
        this.buffers = new Table(file.root(), "buffers", "buffer");
        this.views = new Table(file.root(), "bufferViews", "buffer view");
        this.readBuffers = new ByteBuffer[buffers.size()];
        this.readViews = new Block[views.size()];
    }

    /** Returns the size of all arrays that the blocks lie in. */
    long backingBytes() {
        return backingBytes + inflatedBytes;
    }

    /** Counts memory that the file has no bytes for, before it is allocated. */
    void inflate(long bytes) throws BadFileException {
        inflatedBytes += bytes;
        context.limits().check(Limit.INFLATED_SIZE, inflatedBytes, "unpacking " + inflatedBytes + " bytes of vertices");
        if (bytes > Integer.MAX_VALUE - 8) {
            throw new BadFileException("an accessor or a buffer view needs over 2 GiB");
        }
    }

    /** Returns the stride of a view, or 0 if its elements are packed. */
    int strideOf(Json reference) throws BadFileException {
        return Members.sizeOrZero(views.rowOf(reference), "byteStride");
    }

    Block blockOf(Json reference) throws IOException {
        int index = views.indexOf(reference);
        Block block = readViews[index];
        if (block == null) {
            block = new Block(read(views.row(index), index));
            readViews[index] = block;
        }
        return block;
    }

    private ByteBuffer read(Json view, int index) throws IOException {
        Json packed = Extensions.of(view, Extensions.KHR_MESHOPT);
        packed = packed != null ? packed : Extensions.of(view, Extensions.EXT_MESHOPT);
        Span span = Span.of(packed != null ? packed : view, index, buffers);
        ByteBuffer stored = buffer(span.buffer()).slice(span.offset(), span.length());
        if (packed == null) {
            return stored;
        }
        Meshopt stream = Meshopt.of(packed);
        inflate(stream.decodedSize());
        return stream.decode(stored);
    }

    private ByteBuffer buffer(int index) throws IOException {
        ByteBuffer content = readBuffers[index];
        if (content == null) {
            Json buffer = buffers.row(index);
            if (buffer.has("uri")) {
                content = ByteBuffer.wrap(contentOf(buffer.get("uri")));
                Span.checkBuffer(buffer, content.remaining());
            } else {
                Span.checkBuffer(buffer, index == 0 ? file.binaryLength() : -1);
                content = ByteBuffer.wrap(fileBytes).slice(file.binaryStart(), file.binaryLength());
                backingBytes += fileBytes.length;
            }
            readBuffers[index] = content;
        }
        return content;
    }

    private byte[] contentOf(Json uri) throws IOException {
        if (Uris.isData(uri)) {
            byte[] data = Uris.dataOf(uri);
            backingBytes += data.length;
            return data;
        }
        AssetFile side = BufferFile.named(uri, context);
        byte[] content = sideFiles.get(side.path());
        if (content == null) {
            backingBytes += side.size();
            context.limits().check(Model.BYTES, backingBytes, "reading " + backingBytes + " bytes of buffers");
            content = side.bytes();
            sideFiles.put(side.path(), content);
        }
        return content;
    }
}
