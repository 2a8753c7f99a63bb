package rgame.assets.audio.codec.ogg;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last few Vorbis decoders that a manager's sounds have used. Files that an encoder wrote with the same settings
 * have the same headers, and for a short sound, checking those and building their tables is a third of the work.
 */
public final class VorbisPool implements AutoCloseable {
    private final List<StbVorbis> oldestFirst = new ArrayList<>();
    private int capacity;

    public VorbisPool() {
        this(8);
    }

    private VorbisPool(int capacity) {
        this.capacity = capacity;
    }

    /** Returns one that keeps nothing, and so need not be closed. */
    public static VorbisPool none() {
        return new VorbisPool(0);
    }

    /** Takes out a decoder that was made for these very headers. */
    synchronized @Nullable StbVorbis take(byte[] identification, byte[] setupHeader) {
        for (int i = oldestFirst.size() - 1; i >= 0; i--) {
            if (oldestFirst.get(i).setup.isOf(identification, setupHeader)) {
                return oldestFirst.remove(i);
            }
        }
        return null;
    }

    synchronized void keep(StbVorbis decoder) {
        oldestFirst.add(decoder);
        trim();
    }

    synchronized int size() {
        return oldestFirst.size();
    }

    /** Frees its decoders, and from now on each that comes back. */
    @Override
    public synchronized void close() {
        capacity = 0;
        trim();
    }

    private void trim() {
        while (oldestFirst.size() > capacity) {
            oldestFirst.remove(0).free();
        }
    }
}
