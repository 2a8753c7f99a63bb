package rgame.assets.font.outline;

import static org.lwjgl.system.MemoryUtil.NULL;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.HexFormat;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Glyph_Metrics;
import org.lwjgl.util.freetype.FT_Outline;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.freetype.TT_HoriHeader;
import rgame.core.BadFileException;

/**
 * A face as FreeType sees it. Each has a library of its own, which is cheap and lets faces work side by side. Glyphs are
 * not hinted, so text has the same shape at every zoom, and no program in the font is run.
 */
final class Rasterizer implements AutoCloseable {
    /** The lines of a font, in its units. */
    record Lines(int unitsPerEm, int ascender, int height) {}

    /** The box of a glyph's outline, in font units, with y growing upwards. */
    record Extent(long advance, long left, long top, long width, long height) {}

    /** In a face's index, FreeType counts the named styles of a variable font from this bit on, and from 1. */
    static final int STYLE_SHIFT = 16;

    /** In each of FreeType's measures of pixels. */
    private static final int PARTS_OF_A_PIXEL = 64;

    private static final int PLAIN_COLORED =
            FreeType.FT_LOAD_NO_HINTING | FreeType.FT_LOAD_NO_BITMAP | FreeType.FT_LOAD_COLOR;

    private final ByteBuffer file;
    private final long library;
    private final FT_Face face;
    private final FT_GlyphSlot slot;
    private long charSize;

    private Rasterizer(ByteBuffer file, long library, FT_Face face) {
        this.file = file;
        this.library = library;
        this.face = face;
        this.slot = Objects.requireNonNull(face.glyph());
    }

    static Rasterizer open(ByteBuffer file, int index) throws BadFileException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            check(FreeType.FT_Init_FreeType(out));
            long library = out.get(0);
            try {
                check(FreeType.FT_New_Memory_Face(library, file, index, out));
                FT_Face face = FT_Face.create(out.get(0));
                if (!FreeType.FT_IS_SCALABLE(face) || face.units_per_EM() == 0) {
                    throw new BadFileException("the font has no outlines")
                            .suggest("If it holds only pictures, as some emoji fonts do, export it as a BMFont.");
                }
                return new Rasterizer(file, library, face);
            } catch (BadFileException e) {
                FreeType.FT_Done_FreeType(library);
                throw e;
            }
        }
    }

    private static void check(int error) throws BadFileException {
        if (error != 0) {
            String words = FreeType.FT_Error_String(error);
            throw new BadFileException("the font is damaged: FreeType says "
                    + (words != null ? words : "error 0x" + HexFormat.of().toHexDigits((byte) error)));
        }
    }

    /** Returns the plain font that a WOFF file holds, which is what HarfBuzz reads. */
    ByteBuffer unpackedFile() throws BadFileException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            CLongBuffer length = stack.callocCLong(1);
            check(FreeType.FT_Load_Sfnt_Table(face, 0, 0, null, length));
            ByteBuffer plain = ByteBuffer.allocateDirect((int) length.get(0));
            check(FreeType.FT_Load_Sfnt_Table(face, 0, 0, plain, length));
            return plain;
        }
    }

    Names names() {
        return Names.of(face);
    }

    /** Returns how many named styles a variable font has. */
    int styles() {
        return (int) (face.style_flags() >> STYLE_SHIFT) & 0x7fff;
    }

    /** Goes by the {@code hhea} table, and by FreeType's choice where that is left empty. */
    Lines lines() {
        int em = Short.toUnsignedInt(face.units_per_EM());
        long table = FreeType.FT_Get_Sfnt_Table(face, FreeType.FT_SFNT_HHEA);
        if (table != NULL) {
            TT_HoriHeader header = TT_HoriHeader.create(table);
            int height = header.Ascender() - header.Descender() + header.Line_Gap();
            if (header.Ascender() > 0 && height > 0) {
                return new Lines(em, header.Ascender(), height);
            }
        }
        return face.height() > 0 ? new Lines(em, face.ascender(), face.height()) : new Lines(em, em, em);
    }

    int[] characters() {
        IntStream.Builder all = IntStream.builder();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer glyph = stack.mallocInt(1);
            long character = FreeType.FT_Get_Next_Char(face, ' ' - 1, glyph);
            while (glyph.get(0) != 0 && character >= 0 && character <= Character.MAX_CODE_POINT) {
                all.add((int) character);
                character = FreeType.FT_Get_Next_Char(face, character, glyph);
            }
        }
        return all.build().toArray();
    }

    /** Returns null if the glyph is damaged. */
    @Nullable
    Extent extent(int glyph) {
        if (FreeType.FT_Load_Glyph(face, glyph, FreeType.FT_LOAD_NO_SCALE) != 0) {
            return null;
        }
        FT_Glyph_Metrics box = slot.metrics();
        return new Extent(box.horiAdvance(), box.horiBearingX(), box.horiBearingY(), box.width(), box.height());
    }

    /** Returns the glyphs that FreeType cannot read. */
    int[] damagedGlyphs() {
        return IntStream.range(0, (int) face.num_glyphs())
                .filter(glyph -> FreeType.FT_Load_Glyph(face, glyph, FreeType.FT_LOAD_NO_SCALE) != 0)
                .toArray();
    }

    /** Returns a character's outline in font units, which holds until the next call, or null if it has none. */
    @Nullable
    FT_Outline outline(int codePoint) {
        int glyph = FreeType.FT_Get_Char_Index(face, codePoint);
        boolean loaded = glyph != 0 && FreeType.FT_Load_Glyph(face, glyph, FreeType.FT_LOAD_NO_SCALE) == 0;
        return loaded && slot.outline().n_contours() > 0 ? slot.outline() : null;
    }

    /** Draws a glyph at a size in pixels, or smaller if it would be longer than so many. A damaged one is blank. */
    Raster render(int glyph, double size, boolean smooth, int longestSide) {
        for (double tried = size; tried >= 1; tried /= 2) {
            if (!setSize(tried) || FreeType.FT_Load_Glyph(face, glyph, PLAIN_COLORED) != 0) {
                break;
            }
            FT_Glyph_Metrics box = slot.metrics();
            if (Math.max(box.width(), box.height()) / PARTS_OF_A_PIXEL <= longestSide) {
                int mode = smooth ? FreeType.FT_RENDER_MODE_NORMAL : FreeType.FT_RENDER_MODE_MONO;
                if (FreeType.FT_Render_Glyph(slot, mode) != 0) {
                    break;
                }
                if (Math.max(slot.bitmap().width(), slot.bitmap().rows()) <= longestSide) {
                    return Raster.of(slot, tried);
                }
            }
        }
        return Raster.BLANK;
    }

    private boolean setSize(double pixels) {
        long wanted = Math.round(pixels * PARTS_OF_A_PIXEL);
        if (wanted != charSize) {
            charSize = FreeType.FT_Set_Char_Size(face, 0, wanted, 72, 72) == 0 ? wanted : 0;
        }
        return charSize != 0;
    }

    @Override
    public void close() {
        try {
            FreeType.FT_Done_FreeType(library);
        } finally {
            Reference.reachabilityFence(file);
        }
    }
}
