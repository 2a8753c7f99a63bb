package rgame.assets.model;

import rgame.core.AssetOption;

/** Whether the vertices of a {@link Model} or the texels of a {@link GpuTexture} stay in RAM once they are uploaded. */
public enum KeepData implements AssetOption {
    /** The default: they stay only if the manager has no {@link ModelDevice}. */
    OFF,
    /** They stay, as for collision. */
    ON;

    @Override
    public boolean isDefault() {
        return this == OFF;
    }

    @Override
    public String toString() {
        return this == ON ? "keep data" : "drop data";
    }
}
