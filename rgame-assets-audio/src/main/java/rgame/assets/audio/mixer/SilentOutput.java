package rgame.assets.audio.mixer;

import java.util.function.LongSupplier;
import rgame.assets.audio.Mix;
import rgame.assets.audio.Track;

/** Keeps time by the clock while there is no sound card. It calls no library, so a card that is slow to open delays nobody. */
final class SilentOutput implements Output {
    private final LongSupplier nanoTime;

    SilentOutput(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    @Override
    public String name() {
        return "silent";
    }

    @Override
    public boolean isLost() {
        return false;
    }

    @Override
    public void close() {}

    @Override
    public void use(Runnable calls) {
        calls.run();
    }

    @Override
    public void setVolume(float volume) {}

    @Override
    public Playhead play(SoundClip clip, Mix mix, boolean looping, long firstFrame) {
        return new SilentPlayhead(clip.track(), mix.pitch(), looping, firstFrame);
    }

    @Override
    public void forget(SoundClip clip) {}

    @Override
    public ChunkQueue openQueue(Track track) {
        return new SilentQueue(track);
    }

    /** Counts a track's frames as time passes. */
    private final class Stopwatch {
        private final int sampleRate;
        private long lapStart = nanoTime.getAsLong();

        Stopwatch(Track track) {
            this.sampleRate = track.sampleRate();
        }

        /** Returns the frames since the last call. */
        double lap() {
            long start = lapStart;
            lapStart = nanoTime.getAsLong();
            return (double) (lapStart - start) * sampleRate / 1e9;
        }
    }

    private final class SilentPlayhead implements Playhead {
        private final Track track;
        private final Stopwatch stopwatch;
        private float pitch;
        private boolean looping;
        private double frame;

        SilentPlayhead(Track track, float pitch, boolean looping, long firstFrame) {
            this.track = track;
            this.stopwatch = new Stopwatch(track);
            this.pitch = pitch;
            this.looping = looping;
            this.frame = (double) firstFrame;
        }

        private void advance() {
            frame += stopwatch.lap() * pitch;
            if (looping && frame >= track.loopEnd()) {
                frame = track.loopStart() + (frame - track.loopEnd()) % (track.loopEnd() - track.loopStart());
            }
        }

        @Override
        public boolean isPlaying() {
            return frame() < track.frames();
        }

        @Override
        public long frame() {
            advance();
            return (long) frame;
        }

        @Override
        public void setMix(Mix mix) {
            advance();
            pitch = mix.pitch();
        }

        @Override
        public void stopLooping() {
            advance();
            looping = false;
        }

        @Override
        public void close() {}
    }

    private final class SilentQueue implements ChunkQueue {
        private final int channels;
        private final Stopwatch stopwatch;
        private double added;
        private double played;

        SilentQueue(Track track) {
            this.channels = track.channels();
            this.stopwatch = new Stopwatch(track);
        }

        private void advance() {
            played = Math.min(played + stopwatch.lap(), added);
        }

        @Override
        public void add(short[] samples) {
            advance();
            added += (double) samples.length / channels;
        }

        @Override
        public long framesPlayed() {
            advance();
            return (long) played;
        }

        @Override
        public void setVolume(float volume) {}

        @Override
        public void close() {}
    }
}
