package rgame.assets.image.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import rgame.core.BadFileException;

/** The alpha plane of a lossy WebP. It is read here because the library misreads planes that are not compressed. */
final class WebpAlpha {
    private static final int LOSSLESS_SIGNATURE = 0x2f;
    private static final int HORIZONTAL = 1;
    private static final int VERTICAL = 2;
    private static final int GRADIENT = 3;

    private WebpAlpha() {}

    /** Puts the plane of an ALPH chunk, whose data the input is at, into a frame's {@link Rgba} pixels. */
    static void apply(Input in, int length, int width, int[] pixels) throws BadFileException {
        int flags = in.u8();
        int[] alpha = switch (flags & 3) {
            case 0 -> stored(in, length - 1, pixels.length);
            case 1 -> compressed(in, length - 1, width, pixels.length / width);
            default -> throw in.damaged("its alpha plane has an unknown compression");
        };
        for (int i = 0; i < pixels.length; i++) {
            alpha[i] = (alpha[i] + predict(flags >> 2 & 3, alpha, i, width)) & 0xff;
            pixels[i] = (pixels[i] & ~Rgba.OPAQUE) | alpha[i] << 24;
        }
    }

    private static int[] stored(Input in, int length, int count) throws BadFileException {
        if (length < count) {
            throw in.damaged("its alpha plane is truncated");
        }
        int[] alpha = new int[count];
        for (int i = 0; i < count; i++) {
            alpha[i] = in.u8();
        }
        return alpha;
    }

    /** The plane is the green channel of a lossless image that lacks its header. */
    private static int[] compressed(Input in, int length, int width, int height) throws BadFileException {
        int start = in.take(length);
        ByteBuffer image = ByteBuffer.allocate(5 + length).order(ByteOrder.LITTLE_ENDIAN);
        image.put((byte) LOSSLESS_SIGNATURE).putInt((width - 1) | (height - 1) << 14).put(in.bytes(), start, length);
        int[] alpha = WebpDecoder.decodeBitstream(in, WebpDecoder.LOSSLESS, image.flip());
        for (int i = 0; i < alpha.length; i++) {
            alpha[i] >>= 8;
        }
        return alpha;
    }

    private static int predict(int filter, int[] alpha, int at, int width) {
        if (filter == 0 || at == 0) {
            return 0;
        }
        int direction = at < width ? HORIZONTAL : at % width == 0 ? VERTICAL : filter;
        return switch (direction) {
            case GRADIENT -> Math.max(0, Math.min(0xff, alpha[at - 1] + alpha[at - width] - alpha[at - width - 1]));
            case VERTICAL -> alpha[at - width];
            default -> alpha[at - 1];
        };
    }
}
