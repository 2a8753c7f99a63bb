package rgame.assets.image.decode;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import rgame.assets.image.TestImages;

/** One small picture as Pillow, ImageMagick, ffmpeg, cwebp and cjpeg save it, and PNGs made to order. */
final class Samples {
    private Samples() {}

    static List<String> names() {
        return Stream.of("exact.csv", "jpeg.csv")
                .flatMap(table -> new String(resource(table), UTF_8).lines())
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.substring(0, line.indexOf(',')))
                .toList();
    }

    static byte[] read(String name) {
        return resource("samples/" + name);
    }

    private static byte[] resource(String name) {
        try (InputStream in = Samples.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a PNG with any header, whose data is split over two chunks inside zlib's header. */
    static byte[] png(int width, int height, int depth, int colorType, byte[] filteredRows) throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(filteredRows);
        }
        byte[] data = deflated.toByteArray();
        ByteBuffer png = ByteBuffer.allocate(69 + data.length).putLong(0x89504e470d0a1a0aL);
        png.putInt(13).put("IHDR".getBytes(US_ASCII)).putInt(width).putInt(height);
        png.put((byte) depth).put((byte) colorType).put(new byte[7]);
        png.putInt(1).put("IDAT".getBytes(US_ASCII)).put(data, 0, 1).putInt(0);
        png.putInt(data.length - 1)
                .put("IDAT".getBytes(US_ASCII))
                .put(data, 1, data.length - 1)
                .putInt(0);
        png.putInt(0).put("IEND".getBytes(US_ASCII));
        return TestImages.withRightChecksums(png.array());
    }
}
