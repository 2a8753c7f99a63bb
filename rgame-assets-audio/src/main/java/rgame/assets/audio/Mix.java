package rgame.assets.audio;

/**
 * How one play of a sound is heard.
 *
 * @param volume from 0 (silent) to 1 (as recorded); more is held to 1
 * @param pitch the speed, above 0: 2 is an octave higher and half as long
 * @param pan from -1 (left only) through 0 (as recorded) to 1 (right only); more is held to that range
 */
public record Mix(float volume, float pitch, float pan) {
    /** Refuses a pitch that is not above 0, and anything that is not a number. */
    public Mix {
        if (!(pitch > 0 && Float.isFinite(pitch))) {
            throw new IllegalArgumentException("the pitch must be above 0, not " + pitch);
        }
        volume = clamp("volume", volume, 0);
        pan = clamp("pan", pan, -1);
    }

    static float clamp(String name, float value, float lowest) {
        if (Float.isNaN(value)) {
            throw new IllegalArgumentException("the " + name + " is not a number");
        }
        return Math.max(lowest, Math.min(value, 1));
    }
}
