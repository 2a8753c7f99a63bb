package rgame.assets.audio.codec.wav;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.Faults;
import rgame.assets.audio.codec.Input;
import rgame.assets.audio.codec.Loop;

/** Reads a RIFF or RF64 WAVE file, whose chunks may come in any order. */
public final class WavBlocks implements Blocks {
    /** A writer that cannot go back to fill in the length puts a number at least this large there, or 0. */
    private static final long PIPED_LENGTH = 0x7FFF_0000L;

    private static final int BYTES_AT_ONCE = 16 << 10;

    private final Input input;
    private final Loop loop = new Loop();
    private final Encoding encoding;
    private final Track track;
    private final int readBytes;
    private final short[] samples;
    private @Nullable WavFormat format;
    private long dataStart = -1;
    private long dataBytes;
    private long longDataBytes = -1;
    private long statedFrames;

    public WavBlocks(Input input) throws IOException {
        this.input = input;
        readChunks();
        if (format == null || dataStart < 0) {
            throw Faults.truncated(format == null ? "before its fmt chunk" : "before its data chunk");
        }
        encoding = format.encoding();
        long frames = encoding.framesIn(dataBytes);
        boolean lastBlockIsPadded =
                statedFrames > 0 && statedFrames < frames && frames - statedFrames < framesPerBlock();
        track = loop.applyTo(format.channels(), format.sampleRate(), lastBlockIsPadded ? statedFrames : frames);
        readBytes = Math.max(BYTES_AT_ONCE / encoding.blockBytes(), 1) * encoding.blockBytes();
        samples = new short[(int) encoding.framesIn(Math.min(readBytes, dataBytes)) * track.channels()];
    }

    private void readChunks() throws IOException {
        long riffEnd = input.position() + 8 + input.little(4, 4);
        input.skip(12);
        while (input.peek(8) == 8) {
            long size = input.little(4, 4);
            long body = input.position() + 8;
            if (input.has(0, "data") && dataStart < 0) {
                dataStart = body;
                dataBytes = dataLength(size, input.size() - body, riffEnd <= body || riffEnd >= PIPED_LENGTH);
                size = dataBytes;
            } else if (body + size <= input.size()) {
                readChunk(size);
            } else if (dataStart < 0 || input.has(0, "smpl")) {
                throw Faults.truncated(input.has(0, "fmt ") ? "inside its fmt chunk" : "inside a chunk");
            }
            input.seek(body + size);
            // A chunk of odd size is followed by a zero, which some writers forget.
            if (size % 2 == 1 && input.peek(1) == 1 && !Character.isLetter(input.u8(0))) {
                input.skip(1);
            }
        }
    }

    private long dataLength(long stated, long available, boolean unfinished) throws IOException {
        long length = longDataBytes > 0 ? longDataBytes : stated;
        if ((length >= PIPED_LENGTH && length > available) || (length == 0 && unfinished)) {
            return available;
        }
        if (length > available) {
            throw Faults.truncated("after " + available + " of its " + length + " bytes of samples");
        }
        return length;
    }

    private void readChunk(long size) throws IOException {
        input.peek(8 + 60);
        if (input.has(0, "fmt ") && format == null) {
            input.skip(8);
            format = WavFormat.read(input, size);
        } else if (input.has(0, "fact") && size >= 4) {
            statedFrames = input.little(8, 4);
        } else if (input.has(0, "ds64") && size >= 16) {
            longDataBytes = input.little(8 + 8, 8);
        } else if (input.has(0, "smpl") && size >= 60 && input.little(8 + 28, 4) > 0) {
            loop.set(input.little(8 + 44, 4), input.little(8 + 48, 4) + 1);
        }
    }

    private long framesPerBlock() {
        return encoding.framesIn(encoding.blockBytes());
    }

    @Override
    public Track track() {
        return track;
    }

    @Override
    public long seekBefore(long frame) {
        long block = frame / framesPerBlock();
        input.seek(dataStart + block * encoding.blockBytes());
        return block * framesPerBlock();
    }

    @Override
    public int next() throws IOException {
        int length = (int) Math.min(readBytes, dataStart + dataBytes - input.position());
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
