package rgame.core;

/**
 * A setting in an {@link AssetKey} that a loader reads, such as a texture filter. Implement it with a record or an
 * enum: options are compared by {@code equals}, and a key holds one of each class.
 */
public interface AssetOption {
    /** Tells whether this value means the same as leaving the option out, so that both name one asset. */
    default boolean isDefault() {
        return false;
    }
}
