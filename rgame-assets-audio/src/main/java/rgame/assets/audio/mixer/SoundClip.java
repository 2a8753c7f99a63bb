package rgame.assets.audio.mixer;

import java.nio.ShortBuffer;
import org.lwjgl.system.MemoryUtil;
import rgame.assets.audio.Track;

/** A sound's samples in native memory. An output plays them in place, so they outlast it at no cost. */
public final class SoundClip {
    private final Track track;
    private final long address;
    private final int length;

    SoundClip(Track track, short[] samples) {
        this.track = track;
        this.length = samples.length;
        this.address = MemoryUtil.nmemAllocChecked((long) Short.BYTES * Math.max(length, 1));
        samples().put(samples);
    }

    public Track track() {
        return track;
    }

    /** Returns a view that is valid until the output is told to forget the clip, or is closed. */
    public ShortBuffer samples() {
        return MemoryUtil.memShortBuffer(address, length);
    }

    void free() {
        MemoryUtil.nmemFree(address);
    }
}
