package rgame.assets.audio.codec;

import java.io.IOException;
import java.util.Objects;
import rgame.assets.audio.SampleStream;
import rgame.assets.audio.Track;

/**
 * Makes a stream that is exact to the frame out of a format that decodes in blocks. It drops what lies before the
 * frame that is wanted, such as an encoder's delay, and what lies past the length, such as its padding.
 */
public final class BlockStream implements SampleStream {
    private final ByteWindow input;
    private final Blocks blocks;
    private final Track track;
    private long position;
    private long blockStart;
    private int blockFrames;
    private boolean placed;
    private boolean closed;

    public BlockStream(ByteWindow input, Blocks blocks) {
        this.input = input;
        this.blocks = blocks;
        this.track = blocks.track();
    }

    @Override
    public Track track() {
        return track;
    }

    @Override
    public int read(short[] samples, int offset, int frames) throws IOException {
        if (closed) {
            throw new IOException("the stream is closed");
        }
        int channels = track.channels();
        Objects.checkFromIndexSize(offset, (long) frames * channels, samples.length);
        int wanted = (int) Math.min(frames, track.frames() - position);
        for (int done = 0; done < wanted; ) {
            reachPosition();
            int first = (int) (position - blockStart);
            int count = Math.min(wanted - done, blockFrames - first);
            System.arraycopy(blocks.samples(), first * channels, samples, offset + done * channels, count * channels);
            position += count;
            done += count;
        }
        return wanted;
    }

    private void reachPosition() throws IOException {
        boolean inSequence = placed;
        placed = false; // and so it stays after a failure
        if (!inSequence) {
            blockStart = blocks.seekBefore(position);
            blockFrames = 0;
            if (blockStart > position) {
                throw AudioFaults.damaged("its positions are out of order");
            }
        }
        while (position >= blockStart + blockFrames) {
            blockStart += blockFrames;
            blockFrames = blocks.next();
            if (blockFrames < 0) {
                throw AudioFaults.truncated(
                        "after " + Math.max(blockStart, 0) + " of its " + track.frames() + " frames");
            }
        }
        placed = true;
    }

    @Override
    public void seek(long frame) {
        position = Objects.checkIndex(frame, track.frames() + 1);
        placed &= frame >= blockStart && frame <= blockStart + blockFrames;
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            blocks.close();
            input.close();
        }
    }
}
