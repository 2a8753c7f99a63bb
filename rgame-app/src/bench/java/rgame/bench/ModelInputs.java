package rgame.bench;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxBasisParams;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;
import rgame.assets.model.TextureFormat;

/** Makes OBJ files and textures. */
final class ModelInputs {
    private ModelInputs() {}

    /** Returns rolling ground in quads, with coordinates and normals, in a folder of its own. */
    static Path obj(Path folder, int cells) throws IOException {
        Path path = Files.createDirectories(folder.resolve("ground" + cells)).resolve("ground.obj");
        int side = cells + 1;
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(path))) {
            for (int i = 0; i < side * side; i++) {
                double x = i % side * 0.37;
                int row = i / side;
                double z = row * 0.37;
                out.printf(Locale.ROOT, "v %f %f %f\nvt %f %f\n", x, Math.sin(x) * Math.cos(z), z, x / side, z / side);
                out.printf(Locale.ROOT, "vn %.4f 0.8000 %.4f\n", 0.6 * Math.cos(x), 0.6 * Math.sin(x));
            }
            for (int cell = 0; cell < cells * cells; cell++) {
                out.print("f");
                for (int step : new int[] {1, side + 1, side + 2, 2}) {
                    out.printf(Locale.ROOT, " %1$d/%1$d/%1$d", cell / cells * side + cell % cells + step);
                }
                out.print("\n");
            }
        }
        return path;
    }

    /** Packs a file's folder with the command, into a pack that is named after the file. */
    static Path pack(Path file, String command) throws IOException, InterruptedException {
        Path pack = file.getParent().resolveSibling(file.getFileName() + ".rpak");
        Files.deleteIfExists(pack);
        Jvm.outputOf(Map.of(), command, "pack", "--root", file.getParent().toString(), "-o", pack.toString());
        return pack;
    }

    /** Returns noise, with all its mip levels. */
    static Path dds(Path folder, int side) throws IOException {
        int levels = Integer.numberOfTrailingZeros(side) + 1;
        int size = 0;
        for (int level = 0; level < levels; level++) {
            size += (int) TextureFormat.BC3.bytes(side >> level, side >> level);
        }
        byte[] file = new byte[128 + size];
        new Random(1).nextBytes(file);
        ByteBuffer header =
                ByteBuffer.wrap(file).order(LITTLE_ENDIAN).put(0, new byte[128]).put("DDS ".getBytes(UTF_8));
        header.putInt(124)
                .putInt(0xa1007)
                .putInt(side)
                .putInt(side)
                .putInt(side * side)
                .putInt(0)
                .putInt(levels);
        header.putInt(76, 32).putInt(80, 4).put(84, "DXT5".getBytes(UTF_8)).putInt(108, 0x401008);
        return Files.write(folder.resolve(side + ".dds"), file);
    }

    /** Returns a panorama that is like a photograph in this: its mantissas have no runs, and its exponents long ones. */
    static Path radiance(Path folder, int width) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(
                ("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + width / 2 + " +X " + width + "\n").getBytes(UTF_8));
        Random random = new Random(1);
        byte[] run = new byte[64];
        for (int row = 0; row < width / 2; row++) {
            file.writeBytes(new byte[] {2, 2, (byte) (width >> 8), (byte) width});
            for (int done = 0; done < 3 * width; done += run.length) {
                random.nextBytes(run);
                file.write(run.length);
                file.writeBytes(run);
            }
            for (int done = 0; done < width; done += run.length) {
                file.writeBytes(new byte[] {(byte) (128 + run.length), (byte) (125 + random.nextInt(8))});
            }
        }
        return Files.write(
                Files.createDirectories(folder.resolve("sky" + width)).resolve("sky.hdr"), file.toByteArray());
    }

    /** Returns a grainy gradient in UASTC, under Zstandard. */
    static Path basis(Path folder, int side) throws IOException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ktxTextureCreateInfo info = ktxTextureCreateInfo
                    .calloc(stack)
                    .vkFormat(TextureFormat.RGBA8.vkFormat(true))
                    .baseWidth(side)
                    .baseHeight(side)
                    .baseDepth(1)
                    .numDimensions(2)
                    .numLevels(1)
                    .numLayers(1)
                    .numFaces(1);
            PointerBuffer address = stack.callocPointer(1);
            PointerBuffer size = stack.callocPointer(1);
            check(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, address));
            ktxTexture2 texture = ktxTexture2.create(address.get(0));
            ByteBuffer texels = texture.pData();
            Random random = new Random(1);
            for (int i = 0; texels.hasRemaining(); i++) {
                texels.put((byte) (i % side))
                        .put((byte) (i / side))
                        .put((byte) random.nextInt(32))
                        .put((byte) 255);
            }
            ktxBasisParams uastc = ktxBasisParams
                    .calloc(stack)
                    .structSize(ktxBasisParams.SIZEOF)
                    .threadCount(1);
            check(KTX.ktxTexture2_CompressBasisEx(texture, uastc.codec(KTX.KTX_BASIS_CODEC_UASTC_LDR_4x4)));
            check(KTX.ktxTexture2_DeflateZstd(texture, 9));
            check(KTX.ktxTexture2_WriteToMemory(texture, address, size));
            KTX.ktxTexture2_Destroy(texture);
            byte[] file = new byte[(int) size.get(0)];
            address.getByteBuffer(0, file.length).get(file);
            return Files.write(folder.resolve(side + ".ktx2"), file);
        }
    }

    private static void check(int result) throws IOException {
        if (result != KTX.KTX_SUCCESS) {
            throw new IOException(KTX.ktxErrorString(result));
        }
    }
}
