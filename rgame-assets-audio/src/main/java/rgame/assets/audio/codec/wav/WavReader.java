package rgame.assets.audio.codec.wav;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.TrackTags;
import rgame.assets.audio.codec.pcm.Encoding;
import rgame.assets.audio.codec.pcm.PcmBlocks;

/** Reads the chunks of a RIFF or RF64 WAVE file, which may come in any order. */
public final class WavReader {
    /** A writer that cannot go back to fill in the length puts a number at least this large there, or 0. */
    private static final long PIPED_LENGTH = 0x7FFF_0000L;

    /** The length of the plainest header, up to the samples. */
    private static final int USUAL_HEADER_BYTES = 44;

    private static final List<String> CHUNKS_AFTER_SAMPLES = List.of("LIST", "smpl", "cue ", "id3 ", "ID3 ");

    private final ByteWindow input;
    private final long riffStart;
    private final long riffEnd;
    private final TrackTags tags = new TrackTags();
    private @Nullable WavFormat format;
    private long dataStart = -1;
    private long dataBytes;
    private long longDataBytes = -1;
    private long statedFrames;

    private WavReader(ByteWindow input) {
        this.input = input;
        this.riffStart = input.position();
        this.riffEnd = riffStart + 8 + input.little(4, 4);
    }

    /** Opens the file whose RIFF header is in view. */
    public static Blocks open(ByteWindow input) throws IOException {
        WavReader reader = new WavReader(input);
        reader.readChunks();
        return reader.blocks();
    }

    private Blocks blocks() throws IOException {
        if (format == null || dataStart < 0) {
            throw AudioFaults.truncated(format == null ? "before its fmt chunk" : "before its data chunk");
        }
        Encoding encoding = format.encoding();
        long frames = encoding.framesIn(dataBytes);
        boolean lastBlockIsPadded =
                statedFrames > 0 && statedFrames < frames && frames - statedFrames < encoding.framesPerBlock();
        tags.setSpeakerMask(format.speakerMask());
        Track track = tags.applyTo(format.channels(), format.sampleRate(), lastBlockIsPadded ? statedFrames : frames);
        return new PcmBlocks(input, track, encoding, dataStart, dataBytes);
    }

    private void readChunks() throws IOException {
        input.skip(12);
        while (input.peek(8) == 8) {
            long size = input.little(4, 4);
            long body = input.position() + 8;
            if (input.has(0, "data") && dataStart < 0) {
                dataStart = body;
                dataBytes = dataLength(longDataBytes > 0 ? longDataBytes : size);
                size = dataBytes;
            } else if (body + size <= input.size()) {
                readChunk(size);
            } else if (dataStart < 0 || input.has(0, "smpl")) {
                throw AudioFaults.truncated(input.has(0, "fmt ") ? "inside its fmt chunk" : "inside a chunk");
            }
            input.seek(body + size);
            // A chunk of odd size is followed by a zero, which some writers forget.
            if (size % 2 == 1 && input.peek(1) == 1 && !Character.isLetter(input.u8(0))) {
                input.skip(1);
            }
        }
    }

    private long dataLength(long stated) throws IOException {
        long available = input.size() - dataStart;
        boolean unfinished = riffEnd <= dataStart || riffEnd >= PIPED_LENGTH;
        if ((stated >= PIPED_LENGTH && stated > available) || (stated == 0 && unfinished)) {
            return available;
        }
        // Writers count in the whole header, the header as the RIFF size does, or that of the chunk.
        long header = dataStart - riffStart;
        for (long excess : new long[] {header, header - 8, USUAL_HEADER_BYTES, USUAL_HEADER_BYTES - 8, 8}) {
            long length = stated - excess;
            long padded = length + (length & 1);
            if (length == available || padded == available || (length > 0 && startsChunk(dataStart + padded))) {
                return length;
            }
        }
        boolean riffIsWhole = riffEnd == input.size() || riffEnd - 8 == input.size();
        if (stated > available + (riffIsWhole ? header : 0)) {
            throw AudioFaults.truncated("after " + available + " of its " + stated + " bytes of samples");
        }
        return Math.min(stated, available);
    }

    private boolean startsChunk(long offset) throws IOException {
        input.seek(offset);
        if (input.peek(8) < 8 || 8 + input.little(4, 4) > input.remaining()) {
            return false;
        }
        return CHUNKS_AFTER_SAMPLES.contains(new String(input.copy(0, 4), StandardCharsets.ISO_8859_1));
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
            tags.setLoop(input.little(8 + 44, 4), input.little(8 + 48, 4) + 1);
        }
    }
}
