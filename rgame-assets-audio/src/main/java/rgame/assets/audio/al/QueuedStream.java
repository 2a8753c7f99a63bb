package rgame.assets.audio.al;

import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.Track;

/** A song on a source of its own, with about half a second queued. Decoding happens outside every lock. */
final class QueuedStream implements AudioDevice.Stream {
    private static final int QUEUE_LENGTH = 8;
    private static final int CHUNKS_A_SECOND = 16;

    private record Chunk(int buffer, int frames) {}

    private final Context context;
    private final Track track;
    private final AudioDevice.Feed feed;
    private final short[] samples;
    private final Deque<Chunk> queue = new ArrayDeque<>();
    private int source;
    private long framesUnqueued;
    private boolean fedAll;
    private volatile boolean hungry;
    private volatile long played;
    private volatile boolean playing;

    QueuedStream(Context context, Track track, AudioDevice.Feed feed) {
        this.context = context;
        this.track = track;
        this.feed = feed;
        this.samples = new short[Math.max(track.sampleRate() / CHUNKS_A_SECOND, 256) * track.channels()];
    }

    void open() {
        source = Sources.create();
        playing = true;
    }

    /** Tops up the queue, and tells whether the stream needs this again. */
    boolean pump() {
        while (context.run(this::catchUp) && hungry) {
            int frames = feed.read(samples);
            context.run(() -> enqueue(frames));
        }
        return playing;
    }

    /** Drops what has been heard, and brings the place and the volume up to date. */
    private void catchUp() {
        if (playing) {
            for (int done = alGetSourcei(source, AL_BUFFERS_PROCESSED); done > 0; done--) {
                alSourceUnqueueBuffers(source);
                Chunk chunk = queue.remove();
                framesUnqueued += chunk.frames();
                context.buffers().delete(chunk.buffer());
            }
            played = Math.max(played, framesUnqueued + alGetSourcei(source, AL_SAMPLE_OFFSET));
            alSourcef(source, AL_GAIN, feed.volumeAt(played));
            if (fedAll && queue.isEmpty()) {
                release();
            }
        }
        hungry = playing && !fedAll && queue.size() < QUEUE_LENGTH;
    }

    private void enqueue(int frames) {
        // A source that ran dry while the feed was decoding would play its old queue again.
        catchUp();
        int count = frames * track.channels();
        fedAll = count < samples.length;
        if (playing && frames > 0) {
            int buffer = context.buffers().create(track, fedAll ? Arrays.copyOf(samples, count) : samples);
            alSourceQueueBuffers(source, buffer);
            queue.add(new Chunk(buffer, frames));
            if (!Sources.isPlaying(source)) {
                alSourcePlay(source);
            }
        }
    }

    private void release() {
        if (playing) {
            playing = false;
            alDeleteSources(source);
            while (!queue.isEmpty()) {
                context.buffers().delete(queue.remove().buffer());
            }
        }
    }

    @Override
    public long framesPlayed() {
        context.run(this::catchUp);
        return played;
    }

    @Override
    public boolean isPlaying() {
        return context.run(this::catchUp) && playing;
    }

    @Override
    public void stop() {
        context.run(() -> {
            catchUp();
            release();
        });
    }
}
