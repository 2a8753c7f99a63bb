package rgame.assets.audio.al.output;

import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;

import java.util.ArrayDeque;
import java.util.Deque;
import rgame.assets.audio.Track;
import rgame.assets.audio.mixer.Output;

/** A song's OpenAL source and the buffers that are queued on it. */
final class AlQueue implements Output.ChunkQueue {
    private record Chunk(int buffer, int frames) {}

    private final Track track;
    private final boolean doublesMono;
    private final int source;
    private final Deque<Chunk> chunks = new ArrayDeque<>();
    private long framesUnqueued;
    private long played;

    AlQueue(AlSources sources, Track track) {
        this.track = track;
        this.doublesMono = track.channels() == 1 && !sources.canPan();
        this.source = sources.create(track.channels());
    }

    @Override
    public void add(short[] samples) {
        int format = AlBuffers.format(doublesMono ? 2 : track.channels());
        short[] data = doublesMono ? onBothSides(samples) : samples;
        int buffer = AlBuffers.create(made -> alBufferData(made, format, data, track.sampleRate()));
        // A source that has run dry would play its old queue again.
        unqueueHeard();
        alSourceQueueBuffers(source, buffer);
        chunks.add(new Chunk(buffer, samples.length / track.channels()));
        if (!AlSources.isPlaying(source)) {
            alSourcePlay(source);
        }
    }

    private static short[] onBothSides(short[] mono) {
        short[] stereo = new short[2 * mono.length];
        for (int i = 0; i < stereo.length; i++) {
            stereo[i] = mono[i / 2];
        }
        return stereo;
    }

    private void unqueueHeard() {
        for (int heard = alGetSourcei(source, AL_BUFFERS_PROCESSED); heard > 0; heard--) {
            alDeleteBuffers(alSourceUnqueueBuffers(source));
            framesUnqueued += chunks.remove().frames();
        }
    }

    @Override
    public long framesPlayed() {
        unqueueHeard();
        // The offset is 0 again if the source has just run dry.
        played = Math.max(played, framesUnqueued + alGetSourcei(source, AL_SAMPLE_OFFSET));
        return played;
    }

    @Override
    public void setVolume(float volume) {
        alSourcef(source, AL_GAIN, volume);
    }

    @Override
    public void close() {
        alDeleteSources(source);
        chunks.forEach(chunk -> alDeleteBuffers(chunk.buffer()));
    }
}
