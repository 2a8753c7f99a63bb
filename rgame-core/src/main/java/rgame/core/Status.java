package rgame.core;

/** How far an asset has come. A failed asset is {@link #UNLOADED} with a {@linkplain Handle#error() error}. */
public enum Status {
    /** It has no value and none is on its way. */
    UNLOADED,
    /** It, or one of its parts, is queued or being decoded. */
    LOADING,
    /** It is decoded, and it or one of its parts waits for the main thread. */
    LOADED,
    /** It can be used. It stays so while a reload is under way. */
    READY
}
