package rgame.assets.image;

import rgame.core.AssetOption;

/** Whether an image keeps its pixels in RAM after the upload, for hit tests or height maps. An option of its key. */
public enum KeepPixels implements AssetOption {
    /** Keeps them only where there is no {@link GraphicsDevice}. The default. */
    OFF,
    /** Always keeps them. */
    ON;

    @Override
    public boolean isDefault() {
        return this == OFF;
    }

    @Override
    public String toString() {
        return this == ON ? "keep pixels" : "drop pixels";
    }
}
