package rgame.assets.image;

import rgame.core.AssetOption;

/** Whether the device keeps smaller copies of an image, so that it does not shimmer when shrunk. An option of its key. */
public enum Mipmaps implements AssetOption {
    /** The default. */
    OFF,
    /** Costs a third more device memory. */
    ON;

    @Override
    public boolean isDefault() {
        return this == OFF;
    }

    @Override
    public String toString() {
        return this == ON ? "mipmaps" : "no mipmaps";
    }
}
