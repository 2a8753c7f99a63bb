package rgame.assets.audio.codec;

/** The one rule for floating-point samples. */
public final class Samples {
    private Samples() {}

    /** Rounds a sample whose full scale is 1 to 16 bits, clipping it. What is not a number is silence. */
    public static short fromFloat(float sample) {
        // A cast rounds down only above 0. Math's calls would be plainer, but are slow until the JIT has come round.
        int raised = (int) (sample * 32768.0 + 32768.5);
        if (raised > 0 && raised <= 0xFFFF) {
            return (short) (raised + Short.MIN_VALUE);
        }
        return sample > 0 ? Short.MAX_VALUE : sample < 0 ? Short.MIN_VALUE : 0;
    }
}
