package rgame.app.window;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Polls another process. The time allowed only keeps a failure from hanging the build. */
public final class Patience {
    static final int SECONDS = 60;

    private Patience() {}

    static boolean until(Callable<Boolean> condition) throws Exception {
        return until(SECONDS, condition);
    }

    public static boolean until(int seconds, Callable<Boolean> condition) throws Exception {
        long start = System.nanoTime();
        while (!condition.call()) {
            if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(seconds)) {
                return false;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(30));
        }
        return true;
    }
}
