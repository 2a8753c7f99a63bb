package rgame.assets.audio.codec;

/** The one rule for floating-point samples. */
public final class Samples {
    /** Samples for one call of the inner loop. Short calls get out of the interpreter sooner than long ones. */
    private static final int SPAN = 128;

    private Samples() {}

    /**
     * Rounds values whose full scale is 1 to 16 bits, halves away from zero, and clips them. What is not a number is
     * silence. The results go {@code stride} apart, from {@code at}.
     */
    public static void fromFloats(float[] values, int from, int count, short[] samples, int at, int stride) {
        for (int done = 0; done < count; done += SPAN) {
            convert(values, from + done, Math.min(SPAN, count - done), samples, at + done * stride, stride);
        }
    }

    /** Has no call and no branch, since until the JIT has come round it counts each, on a counter that threads share. */
    private static void convert(float[] values, int from, int count, short[] samples, int at, int stride) {
        for (int i = 0; i < count; i++) {
            int halves = (int) (values[from + i] * 65536f);
            int rounded = (halves >> 1) + (halves & ~halves >>> 31);
            int outOfRange = ((Short.MAX_VALUE - rounded) | (rounded - Short.MIN_VALUE)) >> 31;
            int clipped = (rounded >> 31) ^ Short.MAX_VALUE;
            samples[at + i * stride] = (short) ((rounded & ~outOfRange) | (clipped & outOfRange));
        }
    }
}
