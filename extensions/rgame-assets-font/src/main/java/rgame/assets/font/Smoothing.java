package rgame.assets.font;

import rgame.core.AssetOption;

/** Whether the edges of an outline font's glyphs have shades. An option of its key. */
public enum Smoothing implements AssetOption {
    /** They have, but for a pixel font at its natural size or above. The default. */
    AUTOMATIC,
    /** They always have. */
    ON,
    /** A pixel is either set or clear. */
    OFF;

    @Override
    public boolean isDefault() {
        return this == AUTOMATIC;
    }

    @Override
    public String toString() {
        return this == AUTOMATIC ? "automatic smoothing" : this == ON ? "smoothing" : "no smoothing";
    }
}
