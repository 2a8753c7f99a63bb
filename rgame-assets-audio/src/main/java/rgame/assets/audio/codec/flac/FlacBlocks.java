package rgame.assets.audio.codec.flac;

import java.io.EOFException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.Crc;
import rgame.assets.audio.codec.Faults;
import rgame.assets.audio.codec.Input;
import rgame.assets.audio.codec.Loop;
import rgame.core.BadFileException;

/** Reads a FLAC file. Opening decodes its last block, which gives the length and shows that the file is whole. */
public final class FlacBlocks implements Blocks {
    private static final int COMMENTS = 4;
    private static final Crc CRC = new Crc(0x8005, 16);

    /** Sound looks like a header about once in 100 MB. Each costs a block's work, so many more are refused. */
    private static final int MAX_FALSE_HEADERS = 32;

    private final Input input;
    private final StreamInfo info;
    private final long firstBlockAt;
    private final long[][] channels;
    private final short[] samples;
    private final Track track;
    /** The position that the first block has, which is not 0 in a file cut out of a longer one. */
    private final long origin;

    private long expected;

    public FlacBlocks(Input input) throws IOException {
        this.input = input;
        input.skip(4);
        info = StreamInfo.peek(input);
        Loop loop = readMetadata(input, info.sampleRate());
        firstBlockAt = input.position();
        channels = new long[info.channels()][info.blockSize()];
        samples = new short[info.channels() * info.blockSize()];
        FrameHeader first = FrameHeader.peek(input, info);
        origin = first == null ? 0 : first.first();
        long frames = Math.max(findEnd() - origin, 0);
        if (frames < info.frames()) {
            throw Faults.truncated("after " + frames + " of its " + info.frames() + " frames");
        }
        track = loop.applyTo(info.channels(), info.sampleRate(), info.frames() > 0 ? info.frames() : frames);
    }

    private static Loop readMetadata(Input input, int sampleRate) throws IOException {
        Loop loop = new Loop();
        for (boolean last = false; !last; ) {
            input.need(4, "its metadata");
            int type = input.u8(0) & 0x7F;
            last = input.u8(0) >= 0x80;
            long size = input.big(1, 3);
            input.skip(4);
            long end = input.position() + size;
            if (end > input.size()) {
                throw Faults.truncated("inside its metadata");
            }
            if (type == COMMENTS) {
                loop.readComments(input, size, sampleRate);
            }
            input.seek(end);
        }
        return loop;
    }

    /** Returns the position after the last whole block, looking further back only if tags follow the sound. */
    private long findEnd() throws IOException {
        for (long span = info.maxBlockBytes(); firstBlockAt < input.size(); span *= 4) {
            long from = Math.max(firstBlockAt, input.size() - span);
            FrameHeader last = findBlock(from);
            if (last != null) {
                for (FrameHeader next = last; next != null; next = FrameHeader.peek(input, info)) {
                    last = next;
                    decode(last);
                }
                if (info.frames() == 0 && input.has(0, "\377")) {
                    throw Faults.truncated("inside a FLAC frame");
                }
                return last.end();
            }
            if (from == firstBlockAt) {
                throw Faults.truncated("before its first whole FLAC frame");
            }
        }
        return 0;
    }

    /** Moves to the first intact block at or after an offset. Null if there is none. */
    private @Nullable FrameHeader findBlock(long from) throws IOException {
        int falseHeaders = 0;
        for (long at = from; at < input.size(); at++) {
            input.seek(at);
            FrameHeader header = FrameHeader.peek(input, info);
            try {
                if (header != null) {
                    decode(header);
                    input.seek(at);
                    return header;
                }
            } catch (BadFileException e) {
                if (++falseHeaders > MAX_FALSE_HEADERS) {
                    throw e;
                }
            }
        }
        return null;
    }

    @Override
    public Track track() {
        return track;
    }

    @Override
    public long seekBefore(long frame) throws IOException {
        long low = firstBlockAt;
        expected = origin;
        for (long high = frame == 0 ? low : input.size(); high - low > info.maxBlockBytes(); ) {
            long middle = (low + high) / 2;
            FrameHeader header = findBlock(middle);
            if (header != null && header.first() - origin <= frame) {
                low = input.position();
                expected = header.first();
            } else {
                high = middle;
            }
        }
        input.seek(low);
        return expected - origin;
    }

    @Override
    public int next() throws IOException {
        if (input.remaining() == 0) {
            return -1;
        }
        FrameHeader header = FrameHeader.peek(input, info);
        if (header == null || header.first() != expected) {
            throw Faults.damaged("a FLAC frame is missing at byte " + input.position());
        }
        decode(header);
        expected = header.end();
        undoStereoCoding(header);
        for (int channel = 0; channel < channels.length; channel++) {
            interleave(channel, header.blockSize());
        }
        return header.blockSize();
    }

    /** Decodes the block at the position into {@link #channels}, and moves past it. */
    private void decode(FrameHeader header) throws IOException {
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
                    ? Faults.truncated("inside a FLAC frame")
                    : Faults.damaged("a FLAC frame is too long", e);
        }
        int length = bits.offset() - input.offset();
        if (CRC.update(0, input.array(), input.offset(), length) != 0) {
            throw Faults.damaged("the FLAC frame at byte " + input.position() + " fails its checksum");
        }
        input.skip(length);
    }

    private void undoStereoCoding(FrameHeader header) {
        for (int i = 0; header.assignment() >= FrameHeader.LEFT_SIDE && i < header.blockSize(); i++) {
            long first = channels[0][i];
            long second = channels[1][i];
            switch (header.assignment()) {
                case FrameHeader.LEFT_SIDE -> channels[1][i] = first - second;
                case FrameHeader.SIDE_RIGHT -> channels[0][i] = first + second;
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

    @Override
    public short[] samples() {
        return samples;
    }
}
