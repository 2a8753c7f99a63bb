package rgame.assets.image;

/**
 * How what is drawn mixes with what lies under it: the layer modes of Tiled. All but {@link #ADD} follow the W3C's
 * Compositing and Blending, so over a transparent place they draw as {@link #NORMAL} does.
 */
public enum BlendMode {
    /** Covers what is below. */
    NORMAL,
    /** Adds the light of both, and their alphas. */
    ADD,
    /** Multiplies the colours, which darkens. */
    MULTIPLY,
    /** Multiplies their complements, which lightens. */
    SCREEN,
    /** Multiplies where it is dark below, and screens where it is light. */
    OVERLAY,
    /** Keeps the darker value of each channel. */
    DARKEN,
    /** Keeps the lighter value of each channel. */
    LIGHTEN,
    /** Divides what is below by the complement of what is drawn. */
    COLOR_DODGE,
    /** The inverse of {@link #COLOR_DODGE}, which darkens. */
    COLOR_BURN,
    /** Multiplies where what is drawn is dark, and screens where it is light. */
    HARD_LIGHT,
    /** A gentler {@link #HARD_LIGHT}. */
    SOFT_LIGHT,
    /** Subtracts the darker value from the lighter. */
    DIFFERENCE,
    /** Like {@link #DIFFERENCE}, with less contrast. */
    EXCLUSION
}
