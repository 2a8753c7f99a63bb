package rgame.assets.audio.codec.ogg;

import static rgame.assets.audio.codec.ogg.SetupBits.require;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;
import rgame.core.BadFileException;

/**
 * Checks every field of the Vorbis identification and setup headers (section 4.2 of the specification) before a decoder
 * sees them. It also tells whether the stream is <em>usual</em>: it keeps to what stb_vorbis decodes both safely and
 * correctly, as the mono and stereo files of every encoder since 2002 do.
 */
final class VorbisSetup {
    static final int IDENTIFICATION_BYTES = 30;

    /** The largest packet that fits on one page, which is how stb_vorbis is given it. */
    static final int MAX_PACKET_BYTES = 255 * 255 - 1;

    /** Numbers in all the tables that the header has a decoder build. Real files stay well under it. */
    private static final int MAX_VALUES = 1 << 20;

    /** Each entry of a class book is an allocation of its own, which counts as so many numbers. */
    private static final int ALLOCATION = 16;

    final byte[] identification;
    final byte[] header;
    final int channels;
    final int sampleRate;
    final int shortBlock;
    final int longBlock;
    /** For each mode, whether its blocks are long. */
    final boolean[] longModes;

    /** The bit positions at which a list with an entry for each channel ends. */
    final BitSet channelListEnds = new BitSet();

    private final SetupBits bits;
    private final Codebook[] books;
    private int valuesLeft = MAX_VALUES;
    private boolean usual;

    VorbisSetup(byte[] identification, byte[] setup) throws IOException {
        this.identification = identification;
        this.header = setup;
        ByteWindow fields = new ByteWindow(identification);
        if (identification.length < IDENTIFICATION_BYTES || !fields.has(0, "\1vorbis\0\0\0\0")) {
            throw AudioFaults.damaged("its Vorbis identification header is wrong");
        }
        channels = fields.u8(11);
        sampleRate = (int) fields.little(12, 4);
        shortBlock = 1 << (fields.u8(28) & 15);
        longBlock = 1 << (fields.u8(28) >> 4);
        if (sampleRate == 0
                || shortBlock < 64
                || shortBlock > longBlock
                || longBlock > 8192
                || fields.u8(29) % 2 == 0) {
            throw AudioFaults.damaged("its Vorbis identification header is wrong");
        }
        if (channels < 1 || channels > Track.MAX_CHANNELS) {
            throw AudioFaults.unsupported("Vorbis with " + channels + " channels");
        }
        require(new ByteWindow(setup).has(0, "\5vorbis") && setup.length <= MAX_PACKET_BYTES, "start or length");
        // stb_vorbis takes interleaved residue to be of two channels, and its transform needs blocks of 256.
        usual = channels <= 2 && shortBlock >= 256;
        bits = new SetupBits(setup, 7);
        books = new Codebook[bits.read(8) + 1];
        for (int i = 0; i < books.length; i++) {
            books[i] = new Codebook(bits, valuesLeft);
            spend(books[i].entries * books[i].dimensions);
            usual &= books[i].usual;
        }
        for (int transforms = bits.read(6) + 1; transforms > 0; transforms--) {
            require(bits.read(16) == 0, "transform");
        }
        int floors = readFloors();
        int[] residueEnds = readResidues();
        longModes = readModes(readMappings(floors, residueEnds));
        require(bits.flag(), "end");
    }

    boolean isUsual() {
        return usual;
    }

    boolean isOf(byte[] otherIdentification, byte[] otherHeader) {
        return Arrays.equals(identification, otherIdentification) && Arrays.equals(header, otherHeader);
    }

    private void spend(int values) throws BadFileException {
        valuesLeft -= values;
        require(valuesLeft >= 0, "codebook size");
    }

    private Codebook book(int index) throws BadFileException {
        require(index < books.length, "codebook number");
        // stb_vorbis follows a null pointer when it reads from a book with no entries.
        usual &= !books[index].isEmpty();
        return books[index];
    }

    private int readFloors() throws BadFileException {
        int count = bits.read(6) + 1;
        for (int i = 0; i < count; i++) {
            if (bits.index(16, 2, "floor type") == 0) {
                readFloor0();
            } else {
                readFloor1();
            }
        }
        return count;
    }

    private void readFloor0() throws BadFileException {
        usual = false;
        require(bits.read(8) > 0 && bits.read(16) > 0 && bits.read(16) > 0, "floor"); // order, rate, map size
        bits.read(6 + 8); // amplitude
        for (int count = bits.read(4) + 1; count > 0; count--) {
            require(book(bits.read(8)).hasValues, "floor");
        }
    }

    private void readFloor1() throws BadFileException {
        int[] partitionClasses = new int[bits.read(5)];
        int classes = 0;
        for (int i = 0; i < partitionClasses.length; i++) {
            partitionClasses[i] = bits.read(4);
            classes = Math.max(classes, partitionClasses[i] + 1);
        }
        int[] classPoints = new int[classes];
        for (int i = 0; i < classes; i++) {
            classPoints[i] = bits.read(3) + 1;
            readFloorClassBooks();
        }
        // stb_vorbis reads one bit too few for the amplitudes of multiplier 3.
        usual &= bits.read(2) + 1 != 3;
        int rangeBits = bits.read(4);
        BitSet points = new BitSet();
        points.set(0);
        for (int partitionClass : partitionClasses) {
            for (int i = 0; i < classPoints[partitionClass]; i++) {
                int x = bits.read(rangeBits);
                require(!points.get(x), "floor point");
                points.set(x);
            }
        }
        require(points.cardinality() <= 64, "number of floor points");
    }

    private void readFloorClassBooks() throws BadFileException {
        int subclassBits = bits.read(2);
        if (subclassBits > 0) {
            book(bits.read(8));
        }
        for (int i = 0; i < 1 << subclassBits; i++) {
            int index = bits.read(8) - 1;
            if (index >= 0) {
                book(index);
            }
        }
    }

    /** Returns where each residue ends if it is interleaved, and 0 for the others. */
    private int[] readResidues() throws BadFileException {
        int[] ends = new int[bits.read(6) + 1];
        for (int i = 0; i < ends.length; i++) {
            int type = bits.index(16, 3, "residue type");
            int begin = bits.read(24);
            int end = bits.read(24);
            require(begin <= end, "residue range");
            int partitionSize = bits.read(24) + 1;
            // stb_vorbis misplaces the values of type 0, and keeps a pointer for each partition on the stack.
            usual &= type != 0 && partitionSize >= 4;
            readResidueBooks(partitionSize);
            ends[i] = type == 2 ? end : 0;
        }
        return ends;
    }

    private void readResidueBooks(int partitionSize) throws BadFileException {
        int classes = bits.read(6) + 1;
        Codebook classBook = book(bits.read(8));
        require(Math.pow(classes, classBook.dimensions) <= classBook.entries, "residue class book");
        spend(classBook.entries * (classBook.dimensions + ALLOCATION));
        int count = 0;
        for (int i = 0; i < classes; i++) {
            count += Integer.bitCount(bits.read(3)) + (bits.flag() ? Integer.bitCount(bits.read(5)) : 0);
        }
        for (int i = 0; i < count; i++) {
            Codebook book = book(bits.read(8));
            require(book.hasValues, "residue book");
            // stb_vorbis runs out of bounds on a vector that crosses the end of its block.
            usual &= partitionSize % book.dimensions == 0;
        }
    }

    /** Returns, for each mapping, where its interleaved residue ends. */
    private int[] readMappings(int floors, int[] residueEnds) throws BadFileException {
        int[] ends = new int[bits.read(6) + 1];
        for (int i = 0; i < ends.length; i++) {
            require(bits.read(16) == 0, "mapping type");
            int submaps = bits.flag() ? bits.read(4) + 1 : 1;
            int couplings = bits.flag() ? bits.read(8) + 1 : 0;
            // stb_vorbis has room for 15 submaps, and for one coupling a channel.
            usual &= submaps == 1 && couplings <= channels;
            for (int step = 0; step < couplings; step++) {
                int width = SetupBits.width(channels - 1);
                int magnitude = bits.index(width, channels, "coupling");
                require(bits.index(width, channels, "coupling") != magnitude, "coupling");
            }
            require(bits.read(2) == 0, "mapping");
            for (int channel = 0; submaps > 1 && channel < channels; channel++) {
                bits.index(4, submaps, "submap");
            }
            channelListEnds.set(bits.position(), submaps > 1);
            for (int submap = 0; submap < submaps; submap++) {
                bits.read(8); // unused
                bits.index(8, floors, "floor number");
                ends[i] = residueEnds[bits.index(8, residueEnds.length, "residue number")];
            }
        }
        return ends;
    }

    private boolean[] readModes(int[] mappingEnds) throws BadFileException {
        boolean[] modes = new boolean[bits.read(6) + 1];
        for (int i = 0; i < modes.length; i++) {
            modes[i] = bits.flag();
            require(bits.read(32) == 0, "mode");
            int residueEnd = mappingEnds[bits.index(8, mappingEnds.length, "mapping number")];
            usual &= channels == 2 || residueEnd <= (modes[i] ? longBlock : shortBlock) / 2;
        }
        return modes;
    }
}
