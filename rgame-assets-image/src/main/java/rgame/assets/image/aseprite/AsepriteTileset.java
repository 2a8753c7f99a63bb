package rgame.assets.image.aseprite;

import rgame.core.BadFileException;
import rgame.core.Limits;

/** The tiles of tilemap layers, stored one below the other. */
final class AsepriteTileset {
    private static final int EMBEDDED = 2;
    private static final int ZERO_IS_EMPTY = 4;

    final String name;
    final int tileWidth;
    final int tileHeight;
    private final int flags;
    private final int tileCount;
    private final byte[] pixels;

    /** Reads a tileset chunk, from after its id. */
    AsepriteTileset(Cursor in, Header header, Limits limits) throws BadFileException {
        flags = in.dword();
        tileCount = in.dword();
        tileWidth = in.word();
        tileHeight = in.word();
        in.skip(16);
        name = in.string();
        long area = (long) tileWidth * tileHeight;
        if (tileCount < 0 || area == 0 || area > Integer.MAX_VALUE / 4) {
            throw Cursor.damaged("tileset \"" + name + "\" has " + Integer.toUnsignedLong(tileCount) + " tiles of "
                    + tileWidth + "x" + tileHeight);
        }
        in.skip((flags & 1) != 0 ? 8 : 0); // The link to another file.
        pixels = isEmbedded() && tileCount > 0
                ? in.take(in.unsignedDword(), "a tileset").inflate(area * tileCount * header.bytesPerPixel(), limits)
                : new byte[0];
    }

    boolean isEmbedded() {
        return (flags & EMBEDDED) != 0;
    }

    int inflatedSize() {
        return pixels.length;
    }

    /** As in the editor, a tile that is not there is clear, and so is what a diagonal flip moves outside a tile. */
    int colorAt(int tile, int x, int y, Colors colors) {
        int firstTile = (flags & ZERO_IS_EMPTY) != 0 ? 1 : 0;
        if (tile < firstTile || tile >= tileCount || x >= tileWidth || y >= tileHeight) {
            return 0;
        }
        return colors.at(pixels, (tile * tileHeight + y) * tileWidth + x);
    }
}
