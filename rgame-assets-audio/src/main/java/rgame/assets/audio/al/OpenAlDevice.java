package rgame.assets.audio.al;

import org.jspecify.annotations.Nullable;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.Track;
import rgame.assets.audio.al.output.AlCards;
import rgame.assets.audio.al.output.AlOutput;
import rgame.assets.audio.mixer.Mixer;

/**
 * Plays on the default sound card through OpenAL Soft. It opens on first use, and moves on with all that is playing
 * when that card is unplugged or another becomes the default. While there is none it keeps time and plays silently. It
 * has an OpenAL context of its own and leaves the game's current. It may serve several managers and outlive them. Every
 * call is safe from any thread.
 */
public final class OpenAlDevice implements AudioDevice, AutoCloseable {
    /** How many sounds play at once. One more takes the voice of the oldest, sparing loops. Songs have their own. */
    public static final int VOICES = Mixer.VOICES;

    private static final int SOUND_CARD = 0;

    private final int loopbackRate;
    private @Nullable Mixer mixer;
    private @Nullable AlOutput tape;
    private boolean closed;

    /** Creates one that is not open yet. */
    public OpenAlDevice() {
        this(SOUND_CARD);
    }

    private OpenAlDevice(int loopbackRate) {
        this.loopbackRate = loopbackRate;
    }

    /**
     * Creates one that plays into memory, for tests and recordings. Its time passes only in {@link #render}.
     *
     * @param sampleRate frames a second, from 8,000 to 192,000
     */
    public static OpenAlDevice loopback(int sampleRate) {
        if (sampleRate < 8_000 || sampleRate > 192_000) {
            throw new IllegalArgumentException("the sample rate must be from 8000 to 192000, not " + sampleRate);
        }
        return new OpenAlDevice(sampleRate);
    }

    /** Opens the device and names its present output: the sound card's name, {@code "silent"} or {@code "loopback"}. */
    public String backend() {
        return mixer().name();
    }

    /**
     * Plays the next frames of a {@link #loopback} device and returns them, left and right interleaved, with full
     * scale at 1. A lone sound at the device's sample rate comes out exactly as it went in.
     */
    public float[] render(int frames) {
        if (loopbackRate == SOUND_CARD) {
            throw new IllegalStateException("only a device from OpenAlDevice.loopback can render");
        }
        if (frames < 0 || frames > Integer.MAX_VALUE / 4) {
            throw new IllegalArgumentException("cannot render " + frames + " frames");
        }
        return mixer().render(frames, tape()::render);
    }

    /** Sets the volume of everything that the device plays, from 0 to 1. */
    public void setVolume(float volume) {
        if (!(volume >= 0 && volume <= 1)) {
            throw new IllegalArgumentException("the volume must be from 0 to 1, not " + volume);
        }
        mixer().setVolume(volume);
    }

    /** Returns how many buffers of samples it holds: one for each sound, and a few for each song that is playing. */
    public synchronized int bufferCount() {
        return mixer == null ? 0 : mixer.bufferCount();
    }

    @Override
    public Buffer upload(Track track, short[] samples) {
        if (samples.length != track.frames() * track.channels()) {
            throw new IllegalArgumentException(samples.length + " samples do not match " + track);
        }
        return mixer().upload(track, samples);
    }

    @Override
    public Stream stream(Track track, Feed feed) {
        return mixer().stream(track, feed);
    }

    /** Stops all sound and frees the device. Loading or playing on it then throws an {@link IllegalStateException}. */
    @Override
    public void close() {
        Mixer open;
        synchronized (this) {
            open = mixer;
            mixer = null;
            closed = true;
        }
        if (open != null) {
            open.close();
        }
    }

    private synchronized Mixer mixer() {
        if (closed) {
            throw Mixer.closedError();
        }
        if (mixer == null) {
            mixer = loopbackRate == SOUND_CARD ? Mixer.following(new AlCards()) : Mixer.rendering(tape());
        }
        return mixer;
    }

    private synchronized AlOutput tape() {
        if (tape == null) {
            tape = AlCards.loopback(loopbackRate);
        }
        return tape;
    }
}
