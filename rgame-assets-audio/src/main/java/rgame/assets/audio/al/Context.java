package rgame.assets.audio.al;

import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.EXTThreadLocalContext.alcGetThreadContext;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;

import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.lwjgl.openal.SOFTLoopback;

/**
 * An OpenAL device and its context. All calls to OpenAL go through it: the context is current on the calling thread for
 * just that long, and cannot be closed meanwhile.
 */
final class Context {
    enum Output {
        SOUND_CARD,
        /** A loopback device that is rendered, into nothing, as time passes. */
        SILENT,
        LOOPBACK
    }

    private final long device;
    private final long handle;
    private final Output output;
    private final String name;
    private final ReadWriteLock closing = new ReentrantReadWriteLock();
    private final Object voices = new Object();
    private final Buffers buffers = new Buffers();
    private boolean closed;

    Context(long device, long handle, Output output, String name) {
        this.device = device;
        this.handle = handle;
        this.output = output;
        this.name = name;
    }

    static IllegalStateException closedError() {
        return new IllegalStateException("the audio device is closed");
    }

    Output output() {
        return output;
    }

    String name() {
        return name;
    }

    /** Runs brief calls, one thread at a time, which guards all state of voices and streams. False once closed. */
    boolean run(Runnable calls) {
        return runBesideOthers(() -> {
            synchronized (voices) {
                calls.run();
            }
        });
    }

    /** Runs calls that may take long and share no state. False once closed. */
    boolean runBesideOthers(Runnable calls) {
        closing.readLock().lock();
        try {
            if (closed) {
                return false;
            }
            long previous = alcGetThreadContext();
            alcSetThreadContext(handle);
            try {
                calls.run();
            } finally {
                alcSetThreadContext(previous);
            }
            return true;
        } finally {
            closing.readLock().unlock();
        }
    }

    /** Fills an array with the next stereo frames of a loopback device. */
    void render(float[] samples) {
        runBesideOthers(() -> SOFTLoopback.alcRenderSamplesSOFT(device, samples, samples.length / 2));
    }

    Buffers buffers() {
        return buffers;
    }

    /** Sources and buffers go with their context and device. */
    void close() {
        closing.writeLock().lock();
        try {
            if (!closed) {
                closed = true;
                alcDestroyContext(handle);
                alcCloseDevice(device);
                buffers.freeLentMemory();
            }
        } finally {
            closing.writeLock().unlock();
        }
    }
}
