package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.utils.Array;
import java.util.ArrayList;
import java.util.List;

/** What came of asking a job to go on. */
public sealed interface Step {
    /** The job has no result yet. */
    enum Pending implements Step {
        /** Another thread is at work for it, and rings the {@link Bell} when it is done. */
        WAITING,
        /** It can go on at once. */
        AGAIN,
        /** It could not be decoded ahead, so libGDX's loader is to give its own result or its own error. */
        GIVEN_UP
    }

    /** These must be loaded before the job is asked again. */
    record Needs(List<AssetDescriptor<?>> dependencies) implements Step {
        static Needs of(Array<?> descriptors) {
            List<AssetDescriptor<?>> dependencies = new ArrayList<>();
            for (int i = 0; i < descriptors.size; i++) {
                dependencies.add((AssetDescriptor<?>) descriptors.get(i));
            }
            return new Needs(dependencies);
        }
    }

    /** The asset is made. */
    record Done(Object asset) implements Step {}
}
