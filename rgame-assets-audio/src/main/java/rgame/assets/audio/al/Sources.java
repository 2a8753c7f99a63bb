package rgame.assets.audio.al;

import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alIsSource;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;

import rgame.assets.audio.Mix;

/** OpenAL sources that send each channel straight to its speaker, with no 3D placement. */
final class Sources {
    // From AL_SOFTX_source_panning, which the OpenAL Soft in LWJGL has but LWJGL has no constants for.
    private static final int AL_PANNING_ENABLED_SOFT = 0x19EC;
    private static final int AL_PAN_SOFT = 0x19ED;

    private Sources() {}

    static int create() {
        int source = alGenSources();
        if (!alIsSource(source)) {
            throw new IllegalStateException("OpenAL has no source left: too many songs are playing at once");
        }
        alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
        alSourcei(source, AL_PANNING_ENABLED_SOFT, AL_TRUE);
        return source;
    }

    static void apply(int source, Mix mix) {
        alSourcef(source, AL_GAIN, mix.volume());
        alSourcef(source, AL_PITCH, mix.pitch());
        alSourcef(source, AL_PAN_SOFT, mix.pan());
    }

    static boolean isPlaying(int source) {
        return alGetSourcei(source, AL_SOURCE_STATE) == AL_PLAYING;
    }
}
