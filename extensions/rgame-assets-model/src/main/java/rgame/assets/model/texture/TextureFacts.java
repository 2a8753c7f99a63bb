package rgame.assets.model.texture;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.TextureShape;

/** What {@code rgame inspect} prints about a texture. */
public final class TextureFacts {
    private static final String SIGNED = "_SIGNED";

    private TextureFacts() {}

    public static Map<String, Object> of(GpuTexture texture) {
        TextureShape shape = texture.shape();
        String storedAs = texture instanceof LoadedTexture loaded
                ? loaded.storedAs()
                : shape.format().name();
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("width", shape.width());
        facts.put("height", shape.height());
        facts.put("depth", shape.depth());
        facts.put("levels", shape.levels());
        facts.put("layers", shape.layers());
        facts.put("faces", shape.faces());
        facts.put("format", storedAs.replace(SIGNED, "").replace("BC1_RGB", "BC1"));
        if (storedAs.endsWith(SIGNED)) {
            facts.put("signed", true);
        }
        facts.put("srgb", shape.srgb());
        if (texture.isReadable()) {
            facts.put("crc32", crcOf(texture));
            if (Colors.canRead(shape.format())) {
                facts.put("mean", meanOf(texture));
            }
            if (storedAs.equals(Rgbe.NAME)) {
                facts.put("corner", cornerOf(texture));
            }
        }
        return facts;
    }

    private static String crcOf(GpuTexture texture) {
        TextureShape shape = texture.shape();
        CRC32 crc = new CRC32();
        for (int level = 0; level < shape.levels(); level++) {
            for (int image = 0; image < shape.layers() * shape.faces(); image++) {
                crc.update(texture.texels(level, image / shape.faces(), image % shape.faces()));
            }
        }
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    private static List<Double> meanOf(GpuTexture texture) {
        TextureShape shape = texture.shape();
        double[] sums = new double[4];
        for (int image = 0; image < shape.layers() * shape.faces(); image++) {
            ByteBuffer texels = texture.texels(0, image / shape.faces(), image % shape.faces());
            Colors.forEach(texels, shape, shape.depth(), (x, y, rgba, at) -> {
                for (int channel = 0; channel < 4; channel++) {
                    sums[channel] += rgba[at + channel];
                }
            });
        }
        double count = (double) shape.width() * shape.height() * shape.depth() * shape.layers() * shape.faces();
        return Arrays.stream(sums)
                .mapToObj(sum -> Math.round(25500 * sum / count) / 100.0)
                .toList();
    }

    private static List<Double> cornerOf(GpuTexture texture) {
        float[] texel = new float[4];
        Colors.read(texture.shape().format(), texture.texels(0, 0, 0), 0, texel);
        return IntStream.range(0, 3)
                .mapToObj(channel -> Math.round(1e5 * texel[channel]) / 1e5)
                .toList();
    }
}
