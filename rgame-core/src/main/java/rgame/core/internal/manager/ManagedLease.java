package rgame.core.internal.manager;

import rgame.core.Handle;
import rgame.core.Lease;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.work.ManagerLock;

/** A lease, which is itself the owner of its asset. */
final class ManagedLease<T> implements Lease<T> {
    private final Entry<T> entry;
    private final ManagerLock lock;

    ManagedLease(Entry<T> entry, ManagerLock lock) {
        this.entry = entry;
        this.lock = lock;
    }

    @Override
    public Handle<T> handle() {
        return entry;
    }

    @Override
    public void close() {
        lock.run(graph -> graph.release(this));
    }

    @Override
    public String toString() {
        return "lease";
    }
}
