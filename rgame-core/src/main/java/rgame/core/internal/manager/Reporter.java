package rgame.core.internal.manager;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.internal.files.Location;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Event;
import rgame.core.internal.graph.Load;
import rgame.core.internal.loading.LoaderOutput;
import rgame.core.internal.reload.FailureLog;
import rgame.core.internal.reload.UnfinishedSaves;
import rgame.core.internal.work.ManagerLock;

/** Tells the log, the cart and Flight Recorder what has happened to assets. Safe from any thread. */
final class Reporter {
    private final Mounts mounts;
    private final ManagerLock lock;
    private final FailureLog failures;
    private final @Nullable UnfinishedSaves saves;

    Reporter(Mounts mounts, ManagerLock lock, FailureLog failures, @Nullable UnfinishedSaves saves) {
        this.mounts = mounts;
        this.lock = lock;
        this.failures = failures;
        this.saves = saves;
    }

    void report(Event event) {
        Load load = event.load();
        switch (event.kind()) {
            case FAILED -> failed(load, Objects.requireNonNull(load.error()));
            case HEALED -> failures.healed(load.entry());
            case SWAPPED -> swapped(load);
            case REUSED -> reused(load.entry());
            case ABANDONED -> {}
        }
    }

    private void failed(Load load, AssetException error) {
        if (saves != null) {
            saves.failed(load, error);
        } else {
            failures.failed(load, error);
        }
    }

    private static void swapped(Load load) {
        LoaderOutput output = LoaderOutput.of(load);
        if (output != null) {
            output.reload().end(load.entry().key().type(), load.entry().key().path(), output.weight(), load.error());
        }
    }

    /** A cart borrows an asset and its parts by using them, though their files may have been read before it booted. */
    private void reused(Entry<?> asset) {
        if (mounts.cart() == null) {
            return;
        }
        for (Load load : lock.call(graph -> graph.currentWithParts(asset))) {
            Location file = Objects.requireNonNull(LoaderOutput.of(load)).seen().file();
            if (file != null) {
                mounts.noteUse(file);
            }
        }
    }
}
