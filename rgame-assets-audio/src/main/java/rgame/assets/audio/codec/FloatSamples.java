package rgame.assets.audio.codec;

/** The one rule for floating-point samples. */
public final class FloatSamples {
    private FloatSamples() {}

    /**
     * Rounds values whose full scale is 1 to 16 bits, halves away from zero, and clips them. What is not a number is
     * silence. The results go {@code stride} apart, from {@code at}.
     */
    public static void fromFloats(float[] values, int from, int count, short[] samples, int at, int stride) {
        for (int i = 0; i < count; i++) {
            int halves = (int) (values[from + i] * 65536f);
            int rounded = halves - halves / 2;
            samples[at + i * stride] = (short) Math.max(Short.MIN_VALUE, Math.min(rounded, Short.MAX_VALUE));
        }
    }
}
