package rgame.assets.audio.mixer;

import java.util.List;
import rgame.assets.audio.Speaker;
import rgame.assets.audio.Track;

/** Puts a track's channels on speakers that an output has. What is not one of its layouts plays as 5.1 or 7.1. */
final class SpeakerLayout {
    private static final List<Speaker> SEVEN_ONE = Speaker.usual(8);

    private final int channels;
    private final boolean fits;
    private final Track arranged;
    /** For each of the track's channels, the one or two arranged channels that play it. */
    private final int[][] targets;

    SpeakerLayout(Track track) {
        channels = track.channels();
        fits = track.hasUsualSpeakers() && channels != 3 && channels != 5;
        targets = new int[fits ? 0 : channels][];
        boolean hasBack = false;
        boolean hasSide = false;
        for (int channel = 0; channel < targets.length; channel++) {
            List<Speaker> nearest = nearestTo(track.speakers().get(channel));
            hasBack |= nearest.contains(Speaker.BACK_LEFT) || nearest.contains(Speaker.BACK_RIGHT);
            hasSide |= nearest.contains(Speaker.SIDE_LEFT) || nearest.contains(Speaker.SIDE_RIGHT);
            targets[channel] = nearest.stream().mapToInt(SEVEN_ONE::indexOf).toArray();
        }
        int width = hasBack && hasSide ? 8 : 6;
        for (int[] target : targets) {
            // In 5.1 one pair stands for both the back and the sides.
            target[0] -= target[0] >= width ? 2 : 0;
        }
        arranged = fits ? track : new Track(width, track.sampleRate(), track.frames(), track.loopPoints());
    }

    private static List<Speaker> nearestTo(Speaker speaker) {
        return switch (speaker) {
            case FRONT_LEFT_OF_CENTER, TOP_FRONT_LEFT -> List.of(Speaker.FRONT_LEFT);
            case FRONT_RIGHT_OF_CENTER, TOP_FRONT_RIGHT -> List.of(Speaker.FRONT_RIGHT);
            case TOP_CENTER, TOP_FRONT_CENTER -> List.of(Speaker.FRONT_CENTER);
            case TOP_BACK_LEFT -> List.of(Speaker.BACK_LEFT);
            case TOP_BACK_RIGHT -> List.of(Speaker.BACK_RIGHT);
            case BACK_CENTER, TOP_BACK_CENTER -> List.of(Speaker.BACK_LEFT, Speaker.BACK_RIGHT);
            default -> List.of(speaker);
        };
    }

    /** Returns the shape of what {@link #arrange} gives. */
    Track track() {
        return arranged;
    }

    /** Returns the same frames for the output's speakers, which may be the same array. */
    short[] arrange(short[] samples) {
        if (fits) {
            return samples;
        }
        int width = arranged.channels();
        short[] wide = new short[Math.multiplyExact(samples.length / channels, width)];
        for (int channel = 0; channel < channels; channel++) {
            // Two speakers that share a channel share its power.
            double gain = Math.sqrt(1.0 / targets[channel].length);
            for (int target : targets[channel]) {
                for (int from = channel, to = target; from < samples.length; from += channels, to += width) {
                    long sum = wide[to] + Math.round(samples[from] * gain);
                    wide[to] = (short) Math.max(Short.MIN_VALUE, Math.min(sum, Short.MAX_VALUE));
                }
            }
        }
        return wide;
    }
}
