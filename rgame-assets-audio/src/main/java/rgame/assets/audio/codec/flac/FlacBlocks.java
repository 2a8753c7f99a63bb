package rgame.assets.audio.codec.flac;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.TrackTags;
import rgame.core.BadFileException;

/** Reads a FLAC file. Opening decodes its last block, which gives the length and shows that the file is whole. */
public final class FlacBlocks implements Blocks {
    /** Sound looks like a header about once in 100 MB. Each costs a block's work, so many more are refused. */
    private static final int MAX_FALSE_HEADERS = 32;

    private final ByteWindow input;
    private final StreamInfo info;
    private final long firstBlockAt;
    private final FlacDecoder decoder;
    private final Track track;
    /** The position that the first block has, which is not 0 in a file cut out of a longer one. */
    private final long origin;

    private long expected;

    public FlacBlocks(ByteWindow input) throws IOException {
        this.input = input;
        input.skip(4);
        decoder = new FlacDecoder(input);
        info = decoder.info;
        TrackTags tags = readMetadata(input, info.sampleRate());
        firstBlockAt = input.position();
        FlacHeader first = FlacHeader.peek(input, info);
        origin = first == null ? 0 : first.first();
        FlacHeader last = findLast();
        long frames = last == null ? 0 : Math.max(last.end() - origin, 0);
        // Of blocks of one size only the last is short, so a count that ends within its room is merely a slip.
        long room = last == null || !info.hasOneBlockSize() ? 0 : info.blockSize() - last.blockSize();
        if (frames + room < info.frames()) {
            throw AudioFaults.truncated("after " + frames + " of its " + info.frames() + " frames");
        }
        track = tags.applyTo(
                info.channels(), info.sampleRate(), info.frames() > 0 ? Math.min(info.frames(), frames) : frames);
    }

    private static TrackTags readMetadata(ByteWindow input, int sampleRate) throws IOException {
        TrackTags tags = new TrackTags();
        for (boolean last = false; !last; ) {
            input.need(4, "its metadata");
            int type = input.u8(0) & 0x7F;
            last = input.u8(0) >= 0x80;
            long size = input.big(1, 3);
            input.skip(4);
            long end = input.position() + size;
            if (end > input.size()) {
                throw AudioFaults.truncated("inside its metadata");
            }
            if (type == FlacDecoder.COMMENTS) {
                tags.readComments(input, size, sampleRate);
            }
            input.seek(end);
        }
        return tags;
    }

    /** Returns the last whole block, looking further back only if tags follow the sound. */
    private @Nullable FlacHeader findLast() throws IOException {
        for (long span = info.maxBlockBytes(); firstBlockAt < input.size(); span *= 4) {
            long from = Math.max(firstBlockAt, input.size() - span);
            FlacHeader last = findBlock(from);
            if (last != null) {
                for (FlacHeader next = last; next != null; next = FlacHeader.peek(input, info)) {
                    last = next;
                    decoder.decode(input, last);
                }
                if (info.frames() == 0 && input.has(0, "\377")) {
                    throw AudioFaults.truncated("inside a FLAC frame");
                }
                return last;
            }
            if (from == firstBlockAt) {
                throw AudioFaults.truncated("before its first whole FLAC frame");
            }
        }
        return null;
    }

    /** Moves to the first intact block at or after an offset. Null if there is none. */
    private @Nullable FlacHeader findBlock(long from) throws IOException {
        int falseHeaders = 0;
        for (long at = from; at < input.size(); at++) {
            input.seek(at);
            FlacHeader header = FlacHeader.peek(input, info);
            try {
                if (header != null) {
                    decoder.decode(input, header);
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
            FlacHeader header = findBlock(middle);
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
        FlacHeader header = FlacHeader.peek(input, info);
        if (header == null || header.first() != expected) {
            throw AudioFaults.damaged("a FLAC frame is missing at byte " + input.position());
        }
        expected = header.end();
        return decoder.decode(input, header);
    }

    @Override
    public short[] samples() {
        return decoder.samples();
    }
}
