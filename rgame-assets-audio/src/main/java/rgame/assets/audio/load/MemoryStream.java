package rgame.assets.audio.load;

import java.nio.ShortBuffer;
import java.util.Objects;
import rgame.assets.audio.SampleStream;
import rgame.assets.audio.Track;

/** Streams samples that are already decoded. */
final class MemoryStream implements SampleStream {
    private final Track track;
    private final ShortBuffer source;

    MemoryStream(Track track, ShortBuffer samples) {
        this.track = track;
        this.source = samples.slice();
    }

    @Override
    public Track track() {
        return track;
    }

    @Override
    public int read(short[] samples, int offset, int frames) {
        int count = Math.min(frames, source.remaining() / track.channels());
        source.get(samples, offset, count * track.channels());
        return count;
    }

    @Override
    public void seek(long frame) {
        source.position((int) Objects.checkIndex(frame, track.frames() + 1) * track.channels());
    }

    @Override
    public void close() {}
}
