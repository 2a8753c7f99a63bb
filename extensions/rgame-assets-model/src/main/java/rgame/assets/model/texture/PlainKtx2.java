package rgame.assets.model.texture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.List;
import rgame.assets.model.TextureShape;
import rgame.core.BadFileException;

/**
 * A KTX2 file as libktx is given it: written afresh from checked parts, so that no offset, count or descriptor of a stranger's
 * reaches native code.
 *
 * @param globalData the codebooks of ETC1S, or nothing
 */
record PlainKtx2(TextureShape shape, Format format, int scheme, ByteBuffer globalData, List<ByteBuffer> levels) {
    private static final int ALIGNMENT = 16;

    /** What the header and the format descriptor say of a block, whose bits its channels share equally. */
    record Format(int vkFormat, int colorModel, int blockSide, int blockBytes, List<Integer> channels) {}

    /** Returns an upper bound of its size. */
    int capacity() throws BadFileException {
        long size = descriptorStart() + descriptorSize() + ALIGNMENT + (long) globalData.remaining();
        for (ByteBuffer level : levels) {
            size += ALIGNMENT + level.remaining();
        }
        if (size > Integer.MAX_VALUE) {
            throw new BadFileException("its levels need over 2 GiB");
        }
        return (int) size;
    }

    private int descriptorStart() {
        return Ktx2Reader.HEADER_SIZE + Ktx2Reader.LEVEL_ENTRY_SIZE * levels.size();
    }

    private int descriptorSize() {
        return Ktx2Reader.SAMPLES_START
                + Ktx2Reader.SAMPLE_SIZE * format.channels().size();
    }

    /** Writes it into zeroed memory, and leaves that flipped. */
    void writeTo(ByteBuffer out) {
        out.order(LITTLE_ENDIAN)
                .put(Ktx2Reader.IDENTIFIER)
                .putInt(format.vkFormat())
                .putInt(1);
        out.putInt(shape.width()).putInt(shape.height()).putInt(shape.depth() > 1 ? shape.depth() : 0);
        out.putInt(shape.isArray() ? shape.layers() : 0).putInt(shape.faces()).putInt(levels.size());
        out.putInt(scheme).putInt(descriptorStart()).putInt(descriptorSize());
        writeDescriptor(out.position(descriptorStart()));
        if (globalData.hasRemaining()) {
            align(out, 8);
            out.putLong(64, out.position()).putLong(72, globalData.remaining()).put(globalData.duplicate());
        }
        for (int level = levels.size() - 1; level >= 0; level--) {
            align(out, scheme == Ktx2Reader.NO_SUPERCOMPRESSION ? ALIGNMENT : 1);
            int entry = Ktx2Reader.HEADER_SIZE + Ktx2Reader.LEVEL_ENTRY_SIZE * level;
            long unpacked =
                    scheme == Ktx2Reader.BASIS_LZ ? 0 : shape.imageBytes(level) * shape.layers() * shape.faces();
            out.putLong(entry, out.position())
                    .putLong(entry + 8, levels.get(level).remaining())
                    .putLong(entry + 16, unpacked);
            out.put(levels.get(level).duplicate());
        }
        out.flip();
    }

    private void writeDescriptor(ByteBuffer out) {
        byte side = (byte) (format.blockSide() - 1);
        out.putInt(descriptorSize()).putInt(0).putShort((short) 2).putShort((short) (descriptorSize() - 4));
        out.put((byte) format.colorModel())
                .put((byte) 1)
                .put((byte) (shape.srgb() ? Ktx2Reader.TRANSFER_SRGB : 1))
                .put((byte) 0);
        out.put(side).put(side).putShort((short) 0);
        int bytes = format.blockBytes() / format.channels().size();
        out.put((byte) bytes)
                .put((byte) (format.blockBytes() - bytes))
                .putShort((short) 0)
                .putInt(0);
        for (int sample = 0; sample < format.channels().size(); sample++) {
            out.putShort((short) (8 * bytes * sample))
                    .put((byte) (8 * bytes - 1))
                    .put(format.channels().get(sample).byteValue());
            out.putInt(0).putInt(0).putInt(bytes == 1 ? 0xff : -1);
        }
    }

    private static void align(ByteBuffer out, int alignment) {
        out.position((out.position() + alignment - 1) / alignment * alignment);
    }
}
