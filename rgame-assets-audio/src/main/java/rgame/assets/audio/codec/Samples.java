package rgame.assets.audio.codec;

/** The one rule for floating-point samples. */
public final class Samples {
    private Samples() {}

    /** Rounds a sample whose full scale is 1 to 16 bits, clipping it. What is not a number is silence. */
    public static short fromFloat(float sample) {
        // Math's calls would be plainer, but are slow until the JIT has come round.
        int rounded = (int) (sample * 32768f + (sample < 0 ? -0.5f : 0.5f));
        return rounded == (short) rounded ? (short) rounded : rounded < 0 ? Short.MIN_VALUE : Short.MAX_VALUE;
    }
}
