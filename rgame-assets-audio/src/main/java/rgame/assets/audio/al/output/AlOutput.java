package rgame.assets.audio.al.output;

import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.alDisable;
import static org.lwjgl.openal.AL10.alIsExtensionPresent;
import static org.lwjgl.openal.AL10.alListenerf;
import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcIsExtensionPresent;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcGetThreadContext;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTLoopback.alcRenderSamplesSOFT;
import static org.lwjgl.openal.SOFTXHoldOnDisconnect.AL_STOP_SOURCES_ON_DISCONNECT_SOFT;

import rgame.assets.audio.Mix;
import rgame.assets.audio.Track;
import rgame.assets.audio.mixer.Output;
import rgame.assets.audio.mixer.SoundClip;

/** An OpenAL device and its context, which is current on a thread only within {@link #use}. */
public final class AlOutput implements Output {
    private final long device;
    private final long context;
    private final String name;
    private final boolean tellsOfLoss;
    private final AlSources sources = new AlSources();
    private final AlBuffers buffers = new AlBuffers();

    /** Takes over a context that is current. */
    AlOutput(long device, long context, String name) {
        this.device = device;
        this.context = context;
        this.name = name;
        this.tellsOfLoss = alcIsExtensionPresent(device, "ALC_EXT_disconnect");
        // Or else an unplugged card would end every play, and forget where it was.
        if (alIsExtensionPresent("AL_SOFTX_hold_on_disconnect")) {
            alDisable(AL_STOP_SOURCES_ON_DISCONNECT_SOFT);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isLost() {
        return tellsOfLoss && alcGetInteger(device, ALC_CONNECTED) == ALC_FALSE;
    }

    @Override
    public void close() {
        alcDestroyContext(context);
        alcCloseDevice(device);
    }

    @Override
    public void use(Runnable calls) {
        long previous = alcGetThreadContext();
        alcSetThreadContext(context);
        try {
            calls.run();
        } finally {
            alcSetThreadContext(previous);
        }
    }

    /** Fills an array with the next stereo frames of a loopback device. */
    public void render(float[] samples) {
        alcRenderSamplesSOFT(device, samples, samples.length / 2);
    }

    @Override
    public void setVolume(float volume) {
        alListenerf(AL_GAIN, volume);
    }

    @Override
    public Playhead play(SoundClip clip, Mix mix, boolean looping, long firstFrame) {
        return new AlPlayhead(sources, buffers, clip, mix, looping, firstFrame);
    }

    @Override
    public void forget(SoundClip clip) {
        buffers.delete(clip);
    }

    @Override
    public ChunkQueue openQueue(Track track) {
        return new AlQueue(sources, track);
    }
}
