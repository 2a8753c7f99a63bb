package rgame.gdx.internal.queue;

import com.badlogic.gdx.assets.AssetDescriptor;

/** One call of {@code load}. */
public final class Request {
    /** How far a request has come. */
    public enum State {
        QUEUED,
        LOADING,
        /** It holds a reference to its asset. */
        LOADED,
        /** It failed, or was cancelled. */
        DROPPED
    }

    final AssetDescriptor<?> asset;
    State state = State.QUEUED;
    /** A group takes its own requests back, so {@code unload} looks for others first. */
    boolean isGrouped;

    Request(AssetDescriptor<?> asset) {
        this.asset = asset;
    }

    public State state() {
        return state;
    }
}
