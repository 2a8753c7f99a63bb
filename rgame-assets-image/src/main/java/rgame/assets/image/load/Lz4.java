package rgame.assets.image.load;

import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.nio.ByteBuffer;
import org.lwjgl.util.lz4.LZ4;
import org.lwjgl.util.lz4.LZ4HC;
import rgame.core.BadFileException;

/** LZ4 blocks between Java's buffers. The native memory that the library works in never leaves this class. */
final class Lz4 {
    /** No byte of a block unpacks to more than this many. */
    static final long BEST_RATIO = 255;

    private static final int LEVEL = 10;

    private Lz4() {}

    static byte[] compress(ByteBuffer plain) throws BadFileException {
        int size = plain.remaining();
        long bound = size + size / 255L + 16;
        if (size + bound > Integer.MAX_VALUE) {
            throw new BadFileException("pixels of " + size + " bytes are too many to bake");
        }
        ByteBuffer work = memAlloc((int) (size + bound));
        try {
            work.put(0, plain, plain.position(), size);
            byte[] block = new byte[LZ4HC.LZ4_compress_HC(work.slice(0, size), work.slice(size, (int) bound), LEVEL)];
            work.get(size, block);
            return block;
        } finally {
            memFree(work);
        }
    }

    /** Returns false unless the block is sound and fills the target exactly. */
    static boolean decompress(ByteBuffer block, ByteBuffer target) {
        ByteBuffer source = memAlloc(block.remaining()).put(0, block, block.position(), block.remaining());
        ByteBuffer scratch = null;
        try {
            int size = target.remaining();
            if (target.isDirect()) {
                return LZ4.LZ4_decompress_safe(source, target) == size;
            }
            scratch = memAlloc(size);
            boolean sound = LZ4.LZ4_decompress_safe(source, scratch) == size;
            target.put(target.position(), scratch, 0, size);
            return sound;
        } finally {
            memFree(scratch);
            memFree(source);
        }
    }
}
