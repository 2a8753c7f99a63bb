package rgame.assets.font;

import rgame.core.AssetOption;

/**
 * Says that the pages of a bitmap font are a distance field, where its file does not, as Hiero's do not. An option of
 * its key.
 *
 * @param pixels the distance in a page from wholly outside to wholly inside, which is twice Hiero's spread
 */
public record DistanceRange(double pixels) implements AssetOption {
    /** Refuses a range that is not above 0. */
    public DistanceRange {
        if (!(pixels > 0 && Double.isFinite(pixels))) {
            throw new IllegalArgumentException("a distance range must be above 0, not " + pixels);
        }
    }

    @Override
    public String toString() {
        return "distance range " + pixels;
    }
}
