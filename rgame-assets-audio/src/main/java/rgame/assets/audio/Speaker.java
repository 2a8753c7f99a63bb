package rgame.assets.audio;

import java.util.List;

/** Where a channel is meant to be heard. The order is that of the bits in a WAV file's speaker mask. */
public enum Speaker {
    FRONT_LEFT,
    FRONT_RIGHT,
    FRONT_CENTER,
    LOW_FREQUENCY,
    BACK_LEFT,
    BACK_RIGHT,
    FRONT_LEFT_OF_CENTER,
    FRONT_RIGHT_OF_CENTER,
    BACK_CENTER,
    SIDE_LEFT,
    SIDE_RIGHT,
    TOP_CENTER,
    TOP_FRONT_LEFT,
    TOP_FRONT_CENTER,
    TOP_FRONT_RIGHT,
    TOP_BACK_LEFT,
    TOP_BACK_CENTER,
    TOP_BACK_RIGHT;

    /**
     * Returns the speakers of a recording that names none: mono, stereo, 3.0, quad, 5.0, 5.1, 6.1 or 7.1.
     *
     * @param channels from 1 to {@link Track#MAX_CHANNELS}
     */
    public static List<Speaker> usual(int channels) {
        return switch (channels) {
            case 1 -> List.of(FRONT_CENTER);
            case 2 -> List.of(FRONT_LEFT, FRONT_RIGHT);
            case 3 -> List.of(FRONT_LEFT, FRONT_RIGHT, FRONT_CENTER);
            case 4 -> List.of(FRONT_LEFT, FRONT_RIGHT, BACK_LEFT, BACK_RIGHT);
            case 5 -> List.of(FRONT_LEFT, FRONT_RIGHT, FRONT_CENTER, BACK_LEFT, BACK_RIGHT);
            case 6 -> List.of(FRONT_LEFT, FRONT_RIGHT, FRONT_CENTER, LOW_FREQUENCY, BACK_LEFT, BACK_RIGHT);
            case 7 -> List.of(FRONT_LEFT, FRONT_RIGHT, FRONT_CENTER, LOW_FREQUENCY, BACK_CENTER, SIDE_LEFT, SIDE_RIGHT);
            case 8 ->
                List.of(
                        FRONT_LEFT,
                        FRONT_RIGHT,
                        FRONT_CENTER,
                        LOW_FREQUENCY,
                        BACK_LEFT,
                        BACK_RIGHT,
                        SIDE_LEFT,
                        SIDE_RIGHT);
            default ->
                throw new IllegalArgumentException(
                        "a sound has 1 to " + Track.MAX_CHANNELS + " channels, not " + channels);
        };
    }
}
