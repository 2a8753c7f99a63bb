package rgame.assets.audio.al.output;

import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alIsExtensionPresent;
import static org.lwjgl.openal.AL10.alIsSource;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;

/** Makes OpenAL sources that send each channel straight to its speaker, with no 3D placement. */
final class AlSources {
    // From AL_SOFTX_source_panning, for which LWJGL has no constants.
    private static final int AL_PANNING_ENABLED_SOFT = 0x19EC;
    private static final int AL_PAN_SOFT = 0x19ED;

    private final boolean canPan = alIsExtensionPresent("AL_SOFTX_source_panning");

    /** The OpenAL Soft in LWJGL 3.3.3 cannot. It also places all mono sound in 3D, which makes it quieter. */
    boolean canPan() {
        return canPan;
    }

    int create(int channels) {
        int source = alGenSources();
        if (!alIsSource(source)) {
            throw new IllegalStateException("OpenAL has no source left: too many songs are playing at once");
        }
        // The OpenAL that cannot pan also mixes the back into stereo at a ninth of its volume, unless it may place it.
        if (canPan || channels <= 2) {
            alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
        }
        if (canPan) {
            alSourcei(source, AL_PANNING_ENABLED_SOFT, AL_TRUE);
        }
        return source;
    }

    void pan(int source, float pan) {
        if (canPan) {
            alSourcef(source, AL_PAN_SOFT, pan);
        }
    }

    static boolean isPlaying(int source) {
        return alGetSourcei(source, AL_SOURCE_STATE) == AL_PLAYING;
    }
}
