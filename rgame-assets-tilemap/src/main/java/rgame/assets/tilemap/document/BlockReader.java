package rgame.assets.tilemap.document;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import rgame.assets.tilemap.Cells;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** Reads the block of a baked node: its numbers, and its runs of cells. Memory is taken only as they arrive. */
final class BlockReader {
    private static final int BUFFERED_INTS = 2048;

    private final Limits limits;
    private final byte[] bytes = new byte[4 * BUFFERED_INTS];
    private final IntBuffer view =
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    private final int[] buffer = new int[BUFFERED_INTS];
    private int[] values = new int[CellDecoder.LONGEST_RUN];
    private long numberBytes;
    private int at;
    private int end;

    BlockReader(Limits limits) {
        this.limits = limits;
    }

    void read(byte[] packed, Node node, CellDecoder.Budget budget) throws BadFileException {
        at = 0;
        end = 0;
        try (InputStream in = Packing.open(packed, "zlib", node)) {
            int count = take(in, 1)[0];
            if (count != 0) {
                numberBytes += 4 * Integer.toUnsignedLong(count);
                node.check(limits, Limit.INFLATED_SIZE, count < 0 ? -1 : numberBytes, "the list of tiles");
                node.numbers = Arrays.copyOf(take(in, count), count);
            }
            Cells.Builder cells = new Cells.Builder();
            while (take(in, 3)[2] != 0) {
                int x = values[0];
                int y = values[1];
                int length = values[2];
                if (length < 0 || length > CellDecoder.LONGEST_RUN) {
                    throw TreeReader.damaged("a run has " + length + " cells");
                }
                budget.spend(length, 1, node, limits);
                cells.add(x, y, take(in, length), length);
            }
            node.cells = cells.build();
        } catch (IllegalArgumentException e) {
            throw TreeReader.damaged(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw Packing.failure(e, "baked", node);
        }
    }

    /** Puts the next integers at the start of {@link #values}, and returns that. */
    private int[] take(InputStream in, int count) throws IOException {
        for (int taken = 0; taken < count; ) {
            if (at == end) {
                at = 0;
                end = in.readNBytes(bytes, 0, bytes.length) / 4;
                if (end == 0) {
                    throw new EOFException();
                }
                view.get(0, buffer, 0, end);
            }
            int step = Math.min(count - taken, end - at);
            if (taken + step > values.length) {
                values = Arrays.copyOf(values, (int) Math.min(count, 2L * values.length));
            }
            System.arraycopy(buffer, at, values, taken, step);
            at += step;
            taken += step;
        }
        return values;
    }
}
