package rgame.assets.model;

import rgame.core.AssetOption;

/** Whether a device decodes a {@link GpuTexture}'s texels from sRGB as it reads them. An option of its key. */
public enum ColorSpace implements AssetOption {
    /** The default: as the file says. Ordinary images are sRGB, and a DDS file that does not say is linear. */
    AS_STORED,
    /** sRGB, if the format has such a form. */
    SRGB,
    /** Linear, as befits normals and masks. */
    LINEAR;

    @Override
    public boolean isDefault() {
        return this == AS_STORED;
    }
}
