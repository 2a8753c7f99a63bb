package rgame.assets.audio.al;

import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_51CHN16;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_61CHN16;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_71CHN16;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_QUAD16;

import rgame.assets.audio.Track;

/** Puts samples into OpenAL's buffers. */
final class Pcm {
    private Pcm() {}

    static void store(int buffer, Track track, short[] samples) {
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
        alBufferData(buffer, format, laidOut, track.sampleRate());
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
