package rgame.assets.model.gltf;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;

/**
 * The JSON of a {@code .gltf} or {@code .glb} file, and where its binary chunk lies.
 *
 * @param binaryStart the chunk's offset in the file
 * @param binaryLength its length, or -1 if there is none
 */
record GltfFile(Json root, int binaryStart, int binaryLength) {
    private static final int GLB_MAGIC = 0x46546c67;
    private static final int JSON_CHUNK = 0x4e4f534a;
    private static final int BINARY_CHUNK = 0x004e4942;
    private static final int JSON_START = 20;
    private static final int CHUNK_HEADER = 8;

    /** Reads a file that is all in memory. */
    static GltfFile of(byte[] bytes, AssetFile file) throws IOException {
        return parse(bytes, bytes.length, file);
    }

    /** Reads no further than the start of the binary chunk. */
    static GltfFile readJson(AssetFile file) throws IOException {
        long size = file.size();
        file.limits().check(Limit.FILE_SIZE, size, "a file of " + size + " bytes");
        try (InputStream in = file.open()) {
            byte[] header = in.readNBytes(JSON_START);
            boolean binary = header.length == JSON_START && isBinary(header);
            long end = binary ? JSON_START + unsigned(header, 12) + CHUNK_HEADER : size;
            byte[] head = Arrays.copyOf(header, Math.toIntExact(Math.max(header.length, Math.min(end, size))));
            int read = header.length + in.readNBytes(head, header.length, head.length - header.length);
            return parse(head, read < head.length ? read : size, file);
        }
    }

    private static GltfFile parse(byte[] head, long fileSize, AssetFile file) throws IOException {
        GltfFile parsed = isBinary(head)
                ? parseBinary(head, fileSize, file.limits())
                : new GltfFile(Json.parse(head, file.limits()), 0, -1);
        Extensions.check(parsed.root);
        return parsed;
    }

    private static boolean isBinary(byte[] head) {
        return head.length >= 4 && unsigned(head, 0) == GLB_MAGIC;
    }

    private static GltfFile parseBinary(byte[] head, long fileSize, Limits limits) throws BadFileException {
        if (fileSize < JSON_START) {
            throw truncated(JSON_START, fileSize);
        }
        if (unsigned(head, 4) != 2) {
            throw Extensions.otherVersion(Long.toString(unsigned(head, 4)));
        }
        long length = unsigned(head, 8);
        long jsonEnd = JSON_START + unsigned(head, 12);
        if (Math.max(length, jsonEnd) > fileSize) {
            throw truncated(Math.max(length, jsonEnd), fileSize);
        }
        if (unsigned(head, 16) != JSON_CHUNK) {
            throw new BadFileException("its first chunk is not JSON");
        }
        Json root = Json.parse(unpadded(head, (int) jsonEnd), limits);
        long binaryStart = jsonEnd + CHUNK_HEADER;
        if (binaryStart > fileSize || unsigned(head, (int) jsonEnd + 4) != BINARY_CHUNK) {
            return new GltfFile(root, 0, -1);
        }
        long binaryLength = unsigned(head, (int) jsonEnd);
        if (binaryStart + binaryLength > fileSize) {
            throw truncated(binaryStart + binaryLength, fileSize);
        }
        return new GltfFile(root, (int) binaryStart, (int) binaryLength);
    }

    /** Returns the JSON chunk. It should be padded with blanks, but some exporters use zeros. */
    private static byte[] unpadded(byte[] head, int chunkEnd) {
        int end = chunkEnd;
        while (end > JSON_START && head[end - 1] == 0) {
            end--;
        }
        return Arrays.copyOfRange(head, JSON_START, end);
    }

    private static long unsigned(byte[] bytes, int offset) {
        return Integer.toUnsignedLong(
                ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).getInt(offset));
    }

    private static BadFileException truncated(long declared, long size) {
        return new BadFileException("the file is truncated: it has " + size + " of " + declared + " bytes")
                .suggest("Export or copy it again.");
    }
}
