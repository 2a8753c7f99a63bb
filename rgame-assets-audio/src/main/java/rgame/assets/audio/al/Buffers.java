package rgame.assets.audio.al;

import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_SIZE;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGetBufferi;
import static org.lwjgl.openal.AL10.alIsBuffer;
import static org.lwjgl.openal.AL10.alIsExtensionPresent;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_51CHN16;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_61CHN16;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_71CHN16;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_QUAD16;
import static org.lwjgl.openal.EXTStaticBuffer.alBufferDataStatic;
import static org.lwjgl.system.MemoryUtil.memAllocShort;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.nio.ShortBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.lwjgl.system.MemoryUtil;
import rgame.assets.audio.Track;

/** Makes, counts and deletes a context's OpenAL buffers, while it is current. */
final class Buffers {
    /** OpenAL copies samples under a lock that every play needs, so more than these are lent to it instead. */
    private static final int MAX_COPIED_SAMPLES = 1 << 17;

    private final AtomicInteger count = new AtomicInteger();
    private final Map<Integer, ShortBuffer> lent = new ConcurrentHashMap<>();

    int create(Track track, short[] samples) {
        int channels = track.channels();
        int format = switch (channels) {
            case 1 -> AL_FORMAT_MONO16;
            case 2 -> AL_FORMAT_STEREO16;
            case 4 -> AL_FORMAT_QUAD16;
            case 7 -> AL_FORMAT_61CHN16;
            case 8 -> AL_FORMAT_71CHN16;
            default -> AL_FORMAT_51CHN16;
        };
        short[] laidOut = channels == 3 || channels == 5 ? widenToSix(samples, channels) : samples;
        boolean lend = laidOut.length > MAX_COPIED_SAMPLES && alIsExtensionPresent("AL_EXT_STATIC_BUFFER");
        ShortBuffer memory = lend ? memAllocShort(laidOut.length).put(0, laidOut) : null;
        int buffer = newId();
        if (memory == null) {
            alBufferData(buffer, format, laidOut, track.sampleRate());
        } else {
            alBufferDataStatic(buffer, format, memory, track.sampleRate());
            lent.put(buffer, memory);
        }
        if (samples.length > 0 && alGetBufferi(buffer, AL_SIZE) == 0) {
            delete(buffer);
            throw new IllegalStateException("OpenAL has no room for " + samples.length + " samples");
        }
        return buffer;
    }

    private synchronized int newId() {
        count.incrementAndGet();
        return alGenBuffers();
    }

    /** A buffer is gone only if OpenAL agrees. The lock keeps its id from being given out again meanwhile. */
    synchronized void delete(int buffer) {
        alDeleteBuffers(buffer);
        if (buffer == 0 || !alIsBuffer(buffer)) {
            count.decrementAndGet();
            memFree(lent.remove(buffer));
        }
    }

    int count() {
        return count.get();
    }

    /** Frees what was lent, once the device has closed and taken its buffers with it. */
    void freeLentMemory() {
        lent.values().forEach(MemoryUtil::memFree);
        lent.clear();
    }

    /** OpenAL has no 3.0 or 5.0, so they play as 5.1 with the missing speakers silent. */
    private static short[] widenToSix(short[] samples, int channels) {
        short[] wide = new short[samples.length / channels * 6];
        for (int from = 0, to = 0; from < samples.length; from += channels, to += 6) {
            System.arraycopy(samples, from, wide, to, 3);
            System.arraycopy(samples, from + 3, wide, to + 4, channels - 3);
        }
        return wide;
    }
}
