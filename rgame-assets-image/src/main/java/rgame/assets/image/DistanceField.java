package rgame.assets.image;

/**
 * Says that an image holds distances from the edge of a shape, which is then sharp at any scale. A value of one half is on
 * the edge, and more is inside. See {@link Image#asDistanceField}.
 *
 * @param channels where the distance is
 * @param range the distance from the value 0 to the value 255, in the image's pixels
 * @param grow how far outside the edge the shape is drawn, as for an outline: less than half the range
 */
public record DistanceField(Channels channels, double range, double grow) {
    /** Where a pixel has its distance. */
    public enum Channels {
        /** In the middle one of red, green and blue: a multi-channel field, or a grey one. */
        MEDIAN,
        /** In alpha. */
        ALPHA
    }

    /** Refuses a range that is not above 0. */
    public DistanceField {
        if (!(range > 0) || !Double.isFinite(range + grow)) {
            throw new IllegalArgumentException(
                    "a distance field cannot have a range of " + range + " and grow " + grow);
        }
    }
}
