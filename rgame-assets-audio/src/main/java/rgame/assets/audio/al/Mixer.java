package rgame.assets.audio.al;

import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.alListenerf;
import static org.lwjgl.openal.AL11.alBufferiv;
import static org.lwjgl.openal.SOFTLoopPoints.AL_LOOP_POINTS_SOFT;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.Mix;
import rgame.assets.audio.Track;
import rgame.assets.audio.Voice;
import rgame.assets.audio.al.Context.Output;

/** An open device: its sounds' buffers, its songs' streams, and the upkeep that they need as time passes. */
final class Mixer implements Pump.Step {
    /** Frames that a loopback device renders between two rounds of upkeep. */
    private static final int SLICE = 64;

    private final Context context;
    private final VoicePool voices;
    private final Pump pump = new Pump(this);
    private final Set<QueuedStream> streams = ConcurrentHashMap.newKeySet();
    private final List<SoundBuffer> draining = new ArrayList<>();
    private volatile boolean voicesNeedUpkeep;
    private double silentFramesDue;

    Mixer(Context context) {
        this.context = context;
        this.voices = new VoicePool(context);
    }

    String name() {
        return context.name();
    }

    int bufferCount() {
        return context.buffers().count();
    }

    void setVolume(float volume) {
        require(context.run(() -> alListenerf(AL_GAIN, volume)));
    }

    AudioDevice.Buffer upload(Track track, short[] samples) {
        SoundBuffer buffer = new SoundBuffer();
        require(context.runBesideOthers(() -> buffer.fill(track, samples)));
        return buffer;
    }

    AudioDevice.Stream stream(Track track, AudioDevice.Feed feed) {
        QueuedStream stream = new QueuedStream(context, track, feed);
        require(context.run(stream::open));
        streams.add(stream);
        wake();
        return stream;
    }

    synchronized float[] render(int frames) {
        float[] output = new float[2 * frames];
        for (int done = 0; done < frames; done += SLICE) {
            float[] slice = new float[2 * Math.min(SLICE, frames - done)];
            upkeep();
            context.render(slice);
            System.arraycopy(slice, 0, output, 2 * done, slice.length);
        }
        upkeep();
        return output;
    }

    @Override
    public boolean run(long nanosSinceLast) {
        if (context.output() == Output.SILENT) {
            silentFramesDue += Math.min(nanosSinceLast * 1e-9, 1) * Outputs.SILENT_RATE;
            int frames = (int) silentFramesDue;
            silentFramesDue -= frames;
            context.render(new float[2 * frames]);
        }
        return upkeep();
    }

    /** Feeds songs and frees buffers whose last play has ended. Returns whether any of that is left to do. */
    private boolean upkeep() {
        streams.removeIf(stream -> !pumpOrStop(stream));
        boolean open = context.run(() -> {
            voices.reclaim();
            draining.removeIf(SoundBuffer::deleteIfUnused);
            voicesNeedUpkeep = !draining.isEmpty() || (context.output() == Output.SILENT && !voices.isIdle());
        });
        return open && (voicesNeedUpkeep || !streams.isEmpty());
    }

    private static boolean pumpOrStop(QueuedStream stream) {
        try {
            return stream.pump();
        } catch (RuntimeException | Error e) {
            System.getLogger(OpenAlDevice.class.getName()).log(Level.WARNING, "a song stops playing", e);
            stream.stop();
            return false;
        }
    }

    private void wake() {
        if (context.output() != Output.LOOPBACK) {
            pump.wake();
        }
    }

    void close() {
        context.close();
        pump.join();
    }

    private static void require(boolean open) {
        if (!open) {
            throw Context.closedError();
        }
    }

    private final class SoundBuffer implements AudioDevice.Buffer {
        private int id;
        private boolean empty;
        private boolean freed;
        private boolean deleted;

        void fill(Track track, short[] samples) {
            id = context.buffers().create(track, samples);
            empty = samples.length == 0;

            if (track.loopPoints().isPresent()) {
                alBufferiv(id, AL_LOOP_POINTS_SOFT, new int[] {(int) track.loopStart(), (int) track.loopEnd()});
            }
        }

        @Override
        public Voice play(Mix mix, boolean looping) {
            VoicePool.Play play = voices.prepare(id, mix, looping);
            require(context.run(() -> {
                if (freed) {
                    throw new IllegalStateException("the sound's buffer has been freed");
                }
                if (!empty) {
                    voices.start(play);
                }
            }));
            if (context.output() == Output.SILENT) {
                wake();
            }
            return play;
        }

        @Override
        public void stop() {
            context.run(() -> {
                // OpenAL gives a deleted buffer's id to the next one.
                if (!deleted) {
                    voices.stop(id);
                }
            });
        }

        @Override
        public void free() {
            context.run(() -> {
                if (!freed && !deleteIfUnused()) {
                    draining.add(this);
                    wake();
                }
                freed = true;
            });
        }

        boolean deleteIfUnused() {
            if (!voices.drain(id)) {
                context.buffers().delete(id);
                deleted = true;
            }
            return deleted;
        }
    }
}
