package rgame.assets.image.webp;

import java.nio.ByteBuffer;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** The alpha of a lossy image, which has a chunk of its own. */
public final class AlphaPlane {
    private static final int HORIZONTAL = 1;
    private static final int VERTICAL = 2;
    private static final int GRADIENT = 3;

    private AlphaPlane() {}

    /** Puts the alpha of an ALPH chunk's data into a frame's pixels. */
    public static void apply(ByteBuffer chunk, int[] pixels, int width, Limits limits) throws BadFileException {
        int flags = chunk.hasRemaining() ? chunk.get() : 0;
        boolean compressed = (flags & 3) == 1;
        if (!compressed && ((flags & 3) != 0 || chunk.remaining() < pixels.length)) {
            throw WebpErrors.damaged("its alpha plane is truncated or has an unknown compression");
        }
        int[] inGreen = compressed ? Lossless.decode(chunk, width, pixels.length / width, limits) : new int[0];
        for (int i = 0; i < pixels.length; i++) {
            int stored = compressed ? inGreen[i] >> 8 : chunk.get();
            pixels[i] = (pixels[i] & 0xffffff) | (stored + predict(flags >> 2 & 3, pixels, i, width)) << 24;
        }
    }

    private static int predict(int filter, int[] pixels, int at, int width) {
        if (filter == 0 || at == 0) {
            return 0;
        }
        int direction = at < width ? HORIZONTAL : at % width == 0 ? VERTICAL : filter;
        int up = at - width;
        return switch (direction) {
            case GRADIENT -> Plane.clamp((pixels[at - 1] >>> 24) + (pixels[up] >>> 24) - (pixels[up - 1] >>> 24));
            case VERTICAL -> pixels[up] >>> 24;
            default -> pixels[at - 1] >>> 24;
        };
    }
}
