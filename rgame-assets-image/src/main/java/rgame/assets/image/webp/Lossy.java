package rgame.assets.image.webp;

import java.nio.ByteBuffer;
import rgame.core.BadFileException;

/** The lossy bitstream, a VP8 key frame: macroblocks of 16x16 that are each a prediction plus a residue. */
public final class Lossy {
    private static final int FRAME_HEADER = 10;
    private static final int START_CODE = 0x2a019d;

    private final int columns;
    private final int rows;
    private final Plane luma;
    private final Plane[] chroma;
    private final BoolReader first;
    private final BoolReader[] partitions;
    private final Vp8Header header;
    private final Vp8Modes modes;
    private final Vp8Tokens tokens;
    private final Vp8Residue residue = new Vp8Residue();
    private final Vp8Prediction prediction = new Vp8Prediction();

    /** For the loop filter, which runs last because prediction reads unfiltered samples. */
    private final byte[] filterLevels;

    private final boolean[] filterInside;

    private Lossy(ByteBuffer data, int width, int height) throws BadFileException {
        if (data.remaining() < FRAME_HEADER) {
            throw WebpErrors.truncated();
        }
        int tag = readU24(data);
        if ((tag & 1) != 0 || readU24(data) != START_CODE) {
            throw WebpErrors.damaged("its frame is not a key frame");
        }
        data.getInt(); // the size
        columns = BlockGrid.count(width, 4);
        rows = BlockGrid.count(height, 4);
        luma = new Plane(16 * columns, 16 * rows);
        chroma = new Plane[] {new Plane(8 * columns, 8 * rows), new Plane(8 * columns, 8 * rows)};
        first = new BoolReader(data, tag >> 5);
        header = new Vp8Header(first);
        partitions = readPartitions(data, header.partitions());
        modes = new Vp8Modes(first, columns);
        tokens = new Vp8Tokens(header.tokenOdds(), columns);
        filterLevels = new byte[columns * rows];
        filterInside = new boolean[columns * rows];
    }

    /** Decodes a VP8 chunk's data to opaque pixels. */
    public static int[] decode(ByteBuffer data, int width, int height) throws BadFileException {
        Lossy frame = new Lossy(data, width, height);
        for (int row = 0; row < frame.rows; row++) {
            frame.readRow(row);
        }
        frame.filter();
        return Yuv.toArgb(frame.luma, frame.chroma[0], frame.chroma[1], width, height);
    }

    private static int readU24(ByteBuffer data) {
        return (data.get() & 0xff) | (data.get() & 0xff) << 8 | (data.get() & 0xff) << 16;
    }

    private static BoolReader[] readPartitions(ByteBuffer data, int count) throws BadFileException {
        if (data.remaining() < 3 * (count - 1)) {
            throw WebpErrors.truncated();
        }
        ByteBuffer sizes = data.duplicate();
        data.position(data.position() + 3 * (count - 1));
        BoolReader[] partitions = new BoolReader[count];
        for (int i = 0; i < count; i++) {
            partitions[i] = new BoolReader(data, i < count - 1 ? readU24(sizes) : data.remaining());
        }
        return partitions;
    }

    private void readRow(int row) throws BadFileException {
        luma.reserve(16 * (row + 1));
        for (Plane plane : chroma) {
            plane.reserve(8 * (row + 1));
        }
        modes.startRow();
        tokens.startRow();
        BoolReader partition = partitions[row % partitions.length];
        for (int column = 0; column < columns; column++) {
            readMacroblock(partition, column, row);
        }
        first.checkNotOverrun();
        partition.checkNotOverrun();
    }

    private void readMacroblock(BoolReader partition, int column, int row) {
        Vp8Header.Segment segment = header.readSegment();
        boolean skip = header.readSkip();
        boolean split = modes.readSplit();
        if (skip) {
            tokens.skip(column, split);
        } else {
            tokens.read(partition, column, split, segment, residue);
        }
        boolean anyResidue = buildLuma(column, row, split);
        anyResidue |= buildChroma(column, row);
        filterLevels[row * columns + column] = (byte) (split ? segment.subblockFilterLevel() : segment.filterLevel());
        filterInside[row * columns + column] = split || anyResidue;
    }

    private boolean buildLuma(int column, int row, boolean split) {
        if (!split) {
            Vp8Prediction.whole(luma, 16 * column, 16 * row, 16, modes.readWholeLuma(column));
        }
        boolean anyResidue = false;
        for (int i = 0; i < 16; i++) {
            int x = 16 * column + i % 4 * 4;
            int y = 16 * row + i / 4 * 4;
            if (split) {
                prediction.subblock(luma, x, y, modes.readSubblock(x / 4, i / 4));
            }
            anyResidue |= residue.addTo(luma, x, y, i);
        }
        return anyResidue;
    }

    private boolean buildChroma(int column, int row) {
        int mode = modes.readChroma();
        boolean anyResidue = false;
        int block = 16;
        for (Plane plane : chroma) {
            Vp8Prediction.whole(plane, 8 * column, 8 * row, 8, mode);
            for (int i = 0; i < 4; i++) {
                anyResidue |= residue.addTo(plane, 8 * column + i % 2 * 4, 8 * row + i / 2 * 4, block++);
            }
        }
        return anyResidue;
    }

    private void filter() {
        Vp8LoopFilter filter = new Vp8LoopFilter(header);
        for (int i = 0; i < filterLevels.length; i++) {
            filter.apply(luma, i % columns * 16, i / columns * 16, 16, filterLevels[i], filterInside[i]);
            for (Plane plane : chroma) {
                filter.apply(plane, i % columns * 8, i / columns * 8, 8, filterLevels[i], filterInside[i]);
            }
        }
    }
}
