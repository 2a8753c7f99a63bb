package rgame.assets.image.decode;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Walks the compressed pixels in the chunks of a PNG, which have all been checked. */
final class PngChunks {
    static final int IDAT = 0x49444154;
    static final int IEND = 0x49454e44;

    private static final int FRAME_BYTES = 12;

    private final ByteBuffer file;
    private int at;
    private int zlibHeaderLeft = 2;

    PngChunks(byte[] file, int firstChunk) {
        this.file = ByteBuffer.wrap(file);
        this.at = firstChunk;
    }

    /** Returns the next piece of the deflated data, or null after the last. */
    @Nullable
    ByteBuffer next() {
        for (int type = file.getInt(at + 4); type != IEND; type = file.getInt(at + 4)) {
            int length = file.getInt(at);
            int data = at + 8;
            at += FRAME_BYTES + length;
            if (type == IDAT) {
                int skipped = Math.min(zlibHeaderLeft, length);
                zlibHeaderLeft -= skipped;
                return file.slice(data + skipped, length - skipped);
            }
        }
        return null;
    }
}
