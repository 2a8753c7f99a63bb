package rgame.assets.model.texture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import rgame.assets.model.TextureShape;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** Reads a DirectDraw Surface, with or without the DX10 header. */
final class DdsReader {
    private static final int HEADER_SIZE = 128;
    private static final int DX10_HEADER_SIZE = 20;
    private static final int HAS_ALPHA = 0x1 | 0x2;
    private static final int HAS_FOUR_CC = 0x4;
    private static final int HAS_CHANNELS = 0x2 | 0x40 | 0x20000;
    private static final int IS_LUMINANCE = 0x20000;
    private static final int HAS_DEPTH = 0x800000;
    private static final int IS_CUBE = 0x200;
    private static final int ALL_FACES = 0xfc00;
    private static final int IS_VOLUME = 0x200000;
    private static final int DX10_VOLUME = 4;
    private static final int DX10_CUBE = 0x4;

    private final ByteBuffer file;
    private final Limits limits;

    DdsReader(ByteBuffer file, Limits limits) {
        this.file = file;
        this.limits = limits;
    }

    Texels read() throws BadFileException {
        if (file.limit() < HEADER_SIZE) {
            throw Shapes.truncated("inside its header");
        }
        int flags = file.getInt(80);
        String fourCc = ISO_8859_1.decode(file.slice(84, 4)).toString();
        if ((flags & HAS_FOUR_CC) != 0 && fourCc.equals("DX10")) {
            return readDx10();
        }
        DdsFormat format;
        if ((flags & HAS_FOUR_CC) != 0) {
            format = DdsFormat.ofFourCc(fourCc, file.getInt(84));
        } else if ((flags & HAS_CHANNELS) != 0) {
            int red = file.getInt(92);
            boolean grey = (flags & IS_LUMINANCE) != 0;
            int alpha = (flags & HAS_ALPHA) != 0 ? file.getInt(104) : 0;
            format = DdsFormat.ofMasks(
                    Masks.of(file.getInt(88), red, grey ? red : file.getInt(96), grey ? red : file.getInt(100), alpha),
                    false);
        } else {
            throw new BadFileException("its pixel format is not supported: it has a palette, YUV or signed channels");
        }
        int caps = file.getInt(112);
        if ((caps & IS_CUBE) != 0 && (caps & ALL_FACES) != ALL_FACES) {
            throw new BadFileException(
                    "it is a cube map with only " + Integer.bitCount(caps & ALL_FACES) + " of its 6 faces");
        }
        // Writers mark a volume in either of two places.
        boolean isVolume = (caps & IS_VOLUME) != 0 || (file.getInt(8) & HAS_DEPTH) != 0;
        return cut(format, HEADER_SIZE, isVolume, (caps & IS_CUBE) != 0, 1);
    }

    private Texels readDx10() throws BadFileException {
        if (file.limit() < HEADER_SIZE + DX10_HEADER_SIZE) {
            throw Shapes.truncated("inside its header");
        }
        return cut(
                DdsFormat.ofDxgi(file.getInt(128)),
                HEADER_SIZE + DX10_HEADER_SIZE,
                file.getInt(132) == DX10_VOLUME,
                (file.getInt(136) & DX10_CUBE) != 0,
                orOne(file.getInt(140)));
    }

    private static int orOne(int count) {
        return count == 0 ? 1 : count;
    }

    /** The file holds each face of each layer with all its levels in turn. */
    private Texels cut(DdsFormat format, int start, boolean isVolume, boolean isCube, int layers)
            throws BadFileException {
        TextureShape shape = new TextureShape(
                format.format(),
                format.srgb(),
                file.getInt(16),
                file.getInt(12),
                isVolume ? orOne(file.getInt(24)) : 1,
                orOne(file.getInt(28)),
                layers,
                isCube ? 6 : 1,
                layers != 1,
                false);
        Shapes.checked(shape, limits);
        Masks masks = format.toWiden();
        List<List<ByteBuffer>> images = new ArrayList<>();
        for (int level = 0; level < shape.levels(); level++) {
            images.add(new ArrayList<>());
        }
        int texelBytes = masks != null ? masks.bytes() : (int) shape.format().bytes(1, 1);
        // Writers from the days of DirectDraw pad each row to four bytes, and only the file's length shows it.
        boolean padded = !shape.format().isCompressed() && file.limit() - start == paddedBytes(shape, texelBytes);
        int at = start;
        for (int image = 0; image < layers * shape.faces(); image++) {
            for (int level = 0; level < shape.levels(); level++) {
                int rowBytes = shape.width(level) * texelBytes;
                int size = padded
                        ? padded(rowBytes) * rowsOf(shape, level)
                        : (int) (shape.imageBytes(level) / shape.format().bytes(1, 1) * texelBytes);
                if (size > file.limit() - at) {
                    throw Shapes.truncated("inside level " + level + (image == 0 ? "" : " of image " + (image + 1)));
                }
                ByteBuffer stored = padded ? withoutPadding(file.slice(at, size), rowBytes) : file.slice(at, size);
                images.get(level).add(masks == null ? stored : masks.widen(stored));
                at += size;
            }
        }
        return new Texels(shape, format.name(), images);
    }

    private static long paddedBytes(TextureShape shape, int texelBytes) {
        long bytes = 0;
        for (int level = 0; level < shape.levels(); level++) {
            bytes += (long) padded(shape.width(level) * texelBytes) * rowsOf(shape, level);
        }
        return bytes * shape.layers() * shape.faces();
    }

    private static int rowsOf(TextureShape shape, int level) {
        return shape.height(level) * shape.depth(level);
    }

    private static int padded(int rowBytes) {
        return (rowBytes + 3) & -4;
    }

    private static ByteBuffer withoutPadding(ByteBuffer rows, int rowBytes) {
        int pitch = padded(rowBytes);
        if (pitch == rowBytes) {
            return rows;
        }
        ByteBuffer tight = ByteBuffer.allocate(rows.limit() / pitch * rowBytes);
        for (int at = 0; at < rows.limit(); at += pitch) {
            tight.put(rows.slice(at, rowBytes));
        }
        return tight.flip();
    }
}
