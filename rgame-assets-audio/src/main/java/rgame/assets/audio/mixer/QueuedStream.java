package rgame.assets.audio.mixer;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.Track;

/** A song with about half a second queued. Decoding happens outside the {@link OutputLock}, which guards the rest. */
final class QueuedStream implements AudioDevice.Stream {
    private static final int QUEUE_LENGTH = 8;
    private static final int CHUNKS_A_SECOND = 16;

    private final OutputLock lock;
    private final AudioDevice.Feed feed;
    private final SpeakerLayout layout;
    private final int feedChannels;
    private final int chunkFrames;
    /** What the output has been given and has not finished, to give to the next one. */
    private final Deque<short[]> chunks = new ArrayDeque<>();

    private volatile Output.@Nullable ChunkQueue queue;
    private long firstChunkAt;
    private long queueOpenedAt;
    private boolean fedAll;
    private volatile boolean hungry;
    private volatile long played;

    QueuedStream(OutputLock lock, Track track, AudioDevice.Feed feed) {
        this.lock = lock;
        this.feed = feed;
        this.layout = new SpeakerLayout(track);
        this.feedChannels = track.channels();
        this.chunkFrames = Math.max(track.sampleRate() / CHUNKS_A_SECOND, 256);
    }

    void start(Output output) {
        Output.ChunkQueue opened = output.openQueue(layout.track());
        opened.setVolume(feed.volumeAt(played));
        chunks.forEach(opened::add);
        queueOpenedAt = played;
        queue = opened;
    }

    /** Drops what has been heard on the output that is being left, to the frame. */
    void leave() {
        catchUp();
        if (!chunks.isEmpty()) {
            short[] first = chunks.removeFirst();
            int heard = (int) (played - firstChunkAt) * layout.track().channels();
            chunks.addFirst(Arrays.copyOfRange(first, heard, first.length));
            firstChunkAt = played;
        }
    }

    void enter(Output output) {
        if (queue != null) {
            start(output);
        }
    }

    int chunkCount() {
        return chunks.size();
    }

    /** Tops up the queue, and tells whether the stream needs this again. */
    boolean pump() {
        for (int count = 0; count < QUEUE_LENGTH && lock.run(this::catchUp) && hungry; count++) {
            short[] samples = new short[chunkFrames * feedChannels];
            int frames = feed.read(samples);
            boolean last = frames < chunkFrames;
            short[] chunk = layout.arrange(last ? Arrays.copyOf(samples, frames * feedChannels) : samples);
            lock.run(() -> enqueue(chunk, last));
        }
        return queue != null;
    }

    /** Drops the chunks that have been heard, and brings the place and the volume up to date. */
    private void catchUp() {
        Output.ChunkQueue open = queue;
        if (open != null) {
            played = queueOpenedAt + open.framesPlayed();
            while (!chunks.isEmpty() && firstChunkAt + framesIn(chunks.getFirst()) <= played) {
                firstChunkAt += framesIn(chunks.removeFirst());
            }
            open.setVolume(feed.volumeAt(played));
            if (fedAll && chunks.isEmpty()) {
                end();
            }
        }
        hungry = queue != null && !fedAll && chunks.size() < QUEUE_LENGTH;
    }

    private int framesIn(short[] chunk) {
        return chunk.length / layout.track().channels();
    }

    private void enqueue(short[] chunk, boolean last) {
        fedAll = last;
        if (queue != null && chunk.length > 0) {
            queue.add(chunk);
            chunks.add(chunk);
        }
    }

    private void end() {
        if (queue != null) {
            queue.close();
            queue = null;
            chunks.clear();
        }
    }

    /** Call it outside the lock, which must not wait for a file. */
    void closeFeed() {
        feed.close();
    }

    @Override
    public long framesPlayed() {
        lock.run(this::catchUp);
        return played;
    }

    @Override
    public boolean isPlaying() {
        return lock.run(this::catchUp) && queue != null;
    }

    @Override
    public void stop() {
        lock.run(() -> {
            if (queue != null) {
                played = queueOpenedAt + queue.framesPlayed();
            }
            end();
        });
    }
}
