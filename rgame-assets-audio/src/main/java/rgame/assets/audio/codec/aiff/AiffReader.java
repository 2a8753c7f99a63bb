package rgame.assets.audio.codec.aiff;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.Blocks;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.TrackTags;
import rgame.assets.audio.codec.pcm.PcmBlocks;

/** Reads the chunks of an AIFF or AIFF-C file, which may come in any order. */
public final class AiffReader {
    /** The samples follow the chunk's header, an offset and a block size. */
    private static final int SOUND_HEADER_BYTES = 16;

    private static final int INSTRUMENT_BYTES = 20;

    /** Enough for a writer that counts the file's header as samples. */
    private static final int MAX_MISCOUNTED_BYTES = 128;

    private final ByteWindow input;
    private final Map<Integer, Long> markers = new HashMap<>();
    private @Nullable AiffFormat format;
    private long soundStart = -1;
    private long soundEnd;
    private boolean soundIsCut;
    private int loopStartMarker = -1;
    private int loopEndMarker = -1;

    private AiffReader(ByteWindow input) {
        this.input = input;
    }

    /** Opens the file whose FORM header is in view. */
    public static Blocks open(ByteWindow input) throws IOException {
        AiffReader reader = new AiffReader(input);
        reader.readChunks();
        return reader.blocks();
    }

    private void readChunks() throws IOException {
        boolean aiffC = input.has(8, "AIFC");
        input.skip(12);
        while (input.peek(8) == 8) {
            long body = input.position() + 8;
            long end = body + input.big(4, 4);
            if (input.has(0, "SSND") && soundStart < 0) {
                end = findSound(end);
            } else if (input.has(0, "COMM") && format == null) {
                input.skip(8);
                format = AiffFormat.read(input, end - body, aiffC);
            } else if (input.has(0, "MARK")) {
                input.skip(8);
                readMarkers(end);
            } else if (input.has(0, "INST") && end - body >= INSTRUMENT_BYTES) {
                input.need(8 + INSTRUMENT_BYTES, "its INST chunk");
                readSustainLoop();
            }
            input.seek(end);
            // A chunk of odd size is followed by a zero, which some writers forget.
            if ((end - body) % 2 == 1 && input.peek(1) == 1 && !Character.isLetter(input.u8(0))) {
                input.skip(1);
            }
        }
    }

    /** Returns where the chunk ends. A writer that cannot go back leaves its size at 0. */
    private long findSound(long statedEnd) throws IOException {
        input.need(SOUND_HEADER_BYTES, "its SSND chunk");
        boolean unfinished = statedEnd < input.position() + SOUND_HEADER_BYTES;
        soundIsCut = unfinished || statedEnd > input.size();
        soundEnd = soundIsCut ? input.size() : statedEnd;
        soundStart = Math.min(input.position() + SOUND_HEADER_BYTES + input.big(8, 4), soundEnd);
        return soundEnd;
    }

    private void readMarkers(long end) throws IOException {
        input.need(2, "its MARK chunk");
        long count = input.big(0, 2);
        input.skip(2);
        for (; count > 0 && input.position() + 7 <= end; count--) {
            input.need(7, "its MARK chunk");
            markers.put((int) input.big(0, 2), input.big(2, 4));
            // The marker's name, with its length, is padded to an even size.
            input.skip(6 + (input.u8(6) / 2 + 1) * 2L);
        }
    }

    private void readSustainLoop() {
        if (input.big(8 + 8, 2) != 0) {
            loopStartMarker = (int) input.big(8 + 10, 2);
            loopEndMarker = (int) input.big(8 + 12, 2);
        }
    }

    private Blocks blocks() throws IOException {
        if (format == null || (soundStart < 0 && format.frames() > 0)) {
            throw AudioFaults.truncated(format == null ? "before its COMM chunk" : "before its SSND chunk");
        }
        long bytes = soundStart < 0 ? 0 : soundEnd - soundStart;
        TrackTags tags = new TrackTags();
        Long loopStart = markers.get(loopStartMarker);
        Long loopEnd = markers.get(loopEndMarker);
        if (loopStart != null && loopEnd != null && loopStart < loopEnd) {
            tags.setLoop(loopStart, loopEnd);
        }
        Track track = tags.applyTo(format.channels(), format.sampleRate(), frames(format, bytes));
        return new PcmBlocks(input, track, format.encoding(), soundStart, bytes);
    }

    /** The count of frames and the chunk's size say the same twice, so one of them may be a little off. */
    private long frames(AiffFormat stated, long bytes) throws IOException {
        long present = stated.encoding().framesIn(bytes);
        long missingBytes = (stated.frames() - present) * stated.encoding().blockBytes();
        if (missingBytes > (soundIsCut ? 0 : MAX_MISCOUNTED_BYTES)) {
            throw AudioFaults.truncated("after " + present + " of its " + stated.frames() + " frames");
        }
        return stated.frames() == 0 ? present : Math.min(stated.frames(), present);
    }
}
