package rgame.assets.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import rgame.assets.image.software.PngWriter;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** Makes image files, and managers that hold them. Colours are ARGB. */
public final class TestImages {
    private TestImages() {}

    public static byte[] png(int width, int height, IntBinaryOperator colorAt) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        for (int i = 0; i < width * height; i++) {
            rgba.putInt(Integer.rotateLeft(colorAt.applyAsInt(i % width, i / width), 8));
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            PngWriter.write(width, height, rgba.flip(), file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    public static byte[] plain(int width, int height, int color) {
        return png(width, height, (x, y) -> color);
    }

    /** Each pixel is opaque, with its x as green and its y as blue. */
    public static byte[] numbered(int width, int height) {
        return png(width, height, (x, y) -> 0xff000000 | (x & 0xff) << 8 | (y & 0xff));
    }

    public static byte[] noise(int width, int height, int seed) {
        Random random = new Random(seed);
        return png(width, height, (x, y) -> random.nextInt());
    }

    public static AssetManager.Builder holding(Map<String, byte[]> files) {
        return AssetManager.builder().mount(Source.memory(files));
    }

    /** Loads a file of any format under the name {@code picture.png}. */
    public static Image load(byte[] file) {
        try (AssetManager assets = holding(Map.of("picture.png", file)).build()) {
            return assets.get(Image.class, "picture.png").get();
        }
    }

    public static int[] colors(Image image) {
        return colors(image.pixels());
    }

    public static int[] colors(ByteBuffer rgba) {
        int[] colors = new int[rgba.remaining() / 4];
        for (int i = 0; i < colors.length; i++) {
            colors[i] = Integer.rotateRight(rgba.getInt(4 * i), 8);
        }
        return colors;
    }

    /** Mends a PNG's checksums in place, so that damage gets past them. Other files are left alone. */
    public static byte[] withRightChecksums(byte[] file) {
        ByteBuffer png = ByteBuffer.wrap(file);
        for (int at = 8; at + 12 <= file.length && png.getInt(0) == 0x89504e47; ) {
            int length = png.getInt(at);
            if (length < 0 || length > file.length - at - 12) {
                break;
            }
            CRC32 crc = new CRC32();
            crc.update(file, at + 4, length + 4);
            png.putInt(at + 8 + length, (int) crc.getValue());
            at += 12 + length;
        }
        return file;
    }
}
