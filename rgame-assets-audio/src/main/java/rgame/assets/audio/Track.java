package rgame.assets.audio;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The shape of a recording. A frame is one signed 16-bit sample for each channel.
 *
 * @param channels from 1 to {@link #MAX_CHANNELS}
 * @param sampleRate frames a second, from 1 to {@link #MAX_SAMPLE_RATE}
 * @param frames the length
 * @param loopPoints the part that repeats, if the file names one
 * @param speakers where each channel is meant to be heard
 */
public record Track(
        int channels, int sampleRate, long frames, Optional<LoopPoints> loopPoints, List<Speaker> speakers) {
    /** The channels of 7.1 surround. */
    public static final int MAX_CHANNELS = 8;

    /** The highest sample rate. */
    public static final int MAX_SAMPLE_RATE = 768_000;

    private static final long MAX_FRAMES = 1L << 40;

    /**
     * The part of a recording that repeats. What comes before it plays once, as an intro.
     *
     * @param start its first frame
     * @param end the frame after its last
     */
    public record LoopPoints(long start, long end) {}

    /** Refuses a value that is out of range with an {@link IllegalArgumentException}. */
    public Track {
        if (channels < 1 || channels > MAX_CHANNELS) {
            throw new IllegalArgumentException("a sound has 1 to " + MAX_CHANNELS + " channels, not " + channels);
        }
        if (speakers.size() != channels) {
            throw new IllegalArgumentException(channels + " channels do not match the speakers " + speakers);
        }
        speakers = List.copyOf(speakers);
        if (sampleRate < 1 || sampleRate > MAX_SAMPLE_RATE) {
            throw new IllegalArgumentException("a sample rate of " + sampleRate + " Hz is out of range");
        }
        if (frames < 0 || frames > MAX_FRAMES) {
            throw new IllegalArgumentException("a length of " + frames + " frames is out of range");
        }
        LoopPoints loop = loopPoints.orElse(null);
        if (loop != null && (loop.start() < 0 || loop.start() >= loop.end() || loop.end() > frames)) {
            throw new IllegalArgumentException(
                    "a loop from " + loop.start() + " to " + loop.end() + " does not fit in " + frames + " frames");
        }
    }

    /** Creates one for the {@linkplain Speaker#usual usual} speakers. */
    public Track(int channels, int sampleRate, long frames, Optional<LoopPoints> loopPoints) {
        this(channels, sampleRate, frames, loopPoints, Speaker.usual(channels));
    }

    /** Creates one for the usual speakers, without loop points. */
    public Track(int channels, int sampleRate, long frames) {
        this(channels, sampleRate, frames, Optional.empty());
    }

    /** Returns the first frame of what repeats: 0 without loop points. */
    public long loopStart() {
        return loopPoints.isPresent() ? loopPoints.get().start() : 0;
    }

    /** Returns the frame after what repeats: the length without loop points. */
    public long loopEnd() {
        return loopPoints.isPresent() ? loopPoints.get().end() : frames;
    }

    /** Tells whether its speakers are the {@linkplain Speaker#usual usual} ones for its number of channels. */
    public boolean hasUsualSpeakers() {
        return speakers.equals(Speaker.usual(channels));
    }

    /** Returns how long it plays. */
    public Duration duration() {
        return timeOf(frames);
    }

    /** Returns the time at which a frame starts. */
    public Duration timeOf(long frame) {
        return Duration.ofSeconds(frame / sampleRate, frame % sampleRate * 1_000_000_000 / sampleRate);
    }

    /** Returns the frame nearest to a time that is not negative. It may lie past the end. */
    public long frameAt(Duration time) {
        if (time.isNegative()) {
            throw new IllegalArgumentException("a time cannot be negative: " + time);
        }
        long seconds = Math.min(time.toSeconds(), MAX_FRAMES);
        return seconds * sampleRate + Math.round(time.toNanosPart() * 1e-9 * sampleRate);
    }
}
