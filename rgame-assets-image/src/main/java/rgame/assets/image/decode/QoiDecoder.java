package rgame.assets.image.decode;

import rgame.assets.image.pixels.Raster;
import rgame.assets.image.pixels.Rgba;
import rgame.core.BadFileException;

/** The Quite OK Image format. */
final class QoiDecoder {
    private static final int INDEX = 0;
    private static final int DIFFERENCE = 1;
    private static final int LUMA = 2;
    private static final int RGB = 0xfe;
    private static final int RGBA = 0xff;

    private final ImageInput in;
    private final int[] seen = new int[64];
    private int pixel = Rgba.OPAQUE;
    private int repeats;

    private QoiDecoder(ImageInput in) {
        this.in = in;
    }

    static void decode(ImageInput in, Raster raster) throws BadFileException {
        in.take(4);
        raster.start(Integer.toUnsignedLong(in.i32BigEndian()), Integer.toUnsignedLong(in.i32BigEndian()));
        int channels = in.u8();
        if ((channels != 3 && channels != 4) || in.u8() > 1) {
            throw in.damaged("its header has an unknown channel count or colour space");
        }
        QoiDecoder decoder = new QoiDecoder(in);
        int[] row = new int[raster.width()];
        for (int y = 0; y < raster.height(); y++) {
            decoder.readRow(row, channels == 3 ? Rgba.OPAQUE : 0);
            raster.putRow(y, row);
        }
        if (!ImageInput.matches(in.bytes(), in.take(8), "\0\0\0\0\0\0\0\1")) {
            throw in.damaged("its pixels do not stop at the end marker");
        }
    }

    private void readRow(int[] row, int forcedAlpha) throws BadFileException {
        for (int x = 0; x < row.length; x++) {
            if (repeats > 0) {
                repeats--;
            } else {
                pixel = next(in.u8());
                seen[(3 * pixel + 5 * (pixel >> 8) + 7 * (pixel >> 16) + 11 * (pixel >> 24)) & 63] = pixel;
            }
            row[x] = pixel | forcedAlpha;
        }
    }

    private int next(int operation) throws BadFileException {
        if (operation == RGB) {
            return in.u24() | (pixel & Rgba.OPAQUE);
        }
        if (operation == RGBA) {
            return in.i32();
        }
        int operand = operation & 63;
        return switch (operation >> 6) {
            case INDEX -> seen[operand];
            case DIFFERENCE -> changed((operand >> 4) - 2, (operand >> 2 & 3) - 2, (operand & 3) - 2);
            case LUMA -> {
                int green = operand - 32;
                int others = in.u8();
                yield changed(green + (others >> 4) - 8, green, green + (others & 15) - 8);
            }
            default -> {
                repeats = operand;
                yield pixel;
            }
        };
    }

    private int changed(int red, int green, int blue) {
        return Rgba.of(pixel + red, (pixel >> 8) + green, (pixel >> 16) + blue, pixel >> 24);
    }
}
