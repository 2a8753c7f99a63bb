package rgame.assets.audio.load;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import rgame.assets.audio.SampleStream;
import rgame.assets.audio.Track;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;
import rgame.core.spi.AssetFile;

/** The baked form of a short recording: five numbers and plain PCM. docs/sound.md gives it byte by byte. */
final class BakedSound {
    private static final int HEADER_BYTES = 5 * Integer.BYTES;
    private static final int MAX_SECONDS = 10;
    private static final int MAX_SAMPLES = 1 << 20;

    private BakedSound() {}

    /** Declines a long recording, which stays compressed, and one with speakers of its own, which the form lacks. */
    static Optional<byte[]> bake(AssetFile file) throws IOException {
        try (SampleStream stream = AudioFormats.open(new ByteWindow(file))) {
            Track track = stream.track();
            if (track.frames() > (long) MAX_SECONDS * track.sampleRate()
                    || track.frames() * track.channels() > MAX_SAMPLES
                    || !track.hasUsualSpeakers()) {
                return Optional.empty();
            }
            short[] samples = AudioFormats.readAll(stream, file.size());
            ByteBuffer baked = ByteBuffer.allocate(HEADER_BYTES + 2 * samples.length)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(track.channels())
                    .putInt(track.sampleRate())
                    .putInt((int) track.frames())
                    .putInt((int) track.loopStart())
                    .putInt(track.loopPoints().isPresent() ? (int) track.loopEnd() : 0);
            baked.asShortBuffer().put(samples);
            return Optional.of(baked.array());
        }
    }

    /** Reads and checks the header, and leaves the buffer at the samples. */
    static Track readHeader(ByteBuffer baked) throws IOException {
        if (baked.remaining() < HEADER_BYTES) {
            throw AudioFaults.truncated("inside the header of a baked sound");
        }
        int channels = baked.getInt();
        int sampleRate = baked.getInt();
        int frames = baked.getInt();
        int loopStart = baked.getInt();
        int loopEnd = baked.getInt();
        if (2L * frames * channels != baked.remaining()) {
            throw AudioFaults.damaged("a baked sound of " + frames + " frames has " + baked.remaining() + " bytes");
        }
        try {
            return loopStart == 0 && loopEnd == 0
                    ? new Track(channels, sampleRate, frames)
                    : new Track(channels, sampleRate, frames, Optional.of(new Track.LoopPoints(loopStart, loopEnd)));
        } catch (IllegalArgumentException e) {
            throw AudioFaults.damaged(String.valueOf(e.getMessage()), e);
        }
    }
}
