package rgame.assets.font.outline;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;
import rgame.assets.font.face.Glyphs;
import rgame.assets.font.face.Run;

/** A face as HarfBuzz sees it, in font units. */
final class ShapingFont implements AutoCloseable {
    /** HarfBuzz looks at five characters on each side of a run, to join letters across it. */
    private static final int CONTEXT = 10;

    static {
        // FreeType's natives hold HarfBuzz. A game that has chosen a library keeps it.
        if (Configuration.HARFBUZZ_LIBRARY_NAME.get() == null) {
            Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
        }
    }

    private final ByteBuffer file;
    private final long face;
    private final long font;
    private final long buffer;

    /** Takes the index as FreeType does, with any named style in it. */
    ShapingFont(ByteBuffer file, int index) {
        this.file = file;
        long blob = HarfBuzz.nhb_blob_create(
                memAddress(file), file.remaining(), HarfBuzz.HB_MEMORY_MODE_READONLY, NULL, NULL);
        face = HarfBuzz.hb_face_create(blob, index);
        HarfBuzz.hb_blob_destroy(blob);
        font = HarfBuzz.hb_font_create(face);
        buffer = HarfBuzz.hb_buffer_create();
    }

    /** Returns a character's glyph, or 0 if it has none. */
    int glyphOf(int codePoint) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer glyph = stack.mallocInt(1);
            return HarfBuzz.hb_font_get_nominal_glyph(font, codePoint, glyph) ? glyph.get(0) : 0;
        }
    }

    /** Adds the glyphs of a run, and returns what it was given. */
    Glyphs shape(Run run, Glyphs out) {
        int from = Math.max(0, run.start() - CONTEXT);
        fill(run, from, Math.min(run.text().length(), run.end() + CONTEXT));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            hb_feature_t.Buffer features = null;
            if (!run.kerning()) {
                features = hb_feature_t.calloc(1, stack);
                HarfBuzz.hb_feature_from_string("-kern", features.get(0));
            }
            HarfBuzz.hb_shape(font, buffer, features);
        }
        long info = HarfBuzz.nhb_buffer_get_glyph_infos(buffer, NULL);
        long place = HarfBuzz.nhb_buffer_get_glyph_positions(buffer, NULL);
        for (int left = HarfBuzz.hb_buffer_get_length(buffer); left > 0 && info != NULL && place != NULL; left--) {
            int glyph = memGetInt(info + hb_glyph_info_t.CODEPOINT);
            int cluster = from + memGetInt(info + hb_glyph_info_t.CLUSTER);
            if (glyph != 0 || !Character.isISOControl(run.text().charAt(cluster))) {
                out.add(
                        glyph,
                        cluster,
                        memGetInt(place + hb_glyph_position_t.X_ADVANCE),
                        memGetInt(place + hb_glyph_position_t.X_OFFSET),
                        -memGetInt(place + hb_glyph_position_t.Y_OFFSET));
            }
            info += hb_glyph_info_t.SIZEOF;
            place += hb_glyph_position_t.SIZEOF;
        }
        return out;
    }

    private void fill(Run run, int from, int to) {
        HarfBuzz.hb_buffer_clear_contents(buffer);
        ByteBuffer text = MemoryUtil.memUTF16(run.text().subSequence(from, to), false);
        try {
            HarfBuzz.nhb_buffer_add_utf16(
                    buffer, memAddress(text), to - from, run.start() - from, run.end() - run.start());
        } finally {
            // By address, as LWJGL 3.3.3 lacks the overload of memFree that this would link to.
            MemoryUtil.nmemFree(memAddress(text));
        }
        HarfBuzz.hb_buffer_set_direction(
                buffer, run.rightToLeft() ? HarfBuzz.HB_DIRECTION_RTL : HarfBuzz.HB_DIRECTION_LTR);
        // Left unset, the language would be the machine's.
        HarfBuzz.hb_buffer_set_language(buffer, HarfBuzz.hb_language_from_string(run.language()));
        HarfBuzz.hb_buffer_guess_segment_properties(buffer);
    }

    @Override
    public void close() {
        try {
            HarfBuzz.hb_buffer_destroy(buffer);
            HarfBuzz.hb_font_destroy(font);
            HarfBuzz.hb_face_destroy(face);
        } finally {
            Reference.reachabilityFence(file);
        }
    }
}
