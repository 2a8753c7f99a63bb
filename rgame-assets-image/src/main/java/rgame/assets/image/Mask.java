package rgame.assets.image;

import rgame.core.AssetOption;

/**
 * Makes an image white, with one of its channels as alpha, so that a tint colours it. An option of its key, for fonts and
 * other art that stores coverage as colour.
 */
public enum Mask implements AssetOption {
    /** Leaves the image as it is. The default. */
    OFF,
    /** Takes the brightness if no pixel has any transparency, and else leaves the image as it is. */
    GREY_IF_OPAQUE,
    /** Takes red. */
    RED,
    /** Takes green. */
    GREEN,
    /** Takes blue. */
    BLUE,
    /** Keeps alpha. */
    ALPHA;

    @Override
    public boolean isDefault() {
        return this == OFF;
    }

    @Override
    public String toString() {
        return "mask " + name();
    }
}
