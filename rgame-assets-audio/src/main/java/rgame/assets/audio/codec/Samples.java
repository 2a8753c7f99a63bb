package rgame.assets.audio.codec;

/** The one rule for floating-point samples. */
public final class Samples {
    private Samples() {}

    /** Rounds a sample whose full scale is 1 to 16 bits, clipping it. What is not a number is silence. */
    public static short fromFloat(float sample) {
        int rounded = (int) (sample * 32768f + Math.copySign(0.5f, sample));
        return (short) Math.max(Short.MIN_VALUE, Math.min(rounded, Short.MAX_VALUE));
    }
}
