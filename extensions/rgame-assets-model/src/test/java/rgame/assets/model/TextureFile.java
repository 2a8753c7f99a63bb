package rgame.assets.model;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Random;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxBasisParams;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;

/** Writes textures for tests: KTX2 through libktx's own writer, and DDS and Radiance by their documented layouts. */
final class TextureFile {
    enum Packing {
        PLAIN,
        ZLIB,
        ZSTANDARD,
        ETC1S,
        UASTC
    }

    private TextureFile() {}

    static TextureShape shape(
            TextureFormat format, int width, int height, int depth, int levels, int layers, int faces) {
        return new TextureShape(format, false, width, height, depth, levels, layers, faces, layers > 1, false);
    }

    /** Returns the content of one image. RGBA8 is of one colour, which survives Basis; the rest is noise. */
    static byte[] texels(TextureShape shape, int level, int layer, int face) {
        byte[] texels = new byte[(int) shape.imageBytes(level)];
        new Random(100L * level + 10L * layer + face).nextBytes(texels);
        for (int i = 0; i < texels.length; i++) {
            if (shape.format() == TextureFormat.RGBA8) {
                texels[i] = (byte) new int[] {40 + 60 * level, 30 + 70 * layer, 20 + 40 * face, 200}[i % 4];
            } else if (shape.format().name().matches(".*\\dF")) {
                texels[i] = (byte) ((texels[i] & 0x1b) | 0x20); // Drivers may change NaN and the tiniest numbers.
            }
        }
        return texels;
    }

    static byte[] ktx2(TextureShape shape, Packing packing) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ktxTextureCreateInfo info = ktxTextureCreateInfo
                    .calloc(stack)
                    .vkFormat(shape.format().vkFormat(shape.srgb()))
                    .baseWidth(shape.width())
                    .baseHeight(shape.height())
                    .baseDepth(shape.depth())
                    .numDimensions(shape.depth() > 1 ? 3 : 2)
                    .numLevels(shape.levels())
                    .numLayers(shape.layers())
                    .numFaces(shape.faces())
                    .isArray(shape.isArray());
            PointerBuffer address = stack.callocPointer(1);
            assertThat(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, address))
                    .isZero();
            ktxTexture2 texture = ktxTexture2.create(address.get(0));
            fill(texture, shape, address);
            assertThat(pack(texture, packing, stack)).isZero();
            PointerBuffer size = stack.callocPointer(1);
            assertThat(KTX.ktxTexture2_WriteToMemory(texture, address, size)).isZero();
            KTX.ktxTexture2_Destroy(texture);
            return Samples.all(address.getByteBuffer(0, (int) size.get(0)));
        }
    }

    private static void fill(ktxTexture2 texture, TextureShape shape, PointerBuffer offset) {
        for (int level = 0; level < shape.levels(); level++) {
            for (int layer = 0; layer < shape.layers(); layer++) {
                for (int face = 0; face < shape.faces(); face++) {
                    assertThat(KTX.ktxTexture2_GetImageOffset(texture, level, layer, face, offset))
                            .isZero();
                    texture.pData().put((int) offset.get(0), texels(shape, level, layer, face));
                }
            }
        }
    }

    private static int pack(ktxTexture2 texture, Packing packing, MemoryStack stack) {
        ktxBasisParams uastc =
                ktxBasisParams.calloc(stack).structSize(ktxBasisParams.SIZEOF).threadCount(1);
        return switch (packing) {
            case PLAIN -> 0;
            case ZLIB -> KTX.ktxTexture2_DeflateZLIB(texture, 6);
            case ZSTANDARD -> KTX.ktxTexture2_DeflateZstd(texture, 3);
            case ETC1S -> KTX.ktxTexture2_CompressBasis(texture, 255);
            case UASTC -> KTX.ktxTexture2_CompressBasisEx(texture, uastc.codec(KTX.KTX_BASIS_CODEC_UASTC_LDR_4x4));
        };
    }

    static byte[] dds(TextureShape shape, int dxgi) {
        ByteBuffer file = ddsHeader(148 + (int) shape.bytes(), shape.width(), shape.height());
        file.putInt(24, shape.depth()).putInt(28, shape.levels()).putInt(80, 4).put(84, "DX10".getBytes(UTF_8));
        file.position(128)
                .putInt(dxgi)
                .putInt(shape.depth() > 1 ? 4 : 3)
                .putInt(shape.faces() > 1 ? 4 : 0)
                .putInt(shape.layers())
                .putInt(0);
        for (int image = 0; image < shape.layers() * shape.faces(); image++) {
            for (int level = 0; level < shape.levels(); level++) {
                file.put(texels(shape, level, image / shape.faces(), image % shape.faces()));
            }
        }
        return Samples.all(file.clear());
    }

    /** Returns one of a single texel. */
    static byte[] ddsOfMasks(int flags, int bits, int[] masks, int... texel) {
        ByteBuffer file = ddsHeader(128 + texel.length, 1, 1).putInt(80, flags).putInt(88, bits);
        return Samples.all(file.put(92, Gltf.integers(4, masks))
                .put(128, Gltf.integers(1, texel))
                .clear());
    }

    static ByteBuffer ddsHeader(int size, int width, int height) {
        ByteBuffer file = ByteBuffer.allocate(size).order(LITTLE_ENDIAN).put("DDS ".getBytes(UTF_8));
        return file.putInt(124)
                .putInt(0x1007)
                .putInt(height)
                .putInt(width)
                .putInt(76, 32)
                .putInt(108, 0x1000);
    }

    static byte[] radiance(String size, int... rows) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n" + size + "\n").getBytes(UTF_8));
        file.writeBytes(Gltf.integers(1, rows));
        return file.toByteArray();
    }
}
