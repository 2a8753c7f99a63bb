package rgame.assets.audio.al.output;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_FALSE;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourcePlayv;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;
import static org.lwjgl.openal.SOFTDeferredUpdates.alDeferUpdatesSOFT;
import static org.lwjgl.openal.SOFTDeferredUpdates.alProcessUpdatesSOFT;

import java.util.Arrays;
import java.util.List;
import rgame.assets.audio.Mix;
import rgame.assets.audio.al.output.AlBuffers.Content;
import rgame.assets.audio.mixer.Output;
import rgame.assets.audio.mixer.SoundClip;

/** A play on one OpenAL source or, where OpenAL cannot pan, on one for each side, each with a volume of its own. */
final class AlPlayhead implements Output.Playhead {
    private final AlSources sources;
    private final AlBuffers buffers;
    private final SoundClip clip;
    private boolean looping;
    private int[] ids = {};

    AlPlayhead(AlSources sources, AlBuffers buffers, SoundClip clip, Mix mix, boolean looping, long firstFrame) {
        this.sources = sources;
        this.buffers = buffers;
        this.clip = clip;
        this.looping = looping;
        start(buffersFor(mix), mix, firstFrame);
    }

    private boolean needsSides(Mix mix) {
        int channels = clip.track().channels();
        return !sources.canPan() && (channels == 1 || (channels == 2 && mix.pan() != 0));
    }

    private List<Integer> buffersFor(Mix mix) {
        return needsSides(mix)
                ? List.of(buffers.get(clip, Content.LEFT_SIDE), buffers.get(clip, Content.RIGHT_SIDE))
                : List.of(buffers.get(clip, Content.WHOLE));
    }

    private void start(List<Integer> contents, Mix mix, long firstFrame) {
        close();
        for (int buffer : contents) {
            int source = addSource();
            alSourcei(source, AL_BUFFER, buffer);
            alSourcei(source, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
            alSourcei(source, AL_SAMPLE_OFFSET, (int) firstFrame);
        }
        apply(mix);
        alSourcePlayv(ids);
    }

    private int addSource() {
        try {
            int source = sources.create(clip.track().channels());
            ids = Arrays.copyOf(ids, ids.length + 1);
            ids[ids.length - 1] = source;
            return source;
        } catch (IllegalStateException noneLeft) {
            close();
            throw noneLeft;
        }
    }

    private void apply(Mix mix) {
        if (ids.length == 1) {
            apply(ids[0], mix.volume(), mix.pitch());
            sources.pan(ids[0], mix.pan());
        } else {
            // The sides would drift apart if one took its new pitch before the other.
            alDeferUpdatesSOFT();
            apply(ids[0], mix.volume() * Math.min(1 - mix.pan(), 1), mix.pitch());
            apply(ids[1], mix.volume() * Math.min(1 + mix.pan(), 1), mix.pitch());
            alProcessUpdatesSOFT();
        }
    }

    private static void apply(int source, float volume, float pitch) {
        alSourcef(source, AL_GAIN, volume);
        alSourcef(source, AL_PITCH, pitch);
    }

    @Override
    public boolean isPlaying() {
        return ids.length > 0 && AlSources.isPlaying(ids[0]);
    }

    @Override
    public long frame() {
        return ids.length > 0 ? alGetSourcei(ids[0], AL_SAMPLE_OFFSET) : 0;
    }

    @Override
    public void setMix(Mix mix) {
        if (ids.length == 1 && needsSides(mix)) {
            List<Integer> sides = buffersFor(mix);
            long frame = frame();
            if (isPlaying()) {
                start(sides, mix, frame);
            }
        } else if (ids.length > 0) {
            apply(mix);
        }
    }

    @Override
    public void stopLooping() {
        looping = false;
        for (int source : ids) {
            alSourcei(source, AL_LOOPING, AL_FALSE);
        }
    }

    @Override
    public void close() {
        for (int source : ids) {
            alDeleteSources(source);
        }
        ids = new int[0];
    }
}
