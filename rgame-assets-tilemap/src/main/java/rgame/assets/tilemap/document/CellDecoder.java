package rgame.assets.tilemap.document;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import rgame.assets.tilemap.Cells;
import rgame.assets.tilemap.Tilemap;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/**
 * Turns the cell data of one file into {@link Cells}, a rectangle at a time, within {@link Tilemap#CELLS}. Memory is
 * taken only as cells arrive, whatever size the file declares.
 */
final class CellDecoder {
    static final int LONGEST_RUN = 4096;
    static final int COST_OF_A_RUN = 16;

    private final Limits limits;
    private final Node layer;
    private final Budget budget;
    private final Cells.Builder cells = new Cells.Builder();

    private Node place;
    private int left;
    private int top;
    private int width;
    private int height;
    private int column;
    private int row;
    private int[] run = {};
    private int runLength;
    private int filled;

    /** What the layers of one map have used. */
    static final class Budget {
        private long cells;

        void spend(long width, long height, Node place, Limits limits) throws BadFileException {
            cells += (width + COST_OF_A_RUN) * height;
            if (cells > limits.of(Tilemap.CELLS)) {
                place.check(limits, Tilemap.CELLS, cells, "with these " + width + "x" + height + " cells the map");
            }
        }
    }

    CellDecoder(Node layer, Budget budget, Limits limits) {
        this.layer = layer;
        this.place = layer;
        this.budget = budget;
        this.limits = limits;
    }

    /** Starts the rectangle that a Tiled layer or chunk declares. Errors point to {@code data}. */
    void begin(Node area, Node data) throws BadFileException {
        int most = Cells.MAX_COORDINATE;
        begin(
                data,
                area.integer("x", -most, most, 0),
                area.integer("y", -most, most, 0),
                area.integer("width", 0, Integer.MAX_VALUE),
                area.integer("height", 0, Integer.MAX_VALUE));
    }

    void begin(Node data, int x, int y, int columns, int rows) throws BadFileException {
        budget.spend(columns, rows, data, limits);
        if (Math.min(x, y) < -Cells.MAX_COORDINATE
                || Math.max((long) x + columns, (long) y + rows) > Cells.MAX_COORDINATE) {
            throw data.error("its cells lie over " + Cells.MAX_COORDINATE + " cells from 0, 0");
        }
        place = data;
        left = x;
        top = y;
        width = columns;
        height = rows;
        column = 0;
        row = columns == 0 ? rows : 0;
        if (run.length < Math.min(columns, LONGEST_RUN)) {
            run = new int[Math.min(columns, LONGEST_RUN)];
        }
        startRun();
    }

    void add(int value) throws BadFileException {
        if (filled == runLength) {
            throw tooMany();
        }
        run[filled++] = value;
        if (filled == runLength) {
            endRun();
        }
    }

    void addAll(IntBuffer values) throws BadFileException {
        while (values.hasRemaining()) {
            if (filled == runLength) {
                throw tooMany();
            }
            int count = Math.min(values.remaining(), runLength - filled);
            values.get(run, filled, count);
            filled += count;
            if (filled == runLength) {
                endRun();
            }
        }
    }

    /** Adds all cells of the rectangle from base64, which may be compressed. */
    void addBase64(String text, String compression) throws BadFileException {
        long size = 4L * width * height;
        if (!compression.isEmpty() && size > limits.of(Limit.INFLATED_SIZE)) {
            place.check(limits, Limit.INFLATED_SIZE, size, "the data of " + width + "x" + height + " cells");
        }
        byte[] packed = Packing.base64(text, place);
        ByteBuffer buffer =
                ByteBuffer.allocate((int) Math.min(size + 4, 1 << 16)).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream in = Packing.open(packed, compression, place)) {
            int length;
            do {
                length = in.readNBytes(buffer.array(), 0, buffer.capacity());
                addAll(buffer.limit(length).asIntBuffer());
            } while (length == buffer.capacity());
            if (length % 4 != 0) {
                throw place.error("its data is truncated: it ends in the middle of a cell");
            }
        } catch (IOException e) {
            throw Packing.failure(e, compression, place);
        }
    }

    /** Ends the rectangle, which must be full. */
    void end() throws BadFileException {
        if (row < height) {
            long found = (long) row * width + column + filled;
            throw place.error("its data is truncated or the size is wrong: it has " + found + " cells, but " + size());
        }
    }

    /** Gives the layer the cells of all its rectangles. */
    void finish() throws BadFileException {
        try {
            layer.cells = cells.build();
        } catch (IllegalArgumentException e) {
            throw layer.error(String.valueOf(e.getMessage()));
        }
    }

    private void startRun() {
        filled = 0;
        runLength = row == height ? 0 : Math.min(width - column, LONGEST_RUN);
    }

    private void endRun() {
        cells.add(left + column, top + row, run, runLength);
        column += runLength;
        if (column == width) {
            column = 0;
            row++;
        }
        startRun();
    }

    private BadFileException tooMany() {
        return place.error("its data goes on past the limit that its size sets: " + size());
    }

    private String size() {
        return width + "x" + height + " makes " + (long) width * height;
    }
}
