package rgame.assets.audio.al.output;

import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_SIZE;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGetBufferi;
import static org.lwjgl.openal.AL10.alIsExtensionPresent;
import static org.lwjgl.openal.AL11.alBufferiv;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_51CHN16;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_61CHN16;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_71CHN16;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_QUAD16;
import static org.lwjgl.openal.EXTStaticBuffer.alBufferDataStatic;
import static org.lwjgl.openal.SOFTLoopPoints.AL_LOOP_POINTS_SOFT;

import java.nio.ShortBuffer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import rgame.assets.audio.Track;
import rgame.assets.audio.mixer.SoundClip;

/** A context's OpenAL buffers for clips, each made when it is first played. */
final class AlBuffers {
    /** What a buffer holds of its clip. A side is stereo, with the other side silent. */
    enum Content {
        WHOLE,
        LEFT_SIDE,
        RIGHT_SIDE
    }

    private final boolean canBorrow = alIsExtensionPresent("AL_EXT_STATIC_BUFFER");
    private final Map<SoundClip, Map<Content, Integer>> buffers = new HashMap<>();

    static int format(int channels) {
        return switch (channels) {
            case 1 -> AL_FORMAT_MONO16;
            case 2 -> AL_FORMAT_STEREO16;
            case 4 -> AL_FORMAT_QUAD16;
            case 6 -> AL_FORMAT_51CHN16;
            case 7 -> AL_FORMAT_61CHN16;
            case 8 -> AL_FORMAT_71CHN16;
            default -> throw new IllegalArgumentException("OpenAL has no format of " + channels + " channels");
        };
    }

    /** Makes a buffer that is not empty. */
    static int create(IntConsumer fill) {
        int buffer = alGenBuffers();
        fill.accept(buffer);
        if (alGetBufferi(buffer, AL_SIZE) == 0) {
            alDeleteBuffers(buffer);
            throw new IllegalStateException("OpenAL has no room for more samples");
        }
        return buffer;
    }

    int get(SoundClip clip, Content content) {
        return buffers.computeIfAbsent(clip, unused -> new EnumMap<>(Content.class))
                .computeIfAbsent(content, unused -> create(buffer -> fill(buffer, clip, content)));
    }

    private void fill(int buffer, SoundClip clip, Content content) {
        Track track = clip.track();
        if (content != Content.WHOLE) {
            alBufferData(
                    buffer, AL_FORMAT_STEREO16, side(clip, content == Content.LEFT_SIDE ? 0 : 1), track.sampleRate());
        } else if (canBorrow) {
            alBufferDataStatic(buffer, format(track.channels()), clip.samples(), track.sampleRate());
        } else {
            alBufferData(buffer, format(track.channels()), clip.samples(), track.sampleRate());
        }
        if (track.loopPoints().isPresent()) {
            alBufferiv(buffer, AL_LOOP_POINTS_SOFT, new int[] {(int) track.loopStart(), (int) track.loopEnd()});
        }
    }

    private static short[] side(SoundClip clip, int side) {
        ShortBuffer samples = clip.samples();
        int channels = clip.track().channels();
        short[] stereo = new short[samples.remaining() / channels * 2];
        for (int from = side % channels, to = side; to < stereo.length; from += channels, to += 2) {
            stereo[to] = samples.get(from);
        }
        return stereo;
    }

    void delete(SoundClip clip) {
        Map<Content, Integer> made = buffers.remove(clip);
        if (made != null) {
            made.values().forEach(buffer -> alDeleteBuffers(buffer));
        }
    }
}
