package rgame.assets.image;

import rgame.core.AssetOption;

/** How an image is sampled when it is scaled or turned. An option of its key. */
public enum Filter implements AssetOption {
    /** Takes the nearest pixel, which keeps pixel art sharp. The default. */
    NEAREST,
    /** Mixes the four nearest pixels. */
    LINEAR;

    @Override
    public boolean isDefault() {
        return this == NEAREST;
    }
}
