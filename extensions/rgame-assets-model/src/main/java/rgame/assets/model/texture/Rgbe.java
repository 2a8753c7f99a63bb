package rgame.assets.model.texture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** Turns Radiance's texels, three mantissas and an exponent, into a format that devices have. */
final class Rgbe {
    static final String NAME = "RGBE";

    /** A sample is its mantissa times two to the power of its exponent less this. */
    private static final int BIAS = 136;

    /** With mantissas doubled from 8 bits to 9, RGB9E5's exponent is Radiance's less this. */
    private static final int TO_RGB9E5 = 113;

    private static final int GREATEST_RGB9E5_EXPONENT = 31;

    private Rgbe() {}

    /** Returns RGB9E5, made in place; or floats, if a texel is past the 65408 that it holds, as a sun may be. */
    static Texels toTexels(byte[] rgbe, TextureShape shape, Limits limits) throws BadFileException {
        if (!fitsRgb9e5(rgbe)) {
            TextureShape floats = Shapes.checked(Shapes.as(shape, TextureFormat.RGB32F, false), limits);
            return Texels.ofLevels(floats, NAME, List.of(toFloats(rgbe)));
        }
        IntBuffer texels = ByteBuffer.wrap(rgbe).order(LITTLE_ENDIAN).asIntBuffer();
        int[] row = new int[shape.width()];
        for (int start = 0; start < texels.limit(); start += row.length) {
            texels.get(start, row);
            toRgb9e5(row);
            texels.put(start, row);
        }
        return Texels.ofLevels(shape, NAME, List.of(ByteBuffer.wrap(rgbe)));
    }

    private static boolean fitsRgb9e5(byte[] rgbe) {
        for (int at = 3; at < rgbe.length; at += 4) {
            if ((rgbe[at] & 0xff) - TO_RGB9E5 > GREATEST_RGB9E5_EXPONENT) {
                return false;
            }
        }
        return true;
    }

    private static void toRgb9e5(int[] row) {
        for (int i = 0; i < row.length; i++) {
            int exponent = (row[i] >>> 24) - TO_RGB9E5;
            int tooDark = Math.min(9, Math.max(0, -exponent));
            int red = (row[i] & 0xff) << 1 >> tooDark;
            int green = (row[i] >> 8 & 0xff) << 1 >> tooDark;
            int blue = (row[i] >> 16 & 0xff) << 1 >> tooDark;
            row[i] = red | green << 9 | blue << 18 | Math.max(0, exponent) << 27;
        }
    }

    private static ByteBuffer toFloats(byte[] rgbe) {
        float[] scales = new float[256];
        for (int exponent = 1; exponent < scales.length; exponent++) {
            scales[exponent] = Math.scalb(1f, exponent - BIAS);
        }
        ByteBuffer floats = ByteBuffer.allocate(3 * rgbe.length).order(LITTLE_ENDIAN);
        for (int at = 0; at < rgbe.length; at += 4) {
            float scale = scales[rgbe[at + 3] & 0xff];
            floats.putFloat(scale * (rgbe[at] & 0xff))
                    .putFloat(scale * (rgbe[at + 1] & 0xff))
                    .putFloat(scale * (rgbe[at + 2] & 0xff));
        }
        return floats.flip();
    }
}
