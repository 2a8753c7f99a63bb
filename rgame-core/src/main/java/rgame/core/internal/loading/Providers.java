package rgame.core.internal.loading;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.internal.log.Log;

/** Takes services from the path. One that is broken is logged and skipped, so that it cannot keep a game from starting. */
final class Providers {
    // A provider list that cannot be read fails on every try.
    private static final int MOST_BROKEN = 100;

    private Providers() {}

    /** Returns every provider that can be created; given a layer, only those of its own modules. */
    static <S> List<S> of(ServiceLoader<S> service, @Nullable ModuleLayer layer) {
        List<S> found = new ArrayList<>();
        Iterator<S> providers = service.iterator();
        for (int broken = 0; broken < MOST_BROKEN; ) {
            try {
                if (!providers.hasNext()) {
                    break;
                }
                S provider = providers.next();
                if (layer == null
                        || layer.equals(provider.getClass().getModule().getLayer())) {
                    found.add(provider);
                }
            } catch (ServiceConfigurationError | LinkageError e) {
                broken++;
                skip(e);
            }
        }
        return found;
    }

    /** Runs the first calls on a provider. Two that are in conflict are still an error. */
    static void skippingBroken(Runnable firstUse) {
        try {
            firstUse.run();
        } catch (AssetException conflict) {
            throw conflict;
        } catch (LinkageError | RuntimeException e) {
            skip(e);
        }
    }

    private static void skip(Throwable e) {
        Log.warn("Skipping a loader that cannot be created: " + e + (e.getCause() == null ? "" : ", " + e.getCause()));
    }
}
