package rgame.assets.image.decode;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.pixels.PixelLimits;
import rgame.core.BadFileException;
import rgame.core.Limits;

/**
 * Checks a JPEG's segments before stb_image sees them. On its own that would accept a truncated file, allocate whatever
 * size is claimed, decode with tables that were never defined, and leave blocks uninitialised after a
 * faulty segment between scans.
 */
final class JpegStructure {
    private static final int BASELINE = 0xc0;
    private static final int PROGRESSIVE = 0xc2;
    private static final int HUFFMAN_TABLES = 0xc4;
    private static final int FIRST_ARITHMETIC = 0xc9;
    private static final int LAST_FRAME = 0xcf;
    private static final int FIRST_RESTART = 0xd0;
    private static final int LAST_RESTART = 0xd7;
    private static final int END = 0xd9;
    private static final int SCAN = 0xda;
    private static final int QUANTIZATION_TABLES = 0xdb;
    private static final int RESTART_INTERVAL = 0xdd;
    private static final int AC = 0x10;
    private static final int TABLE_NUMBERS = 3;

    private record Component(int id, int across, int down, int quantization) {}

    private final ImageInput in;
    private final Limits limits;
    private final boolean[] huffmanDefined = new boolean[256];
    private final boolean[] quantizationDefined = new boolean[16];
    private Component[] components = new Component[0];
    private byte @Nullable [] padded;
    private boolean progressive;
    private int width;
    private int height;
    private int mostAcross;
    private int mostDown;
    private int restartInterval;
    private int scans;
    private int componentsWithData;

    private JpegStructure(ImageInput in, Limits limits) {
        this.in = in;
        this.limits = limits;
    }

    /** Returns the file, or a copy in which stray bytes between segments are the padding that stb_image allows. */
    static byte[] check(ImageInput in, Limits limits) throws BadFileException {
        JpegStructure jpeg = new JpegStructure(in, limits);
        in.take(2);
        for (int marker = jpeg.nextSegment(); marker != END; marker = jpeg.nextSegment()) {
            jpeg.readSegment(marker);
        }
        if (jpeg.scans == 0 || Integer.bitCount(jpeg.componentsWithData) != jpeg.components.length) {
            throw in.damaged("a colour component has no data");
        }
        return jpeg.padded == null ? in.bytes() : jpeg.padded;
    }

    private int nextSegment() throws BadFileException {
        int from = in.position();
        int marker = nextMarker();
        if (in.position() - 2 > from) {
            padded = padded == null ? in.bytes().clone() : padded;
            Arrays.fill(padded, from, in.position() - 2, (byte) 0xff);
        }
        return marker;
    }

    private int nextMarker() throws BadFileException {
        byte[] bytes = in.bytes();
        for (int at = in.position(); at < bytes.length - 1; at++) {
            if (bytes[at] == -1 && bytes[at + 1] != 0 && bytes[at + 1] != -1) {
                in.seek(at + 1);
                return in.u8();
            }
        }
        throw in.truncated();
    }

    private void readSegment(int marker) throws BadFileException {
        int end = in.position() + in.u16BigEndian();
        if (marker >= BASELINE && marker <= PROGRESSIVE) {
            readFrame(marker == PROGRESSIVE);
        } else if (marker == HUFFMAN_TABLES) {
            readHuffmanTables(end);
        } else if (marker > PROGRESSIVE && marker <= LAST_FRAME) {
            throw in.unsupported(marker >= FIRST_ARITHMETIC ? "arithmetic coding" : "lossless or hierarchical coding");
        } else if (marker == QUANTIZATION_TABLES) {
            readQuantizationTables(end);
        } else if (marker == RESTART_INTERVAL) {
            restartInterval = in.u16BigEndian();
        } else if (isRestart(marker)) {
            throw in.damaged("a scan has more restart markers than its size allows");
        } else if (marker == SCAN) {
            readScan();
            return;
        } else {
            in.take(end - in.position());
        }
        if (in.position() != end) {
            throw in.damaged("a segment is not as long as it says");
        }
    }

    private void readQuantizationTables(int end) throws BadFileException {
        while (in.position() < end) {
            int table = readTableName();
            quantizationDefined[table & 15] = true;
            in.take(table > 15 ? 128 : 64);
        }
    }

    /** Reads a table's kind, 0 or 1, above its number. */
    private int readTableName() throws BadFileException {
        int name = in.u8();
        if ((name & ~(0x10 | TABLE_NUMBERS)) != 0) {
            throw in.damaged("a table has an unknown kind or number");
        }
        return name;
    }

    private void readFrame(boolean isProgressive) throws BadFileException {
        if (components.length > 0) {
            throw in.damaged("it has two frame headers");
        }
        int precision = in.u8();
        if (precision != 8) {
            throw in.unsupported(precision + "-bit samples");
        }
        progressive = isProgressive;
        height = in.u16BigEndian();
        width = in.u16BigEndian();
        PixelLimits.check(limits, width, height);
        components = new Component[in.u8()];
        for (int i = 0; i < components.length; i++) {
            int id = in.u8();
            int sampling = in.u8();
            components[i] = new Component(id, sampling >> 4, sampling & 15, in.u8() & 15);
            if (components[i].across == 0 || components[i].down == 0) {
                throw in.damaged("a colour component has no samples");
            }
            mostAcross = Math.max(mostAcross, components[i].across);
            mostDown = Math.max(mostDown, components[i].down);
        }
    }

    private void readHuffmanTables(int end) throws BadFileException {
        while (in.position() < end) {
            huffmanDefined[readTableName()] = true;
            int symbols = 0;
            int room = 1 << 16;
            for (int length = 1; length <= 16; length++) {
                int codes = in.u8();
                symbols += codes;
                room -= codes << (16 - length);
            }
            if (symbols > 256 || room < 0) {
                throw in.damaged("a Huffman table has too many codes");
            }
            in.take(symbols);
        }
    }

    private void readScan() throws BadFileException {
        limits.check(PixelLimits.JPEG_SCANS, ++scans, "a JPEG of " + scans + " scans or more");
        int count = in.u8();
        int selectors = in.take(2L * count);
        boolean hasDc = in.u8() == 0;
        boolean hasAc = in.u8() > 0 || !progressive;
        boolean startsBlocks = in.u8() >> 4 == 0 && hasDc;
        long units = 0;
        long blocks = 0;
        for (int i = 0; i < count; i++) {
            int index = componentIndex(in.bytes()[selectors + 2 * i] & 0xff);
            int tables = in.bytes()[selectors + 2 * i + 1] & 0xff;
            Component component = components[index];
            if (!quantizationDefined[component.quantization]
                    || (startsBlocks && !huffmanDefined[tables >> 4])
                    || (hasAc && !huffmanDefined[AC | (tables & 15)])) {
                throw in.damaged("a scan uses a table that is not defined");
            }
            componentsWithData |= startsBlocks ? 1 << index : 0;
            units = count == 1 ? units(component.across, component.down) : units(1, 1);
            blocks += count == 1 ? units : units * component.across * component.down;
        }
        int start = in.position();
        skipScanData(restartInterval == 0 ? 1 : (units + restartInterval - 1) / restartInterval);
        // A block's DC term takes at least a bit, which bounds the size that a file can claim.
        if (hasDc && in.position() - start < blocks / 8) {
            throw tooShort();
        }
    }

    private long units(int across, int down) {
        long columns = ((long) width * across + 8L * mostAcross - 1) / (8L * mostAcross);
        return columns * (((long) height * down + 8L * mostDown - 1) / (8L * mostDown));
    }

    private int componentIndex(int id) throws BadFileException {
        for (int i = 0; i < components.length; i++) {
            if (components[i].id == id) {
                return i;
            }
        }
        throw in.damaged("a scan names a colour component that is not in the frame");
    }

    private void skipScanData(long intervals) throws BadFileException {
        for (long left = intervals; left > 0; left--) {
            int start = in.position();
            boolean empty = in.u16BigEndian() > 0xff00;
            in.seek(start);
            if (empty || (!isRestart(nextMarker()) && left > 1)) {
                throw tooShort();
            }
        }
        in.seek(in.position() - 2);
        // Some encoders end the last interval with a restart marker too.
        if (!isRestart(nextMarker())) {
            in.seek(in.position() - 2);
        }
    }

    private static boolean isRestart(int marker) {
        return marker >= FIRST_RESTART && marker <= LAST_RESTART;
    }

    private BadFileException tooShort() {
        return in.damaged("a scan is truncated, too short for " + width + "x" + height + " pixels");
    }
}
