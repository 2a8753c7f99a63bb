package rgame.assets.font.outline;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_SfntName;
import org.lwjgl.util.freetype.FreeType;

/**
 * The names of a face. FreeType's own choice is ASCII alone, and the class that binds HarfBuzz's does not load in LWJGL
 * 3.3.3.
 *
 * @param family the one that all weights share
 */
record Names(String family, String full, String style) {
    private static final int FAMILY = 1;
    private static final int FULL = 4;
    private static final int TYPOGRAPHIC_FAMILY = 16;
    private static final int UNICODE = 0;
    private static final int WINDOWS = 3;
    private static final int ENGLISH = 0x09;

    static Names of(FT_Face face) {
        String family = find(face, TYPOGRAPHIC_FAMILY, find(face, FAMILY, textAt(face, FT_Face.FAMILY_NAME)));
        return new Names(family, find(face, FULL, family), textAt(face, FT_Face.STYLE_NAME));
    }

    /** The struct's own getters throw where a font has no such name. */
    private static String textAt(FT_Face face, int member) {
        return Objects.requireNonNullElse(
                MemoryUtil.memASCIISafe(MemoryUtil.memGetAddress(face.address() + member)), "");
    }

    /** Returns a name in English, or else in the first language that the font has it in. */
    private static String find(FT_Face face, int id, String fallback) {
        String found = "";
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FT_SfntName name = FT_SfntName.calloc(stack);
            for (int i = 0, count = FreeType.FT_Get_Sfnt_Name_Count(face); i < count; i++) {
                boolean wanted = FreeType.FT_Get_Sfnt_Name(face, i, name) == 0
                        && name.name_id() == id
                        && name.string_len() > 0
                        && (name.platform_id() == WINDOWS || name.platform_id() == UNICODE);
                if (wanted && name.platform_id() == WINDOWS && (name.language_id() & 0xff) == ENGLISH) {
                    return textOf(name);
                }
                found = wanted && found.isEmpty() ? textOf(name) : found;
            }
        }
        return found.isEmpty() ? fallback : found;
    }

    private static String textOf(FT_SfntName name) {
        return StandardCharsets.UTF_16BE.decode(name.string()).toString();
    }
}
