package rgame.app.survey;

import rgame.core.AssetKey;

/**
 * An asset, whatever its options.
 *
 * @param type the class of its value
 * @param path its path as the disk spells it, with its {@code #label} if it has one
 */
public record Asset(Class<?> type, String path) {
    /** Returns the asset of a handle's key. */
    public static Asset of(AssetKey<?> key) {
        return new Asset(key.type(), key.path());
    }
}
