package rgame.assets.image.baked;

import java.nio.ByteBuffer;
import org.lwjgl.util.lz4.LZ4;
import org.lwjgl.util.lz4.LZ4HC;
import rgame.assets.image.pixels.NativeMemory;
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
        try (NativeMemory source = NativeMemory.copyOf(plain);
                NativeMemory target = new NativeMemory((int) bound)) {
            byte[] block = new byte[LZ4HC.LZ4_compress_HC(source.buffer(), target.buffer(), LEVEL)];
            target.buffer().get(0, block);
            return block;
        }
    }

    /** Returns false unless the block is sound and fills the target exactly. */
    static boolean decompress(ByteBuffer block, ByteBuffer target) {
        int size = target.remaining();
        if (target.isDirect()) {
            try (NativeMemory source = NativeMemory.copyOf(block)) {
                return LZ4.LZ4_decompress_safe(source.buffer(), target) == size;
            }
        }
        try (NativeMemory scratch = new NativeMemory(size)) {
            boolean sound = decompress(block, scratch.buffer());
            target.put(target.position(), scratch.buffer(), 0, size);
            return sound;
        }
    }
}
