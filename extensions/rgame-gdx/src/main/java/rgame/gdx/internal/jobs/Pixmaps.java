package rgame.gdx.internal.jobs;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Pixmap.Format;
import com.badlogic.gdx.graphics.g2d.Gdx2DPixmap;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Pixels;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** Decodes images to the very format and pixels that libGDX gives, and others besides. */
final class Pixmaps {
    private static final List<String> UNKNOWN_TO_LIBGDX = List.of("webp", "qoi", "aseprite", "ase");
    private static final int DEPTH_AT = 24;
    private static final int COLOR_TYPE_AT = 25;
    private static final int FIRST_CHUNK_AT = 8;
    private static final int CHUNK_FRAME = 12;
    private static final long PNG = 0x89504e470d0a1a0aL;
    private static final int TRNS = 0x74524e53;
    private static final int IEND = 0x49454e44;
    private static final int IDAT = 0x49444154;
    private static final int TRUE_COLOR = 2;
    private static final int PALETTE = 3;
    private static final int TRUE_COLOR_WITH_ALPHA = 6;

    private Pixmaps() {}

    static Pixmap decode(byte[] file, String extension) throws IOException {
        // A headless game has none of LWJGL's natives, and LWJGL would complain as rgame looks for them.
        boolean hasLwjgl = Gdx.app != null && Gdx.app.getType() == Application.ApplicationType.Desktop;
        Format format = hasLwjgl ? formatOfUsualPng(file) : null;
        if (format != null) {
            try {
                return byRgame(file, format);
            } catch (BadFileException refused) {
                return new Pixmap(file, 0, file.length); // libGDX overlooks wrong checksums, and has no limits.
            }
        }
        try {
            // Decoders of JPEG may round differently, and libGDX has its own idea of grey images and colour keys.
            return new Pixmap(file, 0, file.length);
        } catch (GdxRuntimeException refused) {
            if (!UNKNOWN_TO_LIBGDX.contains(extension.toLowerCase(Locale.ROOT))) {
                throw refused;
            }
            return byRgame(file, Format.RGBA8888);
        }
    }

    private static Pixmap byRgame(byte[] file, Format format) throws IOException {
        return Pixels.decode(file, Limits.DEFAULT, image -> of(image, format));
    }

    private static @Nullable Format formatOfUsualPng(byte[] file) {
        ByteBuffer png = ByteBuffer.wrap(file);
        if (file.length <= COLOR_TYPE_AT || png.getLong(0) != PNG || file[DEPTH_AT] > Byte.SIZE) {
            return null;
        }
        if (png.getInt(file.length - 2 * Integer.BYTES) != IEND) {
            return null; // libGDX may refuse it.
        }
        return switch (file[COLOR_TYPE_AT]) {
            case TRUE_COLOR_WITH_ALPHA -> Format.RGBA8888;
            case PALETTE -> hasTransparency(png) ? Format.RGBA8888 : Format.RGB888;
            case TRUE_COLOR -> hasTransparency(png) ? null : Format.RGB888;
            default -> null;
        };
    }

    private static boolean hasTransparency(ByteBuffer png) {
        long at = FIRST_CHUNK_AT;
        while (at + CHUNK_FRAME <= png.limit() && png.getInt((int) at + Integer.BYTES) != IDAT) {
            if (png.getInt((int) at + Integer.BYTES) == TRNS) {
                return true;
            }
            at += CHUNK_FRAME + Integer.toUnsignedLong(png.getInt((int) at));
        }
        return false;
    }

    static Pixmap of(Pixels image, Format format) {
        Pixmap pixmap = new Pixmap(new Gdx2DPixmap(image.width(), image.height(), Format.toGdx2DPixmapFormat(format)));
        ByteBuffer target = pixmap.getPixels();
        ByteBuffer rgba = image.rgba();
        if (format == Format.RGBA8888) {
            target.put(0, rgba, 0, rgba.limit());
            return pixmap;
        }
        byte[] row = new byte[4 * image.width()];
        int length = 3 * image.width();
        for (int y = 0; y < image.height(); y++) {
            rgba.get(y * row.length, row);
            dropAlpha(row);
            target.put(y * length, row, 0, length);
        }
        return pixmap;
    }

    private static void dropAlpha(byte[] row) {
        for (int from = 0, to = 0; from < row.length; from += 4, to += 3) {
            row[to] = row[from];
            row[to + 1] = row[from + 1];
            row[to + 2] = row[from + 2];
        }
    }
}
