package rgame.assets.model;

import java.util.List;
import java.util.Optional;
import rgame.core.json.Json;

/** An animation: keys that move nodes and morph targets over time. A {@link Pose} plays it. */
public interface Clip {
    /** What a channel changes in its node. */
    enum Property {
        TRANSLATION,
        ROTATION,
        SCALE,
        WEIGHTS
    }

    /** How a value runs from one key to the next. */
    enum Interpolation {
        STEP,
        LINEAR,
        CUBICSPLINE
    }

    /** One property of one node over time. */
    interface Channel {
        /** Returns the node's index in {@link Model#nodes()}. */
        int node();

        /** Returns what it changes. */
        Property property();

        /** Returns how its values run between keys. */
        Interpolation interpolation();

        /** Returns how many numbers a value has: 3, 4 for a quaternion, or one for each morph target. */
        int width();

        /** Stores the value at a time at the start of an array. Before the first key and after the last, those hold. */
        void sample(double seconds, float[] into);
    }

    /** Returns its name, which is empty if the file gives none. */
    String name();

    /** Returns the time of its last key, in seconds. */
    double duration();

    /** Returns its channels. */
    List<Channel> channels();

    /** Returns the custom properties. */
    Optional<Json> extras();

    /** Returns how far into the animation it is after it has been repeated for some seconds. */
    default double loop(double seconds) {
        return duration() > 0 ? seconds - Math.floor(seconds / duration()) * duration() : 0;
    }
}
