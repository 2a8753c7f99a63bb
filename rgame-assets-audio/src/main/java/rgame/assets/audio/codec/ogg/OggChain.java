package rgame.assets.audio.codec.ogg;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.BlockStream;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.ByteWindow;

/** Reads the recordings of a chained Ogg file as one, with a decoder for one at a time. The first has the tags. */
final class OggChain implements Blocks {
    private static final int FRAMES_AT_ONCE = 4096;

    private final ByteWindow input;
    private final List<OggLink> links;
    private final VorbisPool pool;
    /** The frame after each recording. */
    private final long[] ends;

    private final Track track;
    private final short[] samples;
    private @Nullable OggBlocks blocks;
    private @Nullable BlockStream stream;
    private int link;
    private long position;

    OggChain(ByteWindow input, List<OggLink> links, VorbisPool pool) throws IOException {
        this.input = input;
        this.links = links;
        this.pool = pool;
        this.ends = new long[links.size()];
        OggBlocks first = readHeaders(0);
        Track shape = first.track();
        ends[0] = shape.frames();
        for (int i = 1; i < ends.length; i++) {
            Track next = readHeaders(i).track();
            if (next.channels() != shape.channels() || next.sampleRate() != shape.sampleRate()) {
                throw AudioFaults.unsupported("a chained Ogg file that changes its channels or sample rate");
            }
            ends[i] = ends[i - 1] + next.frames();
        }
        track = first.tags().applyTo(shape.channels(), shape.sampleRate(), ends[ends.length - 1]);
        samples = new short[FRAMES_AT_ONCE * shape.channels()];
    }

    private OggBlocks readHeaders(int index) throws IOException {
        OggBlocks opened = new OggBlocks(input, links.get(index), pool);
        opened.close();
        return opened;
    }

    @Override
    public Track track() {
        return track;
    }

    @Override
    public long seekBefore(long frame) {
        close();
        link = 0;
        position = frame;
        return frame;
    }

    @Override
    public int next() throws IOException {
        while (link < ends.length && position >= ends[link]) {
            close();
            link++;
        }
        if (link == ends.length) {
            return -1;
        }
        int frames = (stream != null ? stream : openLink()).read(samples, 0, FRAMES_AT_ONCE);
        position += frames;
        return frames;
    }

    private BlockStream openLink() throws IOException {
        long start = link == 0 ? 0 : ends[link - 1];
        blocks = new OggBlocks(input, links.get(link), pool);
        if (blocks.track().frames() != ends[link] - start || blocks.track().channels() != track.channels()) {
            throw AudioFaults.damaged("it changed while it was being read");
        }
        stream = new BlockStream(input, blocks);
        stream.seek(position - start);
        return stream;
    }

    @Override
    public short[] samples() {
        return samples;
    }

    @Override
    public void close() {
        if (blocks != null) {
            blocks.close();
        }
        blocks = null;
        stream = null;
    }
}
