package rgame.assets.model.texture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** Reads the KTX 2.0 container. Only Zstandard and Basis need libktx, which never sees the file itself. */
final class Ktx2Reader {
    static final byte[] IDENTIFIER = "\u00abKTX 20\u00bb\r\n\u001a\n".getBytes(ISO_8859_1);
    static final int HEADER_SIZE = 80;
    static final int LEVEL_ENTRY_SIZE = 24;

    /** Where the samples start in a data format descriptor, with its leading total size. */
    static final int SAMPLES_START = 28;

    static final int SAMPLE_SIZE = 16;
    static final int MODEL_ETC1S = 163;
    static final int MODEL_UASTC = 166;
    static final int TRANSFER_SRGB = 2;
    static final int NO_SUPERCOMPRESSION = 0;
    static final int BASIS_LZ = 1;
    static final int ZSTANDARD = 2;
    private static final int ZLIB = 3;
    private static final int BEST_ZLIB_RATIO = 1032;

    private final ByteBuffer file;
    private final Limits limits;

    Ktx2Reader(ByteBuffer file, Limits limits) {
        this.file = file;
        this.limits = limits;
    }

    Texels read(@Nullable ModelDevice device) throws BadFileException {
        if (file.limit() > 6 && file.get(5) == '1') {
            throw new BadFileException("it is KTX 1, and only KTX 2 is read").suggest("Convert it with ktx2ktx2.");
        }
        range(0, HEADER_SIZE, "its header");
        if (!file.slice(0, IDENTIFIER.length).equals(ByteBuffer.wrap(IDENTIFIER))) {
            throw new BadFileException("its KTX 2 signature is damaged").suggest("Copy it again, as a binary file.");
        }
        int vkFormat = file.getInt(12);
        if (vkFormat == 0) {
            return readBasis(device);
        }
        for (TextureFormat format : TextureFormat.values()) {
            if (format.vkFormat(false) == vkFormat || format.vkFormat(true) == vkFormat) {
                TextureShape shape = shape(format, format.vkFormat(false) != vkFormat);
                return Texels.ofLevels(shape, format.name(), unpackedLevels(shape));
            }
        }
        throw new BadFileException("its format, VkFormat " + Integer.toUnsignedString(vkFormat) + ", is not supported");
    }

    private TextureShape shape(TextureFormat format, boolean srgb) throws BadFileException {
        TextureShape declared = new TextureShape(
                format,
                srgb,
                file.getInt(20),
                orOne(file.getInt(24)),
                orOne(file.getInt(28)),
                orOne(file.getInt(40)),
                orOne(file.getInt(32)),
                file.getInt(36),
                file.getInt(32) != 0,
                file.getInt(40) == 0);
        return Shapes.checked(Shapes.as(declared, format, srgb), limits);
    }

    private static int orOne(int count) {
        return count == 0 ? 1 : count;
    }

    private int scheme() {
        return file.getInt(44);
    }

    private Texels readBasis(@Nullable ModelDevice device) throws BadFileException {
        ByteBuffer descriptor = range(unsigned(48), unsigned(52), "its format descriptor");
        int samples = descriptor.limit() < SAMPLES_START
                ? 0
                : (Short.toUnsignedInt(descriptor.getShort(10)) + 4 - SAMPLES_START) / SAMPLE_SIZE;
        if (samples < 1 || descriptor.limit() < SAMPLES_START + samples * SAMPLE_SIZE) {
            throw new BadFileException("it names no format, and its format descriptor is damaged");
        }
        int model = Byte.toUnsignedInt(descriptor.get(12));
        // UASTC has blocks of ASTC 4x4's size.
        TextureShape shape = shape(TextureFormat.ASTC_4x4, descriptor.get(14) == TRANSFER_SRGB);
        if (model == MODEL_UASTC) {
            int channels = descriptor.get(SAMPLES_START + 3) & 0xf;
            return Basis.ofUastc(shape, channels, unpackedLevels(shape)).transcode(device, limits);
        }
        if (model != MODEL_ETC1S || scheme() != BASIS_LZ || samples > 2) {
            throw new BadFileException("its format is not supported: it has the colour model " + model
                    + ", and only ETC1S and UASTC for 8-bit colours are transcoded");
        }
        ByteBuffer codebooks = range(file.getLong(64), file.getLong(72), "its ETC1S codebooks");
        List<ByteBuffer> levels = new ArrayList<>();
        for (int level = 0; level < shape.levels(); level++) {
            levels.add(storedLevel(level));
        }
        return Basis.ofEtc1s(shape, samples == 2, codebooks, levels).transcode(device, limits);
    }

    private List<ByteBuffer> unpackedLevels(TextureShape shape) throws BadFileException {
        List<ByteBuffer> levels = new ArrayList<>();
        for (int level = 0; level < shape.levels(); level++) {
            int size = (int) (shape.imageBytes(level) * shape.layers() * shape.faces());
            ByteBuffer stored = storedLevel(level);
            long declared = scheme() == NO_SUPERCOMPRESSION ? stored.limit() : file.getLong(entryOf(level) + 16);
            if (declared != size) {
                throw new BadFileException(
                        "level " + level + " has " + declared + " bytes, where its size needs " + size);
            }
            levels.add(
                    switch (scheme()) {
                        case NO_SUPERCOMPRESSION -> stored;
                        case ZSTANDARD -> LibKtx.unpackZstandard(stored, size);
                        case ZLIB -> inflate(stored, size);
                        default ->
                            throw new BadFileException("its supercompression scheme " + scheme() + " is not supported");
                    });
        }
        return levels;
    }

    private static int entryOf(int level) {
        return HEADER_SIZE + LEVEL_ENTRY_SIZE * level;
    }

    private ByteBuffer storedLevel(int level) throws BadFileException {
        ByteBuffer entry = range(entryOf(level), LEVEL_ENTRY_SIZE, "its level index");
        return range(entry.getLong(0), entry.getLong(8), "level " + level);
    }

    private static ByteBuffer inflate(ByteBuffer packed, int size) throws BadFileException {
        Inflater inflater = new Inflater();
        try {
            if (size / BEST_ZLIB_RATIO <= packed.remaining()) {
                // One byte more, so that the stream is read to its checksum.
                byte[] texels = new byte[size + 1];
                inflater.setInput(packed);
                if (inflater.inflate(texels) == size && inflater.finished()) {
                    return ByteBuffer.wrap(texels, 0, size);
                }
            }
            throw new BadFileException("a level's zlib data does not unpack to its " + size + " bytes");
        } catch (DataFormatException e) {
            throw new BadFileException("a level's zlib data is damaged: " + e.getMessage());
        } finally {
            inflater.end();
        }
    }

    private long unsigned(int offset) {
        return Integer.toUnsignedLong(file.getInt(offset));
    }

    private ByteBuffer range(long offset, long length, String what) throws BadFileException {
        if (offset < 0 || length < 0 || length > file.limit() - offset) {
            throw Shapes.truncated("before the end of " + what);
        }
        return file.slice((int) offset, (int) length).order(LITTLE_ENDIAN);
    }
}
