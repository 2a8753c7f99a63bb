package rgame.assets.model;

/**
 * A linear colour with straight alpha, in which 1 is full.
 *
 * @param red its red
 * @param green its green
 * @param blue its blue
 * @param alpha its opacity
 */
public record Color(float red, float green, float blue, float alpha) {
    /** Opaque white. */
    public static final Color WHITE = new Color(1, 1, 1, 1);

    /** Opaque black. */
    public static final Color BLACK = new Color(0, 0, 0, 1);
}
