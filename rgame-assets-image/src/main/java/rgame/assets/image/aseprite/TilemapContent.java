package rgame.assets.image.aseprite;

import rgame.core.BadFileException;
import rgame.core.Limits;

/** A cel of tiles. The masks say which bits of a stored tile are its id and its flips. */
record TilemapContent(
        int columns,
        int rows,
        int bytesPerTile,
        int idMask,
        int flipXMask,
        int flipYMask,
        int diagonalMask,
        AsepriteTileset tileset,
        Cursor data)
        implements CelContent {

    static TilemapContent read(Cursor in, AsepriteTileset tileset, Limits limits) throws BadFileException {
        int columns = in.word();
        int rows = in.word();
        int bits = in.word();
        if (bits != 8 && bits != 16 && bits != 32) {
            throw Cursor.damaged("a tilemap has " + bits + " bits for a tile, not 8, 16 or 32");
        }
        TilemapContent content = new TilemapContent(
                columns, rows, bits / 8, in.dword(), in.dword(), in.dword(), in.dword(), tileset, in);
        in.skip(10);
        in.checkInflated(content.storedCount() * content.bytesPerTile, limits);
        return content;
    }

    @Override
    public long width() {
        return (long) columns * tileset.tileWidth;
    }

    @Override
    public long height() {
        return (long) rows * tileset.tileHeight;
    }

    @Override
    public long storedCount() {
        return (long) columns * rows;
    }

    @Override
    public byte[] unpack(Limits limits) throws BadFileException {
        return data.inflate(storedCount() * bytesPerTile, limits);
    }

    @Override
    public void readRow(byte[] unpacked, int x, int y, Colors colors, int[] row) {
        int cell = y / tileset.tileHeight * columns + x / tileset.tileWidth;
        int top = y % tileset.tileHeight;
        int left = x % tileset.tileWidth;
        for (int done = 0; done < row.length; left = 0) {
            int tile = tileAt(unpacked, cell++);
            int v = (tile & flipYMask) != 0 ? tileset.tileHeight - 1 - top : top;
            for (; left < tileset.tileWidth && done < row.length; left++) {
                int u = (tile & flipXMask) != 0 ? tileset.tileWidth - 1 - left : left;
                row[done++] = (tile & diagonalMask) != 0
                        ? tileset.colorAt(tile & idMask, v, u, colors)
                        : tileset.colorAt(tile & idMask, u, v, colors);
            }
        }
    }

    private int tileAt(byte[] unpacked, int cell) {
        int tile = 0;
        for (int i = 0; i < bytesPerTile; i++) {
            tile |= (unpacked[cell * bytesPerTile + i] & 0xFF) << (8 * i);
        }
        return tile;
    }
}
