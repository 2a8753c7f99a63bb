package rgame.assets.model.texture;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** A Basis Universal texture, checked and ready for the transcoder. */
final class Basis {
    private static final int CODEBOOK_HEADER_SIZE = 20;
    private static final int IMAGE_ENTRY_SIZE = 20;
    private static final int IS_VIDEO_FRAME = 2;
    private static final int ETC1S_ALPHA = 15;
    private static final int UASTC_RGBA = 3;
    private static final int UASTC_RRRG = 5;

    private final TextureShape shape;
    private final boolean hasAlpha;
    private final PlainKtx2 file;
    private final String name;

    private Basis(TextureShape shape, boolean hasAlpha, PlainKtx2 file, String name) {
        this.shape = shape;
        this.hasAlpha = hasAlpha;
        this.file = file;
        this.name = name;
    }

    static Basis ofUastc(TextureShape shape, int channels, List<ByteBuffer> levels) {
        boolean hasAlpha = channels == UASTC_RGBA || channels == UASTC_RRRG;
        PlainKtx2.Format format =
                new PlainKtx2.Format(0, Ktx2Reader.MODEL_UASTC, 4, 16, List.of(hasAlpha ? UASTC_RGBA : 0));
        PlainKtx2 file = new PlainKtx2(shape, format, Ktx2Reader.NO_SUPERCOMPRESSION, ByteBuffer.allocate(0), levels);
        return new Basis(shape, hasAlpha, file, "UASTC");
    }

    static Basis ofEtc1s(TextureShape shape, boolean hasAlpha, ByteBuffer codebooks, List<ByteBuffer> levels)
            throws BadFileException {
        checkCodebooks(shape, hasAlpha, codebooks, levels);
        List<Integer> channels = hasAlpha ? List.of(0, ETC1S_ALPHA) : List.of(0);
        PlainKtx2.Format format = new PlainKtx2.Format(0, Ktx2Reader.MODEL_ETC1S, 4, 8 * channels.size(), channels);
        return new Basis(
                shape, hasAlpha, new PlainKtx2(shape, format, Ktx2Reader.BASIS_LZ, codebooks, levels), "ETC1S");
    }

    /** The transcoder checks the slices as it decodes them, but trusts where they are said to lie. */
    private static void checkCodebooks(
            TextureShape shape, boolean hasAlpha, ByteBuffer codebooks, List<ByteBuffer> levels)
            throws BadFileException {
        long entry = CODEBOOK_HEADER_SIZE;
        for (int level = 0; level < shape.levels(); level++) {
            for (int image = 0; image < shape.layers() * shape.faces() * shape.depth(level); image++) {
                require(entry + IMAGE_ENTRY_SIZE <= codebooks.limit());
                if ((codebooks.getInt((int) entry) & IS_VIDEO_FRAME) != 0) {
                    throw new BadFileException("it is an ETC1S video, which is not supported");
                }
                for (int slice = 0; slice < (hasAlpha ? 2 : 1); slice++) {
                    long offset = unsigned(codebooks, entry + 4 + 8L * slice);
                    long length = unsigned(codebooks, entry + 8 + 8L * slice);
                    require(length > 0 && offset + length <= levels.get(level).limit());
                }
                entry += IMAGE_ENTRY_SIZE;
            }
        }
        ByteBuffer[] sections = new ByteBuffer[3];
        for (int section = 0; section < sections.length; section++) {
            long length = unsigned(codebooks, 4 + 4L * section);
            require(entry + length <= codebooks.limit());
            sections[section] = codebooks.slice((int) entry, (int) length);
            entry += length;
        }
        require(codebooks.getShort(0) != 0 && codebooks.getShort(2) != 0);
        Etc1sTables.checkEndpoints(sections[0]);
        Etc1sTables.checkSelectors(sections[1], Short.toUnsignedInt(codebooks.getShort(2)));
        Etc1sTables.checkSliceTables(sections[2]);
    }

    private static long unsigned(ByteBuffer bytes, long offset) {
        return Integer.toUnsignedLong(bytes.getInt((int) offset));
    }

    private static void require(boolean holds) throws BadFileException {
        if (!holds) {
            throw new BadFileException("its ETC1S codebooks are damaged: they point outside the data");
        }
    }

    Texels transcode(@Nullable ModelDevice device, Limits limits) throws BadFileException {
        TextureShape target = Shapes.checked(Shapes.as(shape, bestFormat(device), shape.srgb()), limits);
        return Texels.ofLevels(target, name, LibKtx.transcode(file, target));
    }

    /**
     * BC7 comes first since a device that has it has it in hardware, while desktop drivers only pretend to have ETC2 and ASTC,
     * and unpack them. Then comes the format that holds the source with no loss.
     */
    private TextureFormat bestFormat(@Nullable ModelDevice device) {
        TextureFormat etc = hasAlpha ? TextureFormat.ETC2_RGBA : TextureFormat.ETC2_RGB;
        TextureFormat s3tc = hasAlpha ? TextureFormat.BC3 : TextureFormat.BC1_RGB;
        List<TextureFormat> ranked = name.equals("UASTC")
                ? List.of(TextureFormat.BC7, TextureFormat.ASTC_4x4, s3tc, etc)
                : List.of(TextureFormat.BC7, s3tc, etc, TextureFormat.ASTC_4x4);
        for (TextureFormat format : ranked) {
            // Both forms, since a material may ask for either. Few devices take a 3D texture in blocks.
            if (device != null
                    && shape.depth() == 1
                    && device.supports(format, true)
                    && device.supports(format, false)) {
                return format;
            }
        }
        return TextureFormat.RGBA8;
    }
}
