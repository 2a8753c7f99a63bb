package rgame.assets.audio.codec.ogg;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last few Vorbis decoders that were closed. Files that an encoder wrote with the same settings have the same
 * headers, and for a short sound, checking those and building their tables is a third of the work.
 */
final class IdleDecoders {
    private static final int KEPT = 8;
    private static final List<StbVorbis> OLDEST_FIRST = new ArrayList<>();

    private IdleDecoders() {}

    /** Takes out one that was made for these very headers. */
    static synchronized @Nullable StbVorbis take(byte[] identification, byte[] setupHeader) {
        for (int i = OLDEST_FIRST.size() - 1; i >= 0; i--) {
            if (OLDEST_FIRST.get(i).setup.isOf(identification, setupHeader)) {
                return OLDEST_FIRST.remove(i);
            }
        }
        return null;
    }

    static synchronized void keep(StbVorbis decoder) {
        OLDEST_FIRST.add(decoder);
        if (OLDEST_FIRST.size() > KEPT) {
            OLDEST_FIRST.remove(0).free();
        }
    }
}
