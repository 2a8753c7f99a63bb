package rgame.assets.image.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Writes an animation as a GIF, an APNG or a WebP. Each frame is a rectangle of one letter, as in {@link Media}. */
final class AnimationWriter {
    enum Then {
        KEEP(0),
        CLEAR(1),
        RESTORE(2);

        private final int code;

        Then(int code) {
            this.code = code;
        }
    }

    private record Box(int left, int top, int width, int height, char letter, int alpha, int millis, Then then) {}

    private final int width;
    private final int height;
    private final List<Box> frames = new ArrayList<>();

    AnimationWriter(int width, int height) {
        this.width = width;
        this.height = height;
    }

    static AnimationWriter sample() {
        return new AnimationWriter(4, 3)
                .frame(0, 0, 3, 2, 'a', 255, 100, Then.KEEP)
                .frame(2, 0, 2, 1, 'b', 255, 50, Then.CLEAR)
                .frame(0, 0, 4, 3, 'x', 0, 20, Then.KEEP)
                .frame(0, 2, 1, 1, 'c', 255, 200, Then.KEEP);
    }

    AnimationWriter frame(int left, int top, int across, int down, char letter, int alpha, int millis, Then then) {
        frames.add(new Box(left, top, across, down, letter, alpha, millis, then));
        return this;
    }

    /** It plays three times in every format. */
    byte[] as(String name) {
        return name.endsWith("gif") ? gif() : name.endsWith("png") ? apng(false) : webp();
    }

    private byte[] gif() {
        ByteBuffer out = buffer(ByteOrder.LITTLE_ENDIAN).put(latin1("GIF89a"));
        out.putShort((short) width).putShort((short) height).put(latin1("\0\0\0!\377\13NETSCAPE2.0\3\1\2\0\0"));
        for (Box box : frames) {
            out.put(latin1("!\371\4")).put((byte) ((box.then.code + 1) << 2 | (box.alpha == 0 ? 1 : 0)));
            out.putShort((short) (box.millis / 10)).put(latin1("\0\0,"));
            out.putShort((short) box.left).putShort((short) box.top);
            out.putShort((short) box.width).putShort((short) box.height);
            out.put(latin1("\200" + box.letter + "\0\0\0\0\0\7"));
            for (int i = 0; i < box.width * box.height; i++) {
                out.put(latin1("\2\200\0")); // a block that clears the table and gives colour 0
            }
            out.put(latin1("\1\201\0"));
        }
        return written(out.put((byte) ';'));
    }

    /** The poster is a default image that is no frame. Without one, the first frame is widened to the canvas. */
    byte[] apng(boolean poster) {
        ByteBuffer out = buffer(ByteOrder.BIG_ENDIAN).put(latin1("\211PNG\r\n\32\n"));
        pngChunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13).putInt(width).putInt(height).put(latin1("\10\6\0\0\0")));
        pngChunk(out, "acTL", ByteBuffer.allocate(8).putInt(frames.size()).putInt(3));
        if (poster) {
            Box all = new Box(0, 0, width, height, 'p', 255, 0, Then.KEEP);
            pngChunk(out, "IDAT", buffer(ByteOrder.BIG_ENDIAN).put(deflated(all, width, height)));
        }
        int sequence = 0;
        for (Box box : frames) {
            boolean isDefault = sequence == 0 && !poster;
            int across = isDefault ? width : box.width;
            int down = isDefault ? height : box.height;
            ByteBuffer header =
                    ByteBuffer.allocate(26).putInt(sequence++).putInt(across).putInt(down);
            header.putInt(box.left).putInt(box.top).putShort((short) box.millis).putShort((short) 1000);
            pngChunk(out, "fcTL", header.put((byte) box.then.code).put((byte) 1));
            byte[] data = deflated(box, across, down);
            if (isDefault) {
                pngChunk(out, "IDAT", ByteBuffer.allocate(data.length).put(data));
            } else {
                pngChunk(out, "fdAT", ByteBuffer.allocate(5).putInt(sequence++).put(data, 0, 1));
                pngChunk(
                        out,
                        "fdAT",
                        ByteBuffer.allocate(3 + data.length).putInt(sequence++).put(data, 1, data.length - 1));
            }
        }
        pngChunk(out, "IEND", ByteBuffer.allocate(0));
        return written(out);
    }

    private static byte[] deflated(Box box, int across, int down) {
        ByteBuffer rows = ByteBuffer.allocate(down * (1 + 4 * across));
        for (int y = 0; y < down; y++) {
            rows.put((byte) 0);
            for (int x = 0; x < across; x++) {
                rows.putInt(x < box.width && y < box.height ? box.letter << 24 | box.alpha : 0);
            }
        }
        Deflater deflater = new Deflater();
        deflater.setInput(rows.array());
        deflater.finish();
        byte[] data = new byte[rows.capacity() + 64];
        int length = deflater.deflate(data);
        deflater.end();
        return Arrays.copyOf(data, length);
    }

    private static void pngChunk(ByteBuffer out, String type, ByteBuffer data) {
        CRC32 crc = new CRC32();
        crc.update(latin1(type));
        crc.update(written(data));
        out.putInt(data.position()).put(latin1(type)).put(written(data)).putInt((int) crc.getValue());
    }

    private byte[] webp() {
        ByteArrayOutputStream chunks = new ByteArrayOutputStream();
        chunks.writeBytes(latin1("WEBP"));
        chunks.writeBytes(riffChunk("VP8X", latin1("\22\0\0\0"), threeByteNumbers(width - 1, height - 1)));
        chunks.writeBytes(riffChunk("ANIM", latin1("\377\377\377\377"), latin1("\3\0")));
        for (Box box : frames) {
            byte[] header = threeByteNumbers(box.left / 2, box.top / 2, box.width - 1, box.height - 1, box.millis);
            byte[] flags = {(byte) (box.then == Then.CLEAR ? 1 : 0)};
            chunks.writeBytes(riffChunk("ANMF", header, flags, riffChunk("VP8L", lossless(box))));
        }
        return riffChunk("RIFF", chunks.toByteArray());
    }

    /** Each of the five prefix codes has one symbol, so the pixels take no bits. */
    private static byte[] lossless(Box box) {
        BitSet bits = BitSet.valueOf(new long[] {0x2f | (box.width - 1L) << 8 | (box.height - 1L) << 22 | 1L << 36});
        int at = 43;
        for (int symbol : new int[] {0, box.letter, 0, box.alpha, 0}) {
            for (int bit = 0; bit < 11; bit++) {
                bits.set(at++, ((symbol << 3 | 5) >> bit & 1) != 0);
            }
        }
        return Arrays.copyOf(bits.toByteArray(), 13);
    }

    private static byte[] threeByteNumbers(int... numbers) {
        ByteBuffer out = ByteBuffer.allocate(3 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(numbers).forEach(number -> out.putShort((short) number).put((byte) (number >> 16)));
        return out.array();
    }

    private static byte[] riffChunk(String type, byte[]... pieces) {
        int length = Arrays.stream(pieces).mapToInt(piece -> piece.length).sum();
        ByteBuffer out = ByteBuffer.allocate(8 + length + length % 2).order(ByteOrder.LITTLE_ENDIAN);
        out.put(latin1(type)).putInt(length);
        Arrays.stream(pieces).forEach(out::put);
        return out.array();
    }

    private static ByteBuffer buffer(ByteOrder order) {
        return ByteBuffer.allocate(1 << 16).order(order);
    }

    private static byte[] written(ByteBuffer out) {
        byte[] bytes = new byte[out.position()];
        out.get(0, bytes);
        return bytes;
    }

    private static byte[] latin1(String text) {
        return text.getBytes(ISO_8859_1);
    }
}
