package rgame.assets.audio.codec.mp3;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.TrackTags;

/** Finds the blocks of an MP3 file among its tags, and trims the gaps that a LAME header names. */
public final class Mp3Blocks implements Blocks {
    /** The frames by which every MP3 decoder lags. */
    private static final int DECODER_DELAY = 529;

    private static final int MAX_LEADING_JUNK = 64 << 10;
    private static final int ID3V1_BYTES = 128;
    private static final int SMALLEST_BLOCK = 24;

    /** Writers and taggers cut up to so many bytes off the last block, where encoders leave padding. */
    private static final int MAX_MISSING_BYTES = 32;

    /** Up to this size the blocks are counted, whatever the tag says. */
    private static final int ALWAYS_COUNTED_BYTES = 256 << 10;

    private final ByteWindow input;
    private final Mp3Header format;
    private final long firstBlockAt;
    private final int delay;
    private final Track track;
    private final short[] samples;
    private JLayerDecoder decoder;
    private boolean pastEnd;

    /** Returns null if the file is not MPEG audio, which has no signature but its run of blocks. */
    public static @Nullable Blocks open(ByteWindow input) throws IOException {
        Mp3Header first = findRun(input, input.position() + MAX_LEADING_JUNK);
        if (first != null && first.layer() != 3) {
            throw AudioFaults.unsupported("MPEG audio of layer II (MP2)");
        }
        return first == null ? null : new Mp3Blocks(input, first);
    }

    private Mp3Blocks(ByteWindow input, Mp3Header format) throws IOException {
        this.input = input;
        this.format = format;
        long available = input.remaining();
        InfoTag tag = InfoTag.peek(input, format);
        firstBlockAt = input.position() + (tag == null ? 0 : format.bytes());
        long blocks = tag == null ? skipFromStart(Long.MAX_VALUE) : countBlocks(tag, available);
        boolean gapless = tag != null && tag.gapless();
        delay = gapless && tag != null ? tag.delay() + DECODER_DELAY : 0;
        int padding = gapless && tag != null ? Math.max(tag.padding() - DECODER_DELAY, 0) : 0;
        track = new TrackTags()
                .applyTo(
                        format.channels(),
                        format.sampleRate(),
                        Math.max(blocks * format.frames() - delay - padding, 0));
        samples = new short[format.frames() * format.channels()];
        decoder = newDecoder();
    }

    /** Some encoders count the tag's own block. Only those that write a gapless tag are believed, to spare a long read. */
    private long countBlocks(InfoTag tag, long available) throws IOException {
        long stated = tag.blocks();
        boolean sizeAgrees = available == tag.bytes() || available == tag.bytes() + ID3V1_BYTES;
        boolean credible = tag.gapless() && sizeAgrees && stated > 0 && stated <= available / SMALLEST_BLOCK;
        if (credible && !input.isInMemory() && available > ALWAYS_COUNTED_BYTES) {
            return stated;
        }
        long blocks = skipFromStart(Long.MAX_VALUE);
        if (blocks < stated - 1 || (blocks < stated && input.size() + MAX_MISSING_BYTES < tag.bytes())) {
            throw AudioFaults.truncated("after " + blocks + " of its " + stated + " MP3 frames");
        }
        return blocks;
    }

    private JLayerDecoder newDecoder() throws IOException {
        try {
            return new JLayerDecoder(samples, format.channels());
        } catch (LinkageError e) {
            throw AudioFaults.needsLibrary(
                    "MP3", "com.badlogicgames.jlayer:jlayer:1.0.1-gdx (or javazoom:jlayer:1.0.1)", "jlayer", e);
        }
    }

    private static @Nullable Mp3Header headerAt(ByteWindow input, int at) throws IOException {
        int end = at + Mp3Header.BYTES;
        return input.peek(end) < end ? null : Mp3Header.parse((int) input.big(at, Mp3Header.BYTES));
    }

    /** Moves to the next place before a limit where headers follow each other as chance would not have them. */
    private static @Nullable Mp3Header findRun(ByteWindow input, long limit) throws IOException {
        for (long start = input.position(); input.position() < limit && input.remaining() > 0; input.skip(1)) {
            Mp3Header first = headerAt(input, 0);
            int at = 0;
            int count = 0;
            for (Mp3Header next = first; first != null && next != null && next.matches(first) && count < 4; count++) {
                at += next.bytes();
                next = headerAt(input, at);
            }
            boolean isWholeFile =
                    count > 0 && input.position() == start && (at >= input.remaining() || input.has(at, "TAG"));
            if (count == 4 || isWholeFile) {
                return first;
            }
        }
        return null;
    }

    /** Moves to the next block, past any tags. Null at the end. */
    private @Nullable Mp3Header nextBlock() throws IOException {
        if (input.has(0, "\377")) {
            input.need(Mp3Header.BYTES, "an MP3 frame");
        }
        Mp3Header header = headerAt(input, 0);
        if (header == null || !header.matches(format)) {
            header = findRun(input, input.size());
        }
        if (header != null) {
            if (!header.matches(format)) {
                throw AudioFaults.unsupported("an MP3 file that changes its channels or sample rate");
            }
            input.need(header.bytes() - Math.min(header.bytes() / 4, MAX_MISSING_BYTES), "an MP3 frame");
        }
        return header;
    }

    /** Moves past up to so many blocks from the first, and returns how many there were. */
    private long skipFromStart(long blocks) throws IOException {
        input.seek(firstBlockAt);
        for (long count = 0; count < blocks; count++) {
            Mp3Header header = nextBlock();
            if (header == null) {
                return count;
            }
            input.skip(header.bytes());
        }
        return blocks;
    }

    @Override
    public Track track() {
        return track;
    }

    @Override
    public long seekBefore(long frame) throws IOException {
        decoder = newDecoder();
        pastEnd = false;
        long skipped = skipFromStart(Math.max((frame + delay) / format.frames() - format.preRollBlocks(), 0));
        return skipped * format.frames() - delay;
    }

    @Override
    public int next() throws IOException {
        Mp3Header header = nextBlock();
        if (header == null) {
            // A count that was believed may still be one too high.
            Arrays.fill(samples, (short) 0);
            int silence = pastEnd ? -1 : format.frames();
            pastEnd = true;
            return silence;
        }
        int present = input.peek(header.bytes());
        decoder.decode(Arrays.copyOf(input.copy(0, present), header.bytes()));
        input.skip(header.bytes());
        return format.frames();
    }

    @Override
    public short[] samples() {
        return samples;
    }
}
