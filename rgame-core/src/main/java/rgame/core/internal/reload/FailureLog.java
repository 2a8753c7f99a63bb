package rgame.core.internal.reload;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Load;
import rgame.core.internal.log.Log;

/** Logs each failure that no caller catches once, and its end. Safe from any thread. */
public final class FailureLog {
    private record Logged(String message, int releases) {}

    @GuardedBy("this")
    private final Map<Entry<?>, Logged> logged = new WeakHashMap<>();

    /** Says nothing if the asset's last failure was logged in the same words. */
    public void failed(Load load, AssetException error) {
        Logged now = new Logged(String.valueOf(error.getMessage()), load.releases());
        if (!now.equals(replace(load.entry(), now))) {
            Log.warn(now.message());
        }
    }

    public void healed(Entry<?> entry) {
        if (replace(entry, null) != null) {
            Log.info(entry.key().path() + " is mended, and has loaded");
        }
    }

    private synchronized @Nullable Logged replace(Entry<?> entry, @Nullable Logged now) {
        return now == null ? logged.remove(entry) : logged.put(entry, now);
    }
}
