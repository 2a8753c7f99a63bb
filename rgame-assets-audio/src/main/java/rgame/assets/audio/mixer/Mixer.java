package rgame.assets.audio.mixer;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.Mix;
import rgame.assets.audio.Track;
import rgame.assets.audio.Voice;

/**
 * An open device: its sounds' samples, their plays, its songs' streams, and the upkeep that they need as time passes.
 * All of that is kept here and only mirrored on an {@link Output}, so it moves to another output without a loss.
 */
public final class Mixer {
    public static final int VOICES = 64;

    static final System.Logger LOG = System.getLogger("rgame.assets.audio.al.OpenAlDevice");

    /** Frames that are rendered between two rounds of upkeep. */
    private static final int SLICE = 64;

    private final OutputLock lock;
    private final VoicePool voices;
    private final @Nullable CardWatcher watcher;
    private final @Nullable Pump pump;
    private final Set<QueuedStream> streams = ConcurrentHashMap.newKeySet();
    private final Set<SoundClip> clips = new HashSet<>();
    private final List<SoundClip> draining = new ArrayList<>();
    private volatile boolean voicesNeedUpkeep;
    private float volume = 1;

    Mixer(Output output, @Nullable CardWatcher watcher, boolean hasThread) {
        this.lock = new OutputLock(output);
        this.voices = new VoicePool(lock);
        this.watcher = watcher;
        this.pump = hasThread ? new Pump(this::upkeep) : null;
    }

    /** Opens one that plays on whichever card is the default. */
    public static Mixer following(SoundCards cards) {
        CardWatcher watcher = new CardWatcher(cards, System::nanoTime, SoundCards.OPENING_THREADS);
        return new Mixer(watcher.openFirst(), watcher, true);
    }

    /** Opens one whose time passes only in {@link #render}. */
    public static Mixer rendering(Output loopback) {
        return new Mixer(loopback, null, false);
    }

    public static IllegalStateException closedError() {
        return new IllegalStateException("the audio device is closed");
    }

    public String name() {
        return lock.output().name();
    }

    public int bufferCount() {
        AtomicInteger count = new AtomicInteger();
        lock.run(() -> count.set(clips.size()
                + streams.stream().mapToInt(QueuedStream::chunkCount).sum()));
        return count.get();
    }

    public void setVolume(float next) {
        require(lock.run(output -> {
            volume = next;
            output.setVolume(next);
        }));
    }

    public AudioDevice.Buffer upload(Track track, short[] samples) {
        SpeakerLayout layout = new SpeakerLayout(track);
        SoundClip clip = new SoundClip(layout.track(), layout.arrange(samples));
        if (!lock.run(() -> clips.add(clip))) {
            clip.free();
            throw closedError();
        }
        return new ClipBuffer(clip);
    }

    public AudioDevice.Stream stream(Track track, AudioDevice.Feed feed) {
        QueuedStream stream = new QueuedStream(lock, track, feed);
        require(lock.run(output -> {
            stream.start(output);
            streams.add(stream);
        }));
        if (pump != null) {
            pump.hurry();
        }
        return stream;
    }

    /** Returns the next stereo frames of a loopback output, which {@code renderer} writes slice by slice. */
    public synchronized float[] render(int frames, Consumer<float[]> renderer) {
        float[] rendered = new float[2 * frames];
        for (int done = 0; done < frames; done += SLICE) {
            float[] slice = new float[2 * Math.min(SLICE, frames - done)];
            upkeep();
            lock.run(() -> renderer.accept(slice));
            System.arraycopy(slice, 0, rendered, 2 * done, slice.length);
        }
        upkeep();
        return rendered;
    }

    /** Follows the sound card, feeds songs and frees clips whose last play has ended. Returns whether more is to do. */
    boolean upkeep() {
        boolean opening = watcher != null && watcher.check(lock.output(), this::moveTo);
        streams.removeIf(stream -> !pumpOrStop(stream));
        boolean open = lock.run(output -> {
            voices.reclaim();
            draining.removeIf(clip -> freeIfUnused(clip, output));
            voicesNeedUpkeep = !voices.isIdle();
        });
        return open && (opening || voicesNeedUpkeep || !streams.isEmpty());
    }

    private void moveTo(Output next) {
        lock.replace(next, this::leave, this::enter).close();
    }

    private void leave() {
        voices.leave();
        streams.forEach(QueuedStream::leave);
    }

    private void enter(Output output) {
        output.setVolume(volume);
        voices.enter(output);
        streams.forEach(stream -> stream.enter(output));
    }

    private static boolean pumpOrStop(QueuedStream stream) {
        try {
            return stream.pump();
        } catch (RuntimeException | Error e) {
            LOG.log(Level.WARNING, "a song stops playing", e);
            stream.stop();
            stream.closeFeed();
            return false;
        }
    }

    private boolean freeIfUnused(SoundClip clip, Output output) {
        if (voices.drain(clip)) {
            return false;
        }
        output.forget(clip);
        clips.remove(clip);
        clip.free();
        return true;
    }

    public void close() {
        lock.shut().ifPresent(output -> {
            if (pump != null) {
                pump.close();
            }
            if (watcher != null) {
                watcher.close();
            }
            output.close();
            clips.forEach(SoundClip::free);
            streams.forEach(QueuedStream::closeFeed);
        });
    }

    private static void require(boolean open) {
        if (!open) {
            throw closedError();
        }
    }

    private final class ClipBuffer implements AudioDevice.Buffer {
        private final SoundClip clip;
        private boolean freed;

        ClipBuffer(SoundClip clip) {
            this.clip = clip;
        }

        @Override
        public Voice play(Mix mix, boolean looping) {
            VoicePool.Play play = voices.prepare(clip, mix, looping);
            require(lock.run(output -> {
                if (freed) {
                    throw new IllegalStateException("the sound's buffer has been freed");
                }
                if (clip.track().frames() > 0) {
                    voices.start(play, output);
                }
            }));
            if (pump != null) {
                pump.start();
            }
            return play;
        }

        @Override
        public void stop() {
            lock.run(() -> voices.stop(clip));
        }

        /** A clip that has to drain is playing, so the audio thread is running and will come to it. */
        @Override
        public void free() {
            lock.run(output -> {
                if (!freed && !freeIfUnused(clip, output)) {
                    draining.add(clip);
                }
                freed = true;
            });
        }
    }
}
