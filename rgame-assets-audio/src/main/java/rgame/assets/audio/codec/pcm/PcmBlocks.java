package rgame.assets.audio.codec.pcm;

import java.io.IOException;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.ByteWindow;

/** Reads a stretch of a file that holds samples in one encoding. */
public final class PcmBlocks implements Blocks {
    private static final int BYTES_AT_ONCE = 16 << 10;

    private final ByteWindow input;
    private final Track track;
    private final Encoding encoding;
    private final long start;
    private final long end;
    private final int readBytes;
    private final short[] samples;

    public PcmBlocks(ByteWindow input, Track track, Encoding encoding, long start, long length) {
        this.input = input;
        this.track = track;
        this.encoding = encoding;
        this.start = start;
        this.end = start + length;
        readBytes = Math.max(BYTES_AT_ONCE / encoding.blockBytes(), 1) * encoding.blockBytes();
        samples = new short[(int) encoding.framesIn(Math.min(readBytes, length)) * track.channels()];
    }

    @Override
    public Track track() {
        return track;
    }

    @Override
    public long seekBefore(long frame) {
        long block = frame / encoding.framesPerBlock();
        input.seek(start + block * encoding.blockBytes());
        return block * encoding.framesPerBlock();
    }

    @Override
    public int next() throws IOException {
        int length = (int) Math.min(readBytes, end - input.position());
        if (length <= 0) {
            return -1;
        }
        input.need(length, "its samples");
        encoding.decode(input.array(), input.offset(), length, samples);
        input.skip(length);
        return (int) encoding.framesIn(length);
    }

    @Override
    public short[] samples() {
        return samples;
    }
}
