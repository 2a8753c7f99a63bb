package rgame.assets.audio;

import java.nio.ShortBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.playback.LoopingVoice;
import rgame.assets.audio.playback.SilentVoice;
import rgame.core.Limit;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Successor;

/**
 * A sound effect: decoded once, and played any number of times over itself. Every call is safe from any thread. With
 * no {@link AudioDevice} it keeps its samples, and playing does nothing.
 *
 * <p>Kept across a reload or an eviction, it plays the asset's present samples, and its loops start again with them.
 * On release its plays run to their end, loops without another repeat; after that, playing it throws an
 * {@link IllegalStateException} that names it.
 */
public final class Sound {
    /** Bytes of 16-bit samples that one sound may decode to: by default, twelve minutes of stereo at 44.1 kHz. */
    public static final Limit DECODED_SIZE = new Limit("decoded-sound", 128L << 20);

    private final String path;
    private final Track track;
    private final short @Nullable [] samples;
    private final AudioDevice.@Nullable Buffer buffer;
    private final Successor<Sound> successor;
    private final List<LoopingVoice> loops = new ArrayList<>(0);

    private Sound(Track track, short[] samples, LoadContext context) {
        AudioDevice device = context.service(AudioDevice.class).orElse(null);
        this.path = context.path();
        this.track = track;
        this.successor = context.successor(Sound.class);
        this.samples = device == null ? samples : null;
        this.buffer = device == null ? null : device.upload(track, samples);
    }

    /**
     * Makes the value of a sound that is being loaded, for loaders of other formats.
     *
     * @param samples all of the track's frames, interleaved; the sound takes the array over
     */
    public static Sound of(Track track, short[] samples, LoadContext context) {
        if (samples.length != track.frames() * track.channels()) {
            throw new IllegalArgumentException(samples.length + " samples do not match " + track);
        }
        Sound sound = new Sound(track, samples, context);
        context.weight(2L * samples.length);
        context.onDispose(sound::dispose);
        context.keepWhile(sound::isLooping);
        return sound;
    }

    /** Plays it once, as recorded. */
    public Voice play() {
        return play(1);
    }

    /** Plays it once, at a volume from 0 to 1. */
    public Voice play(float volume) {
        return play(volume, 1, 0);
    }

    /** Plays it once. {@link Mix} gives the ranges. */
    public Voice play(float volume, float pitch, float pan) {
        return start(new Mix(volume, pitch, pan), false);
    }

    /** Plays it until it is stopped, repeating the part between its loop points or else all of it. */
    public Voice loop() {
        return loop(1);
    }

    /** As {@link #loop()}, at a volume from 0 to 1. */
    public Voice loop(float volume) {
        return loop(volume, 1, 0);
    }

    /** As {@link #loop()}. {@link Mix} gives the ranges. */
    public Voice loop(float volume, float pitch, float pan) {
        return start(new Mix(volume, pitch, pan), true);
    }

    /** Stops all of its plays. Unlike playing, this is allowed after its release. */
    public void stop() {
        if (buffer != null) {
            buffer.stop();
            Sound next = successor.find();
            if (next != null) {
                next.stop();
            }
        }
    }

    /** Returns its channels, sample rate, length and loop points. */
    public Track track() {
        Sound next = successor.find();
        return next == null ? track : next.track;
    }

    /** Returns how long it plays at its own pitch. */
    public Duration duration() {
        return track().duration();
    }

    /** Returns a read-only view of its interleaved samples, unless they have gone to a device. */
    public Optional<ShortBuffer> samples() {
        if (successor.isDue()) {
            return successor.get().samples();
        }
        return samples == null
                ? Optional.empty()
                : Optional.of(ShortBuffer.wrap(samples).asReadOnlyBuffer());
    }

    /** Returns what the device made of it, if there is a device. Ask again for each use: a reload replaces it. */
    public Optional<AudioDevice.Buffer> buffer() {
        return successor.isDue() ? successor.get().buffer() : Optional.ofNullable(buffer);
    }

    @Override
    public String toString() {
        return "Sound " + path;
    }

    private Voice start(Mix mix, boolean looping) {
        synchronized (loops) {
            if (!successor.isDue()) {
                if (buffer == null) {
                    return new SilentVoice(mix);
                }
                Voice voice = buffer.play(mix, looping);
                return looping ? remember(new LoopingVoice(voice)) : voice;
            }
        }
        return successor.get().start(mix, looping);
    }

    private Voice remember(LoopingVoice loop) {
        loops.removeIf(earlier -> !earlier.isPlaying());
        loops.add(loop);
        return loop;
    }

    private void adopt(LoopingVoice loop) {
        synchronized (loops) {
            if (!successor.isDue() && buffer != null) {
                loop.moveTo(buffer);
                remember(loop);
            }
        }
    }

    private boolean isLooping() {
        synchronized (loops) {
            return loops.stream().anyMatch(LoopingVoice::isPlaying);
        }
    }

    private void dispose() {
        List<LoopingVoice> running;
        synchronized (loops) {
            running = List.copyOf(loops);
        }
        try {
            for (LoopingVoice loop : running) {
                Sound next = loop.isPlaying() ? successor.find() : null;
                if (next != null) {
                    next.adopt(loop);
                }
            }
        } finally {
            if (buffer != null) {
                buffer.free();
            }
        }
    }
}
