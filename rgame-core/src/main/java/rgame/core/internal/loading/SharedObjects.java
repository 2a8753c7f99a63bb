package rgame.core.internal.loading;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.log.Log;

/** The objects that loaders keep for as long as one manager lives. Safe from any thread. */
public final class SharedObjects {
    /** Making one object may load a native library, which must not hold up those who want another. */
    private static final class Slot {
        @GuardedBy("this")
        @Nullable
        Object object;
    }

    private final Map<Class<?>, Slot> slots = new ConcurrentHashMap<>();

    @GuardedBy("this")
    private final Deque<AutoCloseable> latestFirst = new ArrayDeque<>();

    <S> S get(Class<S> type, Supplier<S> factory) {
        Slot slot = slots.computeIfAbsent(type, absent -> new Slot());
        synchronized (slot) {
            if (slot.object == null) {
                slot.object = Objects.requireNonNull(factory.get());
                if (slot.object instanceof AutoCloseable resource) {
                    closeLater(resource);
                }
            }
            return type.cast(slot.object);
        }
    }

    private synchronized void closeLater(AutoCloseable resource) {
        latestFirst.push(resource);
    }

    /** Closes them, the latest first. */
    public synchronized void close() {
        slots.clear();
        while (!latestFirst.isEmpty()) {
            try {
                latestFirst.pop().close();
            } catch (Exception e) {
                Log.warn("An object that loaders shared failed to close", e);
            }
        }
    }
}
