package rgame.assets.audio.codec.flac;

import java.io.EOFException;
import java.io.IOException;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.Crc;

/** Decodes the blocks of a FLAC stream, whichever file holds them. */
public final class FlacDecoder {
    /** The type of the metadata block that holds Vorbis comments. */
    public static final int COMMENTS = 4;

    private static final Crc CRC = new Crc(0x8005, 16);

    final StreamInfo info;
    private final long[][] channels;
    private final short[] samples;

    /** Reads the STREAMINFO block whose header is at the position, without moving. */
    public FlacDecoder(ByteWindow input) throws IOException {
        info = StreamInfo.peek(input);
        channels = new long[info.channels()][info.blockSize()];
        samples = new short[info.channels() * info.blockSize()];
    }

    public int channels() {
        return info.channels();
    }

    public int sampleRate() {
        return info.sampleRate();
    }

    /** Returns the frames in a block, by its header alone. */
    public int framesIn(byte[] block) throws IOException {
        return headerOf(new ByteWindow(block)).blockSize();
    }

    /** Decodes a block into {@link #samples()}, and returns its frames. */
    public int decode(byte[] block) throws IOException {
        ByteWindow input = new ByteWindow(block);
        return decode(input, headerOf(input));
    }

    private FlacHeader headerOf(ByteWindow input) throws IOException {
        FlacHeader header = FlacHeader.peek(input, info);
        if (header == null) {
            throw AudioFaults.damaged("a FLAC frame has a bad header");
        }
        return header;
    }

    /** Decodes the block at the position into {@link #samples()}, moves past it, and returns its frames. */
    int decode(ByteWindow input, FlacHeader header) throws IOException {
        readChannels(input, header);
        undoStereoCoding(header);
        for (int channel = 0; channel < channels.length; channel++) {
            interleave(channel, header.blockSize());
        }
        return header.blockSize();
    }

    public short[] samples() {
        return samples;
    }

    /** Decodes the block at the position into {@link #channels}, and moves past it. */
    private void readChannels(ByteWindow input, FlacHeader header) throws IOException {
        int available = input.peek(info.maxBlockBytes());
        FlacBits bits = new FlacBits(input.array(), input.offset() + header.bytes(), input.offset() + available);
        try {
            for (int channel = 0; channel < channels.length; channel++) {
                int width = info.bits() + (header.isSide(channel) ? 1 : 0);
                Subframes.decode(bits, width, channels[channel], header.blockSize());
            }
            bits.unsigned(16);
        } catch (EOFException e) {
            throw available == input.remaining()
                    ? AudioFaults.truncated("inside a FLAC frame")
                    : AudioFaults.damaged("a FLAC frame is too long", e);
        }
        int length = bits.offset() - input.offset();
        if (CRC.update(0, input.array(), input.offset(), length) != 0) {
            throw AudioFaults.damaged("the FLAC frame at byte " + input.position() + " fails its checksum");
        }
        input.skip(length);
    }

    private void undoStereoCoding(FlacHeader header) {
        for (int i = 0; header.assignment() >= FlacHeader.LEFT_SIDE && i < header.blockSize(); i++) {
            long first = channels[0][i];
            long second = channels[1][i];
            switch (header.assignment()) {
                case FlacHeader.LEFT_SIDE -> channels[1][i] = first - second;
                case FlacHeader.SIDE_RIGHT -> channels[0][i] = first + second;
                default -> {
                    long sum = first << 1 | (second & 1);
                    channels[0][i] = (sum + second) >> 1;
                    channels[1][i] = (sum - second) >> 1;
                }
            }
        }
    }

    private void interleave(int channel, int frames) {
        long[] values = channels[channel];
        int bits = info.bits();
        for (int i = 0; i < frames; i++) {
            samples[i * channels.length + channel] = (short) (values[i] << 16 >> bits);
        }
    }
}
