package rgame.assets.font.outline;

import java.nio.ByteBuffer;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FreeType;
import rgame.assets.image.Premultiplied;

/**
 * The pixels of a glyph as RGBA, white unless it has colours of its own.
 *
 * @param size the pixels to the em that it was drawn at
 * @param left its left edge from the glyph's origin
 * @param top its top edge from the baseline, downwards
 */
record Raster(double size, int left, int top, int width, int height, boolean colored, ByteBuffer rgba) {
    static final Raster BLANK = new Raster(1, 0, 0, 0, 0, false, ByteBuffer.allocate(0));

    private static final int WHITE = 0xffffff00;

    /** Copies what FreeType has just rendered. */
    static Raster of(FT_GlyphSlot slot, double size) {
        FT_Bitmap bitmap = slot.bitmap();
        int width = bitmap.width();
        int height = bitmap.rows();
        int pitch = bitmap.pitch();
        ByteBuffer rendered = width > 0 && height > 0 && pitch > 0 ? bitmap.buffer(pitch * height) : null;
        if (rendered == null) {
            return BLANK;
        }
        byte[] source = new byte[pitch * height];
        rendered.get(source);
        int mode = bitmap.pixel_mode();
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                rgba.putInt(4 * (y * width + x), pixel(source, y * pitch, x, mode));
            }
        }
        boolean colored = mode == FreeType.FT_PIXEL_MODE_BGRA;
        if (colored) {
            Premultiplied.undo(rgba);
        }
        return new Raster(size, slot.bitmap_left(), -slot.bitmap_top(), width, height, colored, rgba);
    }

    private static int pixel(byte[] source, int row, int x, int mode) {
        if (mode == FreeType.FT_PIXEL_MODE_MONO) {
            return (source[row + x / 8] & (0x80 >> (x % 8))) == 0 ? WHITE : WHITE | 0xff;
        }
        if (mode == FreeType.FT_PIXEL_MODE_BGRA) {
            int at = row + 4 * x;
            return source[at + 2] << 24
                    | (source[at + 1] & 0xff) << 16
                    | (source[at] & 0xff) << 8
                    | (source[at + 3] & 0xff);
        }
        return WHITE | (source[row + x] & 0xff);
    }
}
