package rgame.gdx.internal.jobs;

import com.badlogic.gdx.files.FileHandle;
import java.util.List;

/** The making of one asset. It is driven under the manager's lock, on the thread that calls {@code update}. */
public interface Job {
    /** Does the next step, and never waits for another thread. */
    Step advance();

    /** Tells the job that the game has unloaded its asset. It is not advanced again. */
    void cancel();

    /** Frees what it holds, once it is clear that its asset will not be made. */
    void abandon();

    /** Tells whether its steps run a loader that the game can observe. */
    boolean runsLoader();

    /** Returns the files that it has read, in order. */
    List<FileHandle> files();
}
