package rgame.assets.model.texture;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture2;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;
import rgame.assets.model.common.Natives;
import rgame.core.BadFileException;

/** The two jobs that libktx does. Its native library starts with the first of them. */
final class LibKtx {
    private static final int MODEL_RGBSDA = 1;

    /** The first transcoding fills the library's tables, with no lock of its own. */
    private static volatile boolean tablesFilled;

    private LibKtx() {}

    /** Unpacks one level, as the single row of a texture of bytes. */
    static ByteBuffer unpackZstandard(ByteBuffer packed, int size) throws BadFileException {
        TextureShape row = new TextureShape(TextureFormat.R8, false, size, 1, 1, 1, 1, 1, false, false);
        PlainKtx2.Format bytes = new PlainKtx2.Format(TextureFormat.R8.vkFormat(false), MODEL_RGBSDA, 1, 1, List.of(0));
        PlainKtx2 file = new PlainKtx2(row, bytes, Ktx2Reader.ZSTANDARD, ByteBuffer.allocate(0), List.of(packed));
        return run(file, row, "Zstandard").get(0);
    }

    /** Returns the levels of a Basis texture in another format. */
    static List<ByteBuffer> transcode(PlainKtx2 file, TextureShape target) throws BadFileException {
        if (tablesFilled) {
            return run(file, target, "Basis");
        }
        synchronized (LibKtx.class) {
            List<ByteBuffer> levels = run(file, target, "Basis");
            tablesFilled = true;
            return levels;
        }
    }

    private static List<ByteBuffer> run(PlainKtx2 file, TextureShape target, String coding) throws BadFileException {
        try {
            return runNatively(file, target, coding);
        } catch (LinkageError e) {
            throw Natives.missing(coding + " in KTX2", "lwjgl-ktx", e);
        }
    }

    private static List<ByteBuffer> runNatively(PlainKtx2 file, TextureShape target, String coding)
            throws BadFileException {
        ByteBuffer bytes = MemoryUtil.memCalloc(file.capacity());
        ktxTexture2 texture = null;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            file.writeTo(bytes);
            PointerBuffer answer = stack.callocPointer(1);
            check(KTX.ktxTexture2_CreateFromMemory(bytes, KTX.KTX_TEXTURE_CREATE_LOAD_IMAGE_DATA_BIT, answer), coding);
            texture = ktxTexture2.create(answer.get(0));
            if (file.format().vkFormat() == 0) {
                check(KTX.ktxTexture2_TranscodeBasis(texture, codeOf(target.format()), 0), coding);
            }
            List<ByteBuffer> levels = new ArrayList<>();
            for (int level = 0; level < target.levels(); level++) {
                check(KTX.ktxTexture2_GetImageOffset(texture, level, 0, 0, answer), coding);
                int size = (int) (target.imageBytes(level) * target.layers() * target.faces());
                if (answer.get(0) + size > texture.dataSize()) {
                    throw new BadFileException("its " + coding + " data does not fill level " + level);
                }
                levels.add(ByteBuffer.allocate(size).put(0, texture.pData(), (int) answer.get(0), size));
            }
            return levels;
        } finally {
            if (texture != null) {
                KTX.ktxTexture2_Destroy(texture);
            }
            MemoryUtil.memFree(bytes.clear());
        }
    }

    private static void check(int result, String coding) throws BadFileException {
        if (result != KTX.KTX_SUCCESS) {
            throw new BadFileException(
                    "its " + coding + " data is damaged (libktx: " + KTX.ktxErrorString(result) + ")");
        }
    }

    private static int codeOf(TextureFormat format) {
        return switch (format) {
            case BC7 -> KTX.KTX_TTF_BC7_RGBA;
            case ASTC_4x4 -> KTX.KTX_TTF_ASTC_LDR_4x4_RGBA;
            case ETC2_RGBA -> KTX.KTX_TTF_ETC2_RGBA;
            case ETC2_RGB -> KTX.KTX_TTF_ETC1_RGB;
            case BC3 -> KTX.KTX_TTF_BC3_RGBA;
            case BC1_RGB -> KTX.KTX_TTF_BC1_RGB;
            case RGBA8 -> KTX.KTX_TTF_RGBA32;
            default -> throw new IllegalArgumentException("Basis is not transcoded to " + format);
        };
    }
}
