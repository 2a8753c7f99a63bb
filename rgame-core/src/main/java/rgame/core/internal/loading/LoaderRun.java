package rgame.core.internal.loading;

import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.internal.files.Location;
import rgame.core.internal.graph.Load;

/** One run of a loader: what its context and the parts of that have in common. */
final class LoaderRun {
    final Environment environment;
    final PartHost host;
    final Load load;
    final LoaderOutput output;
    final Location file;

    /** Null while nobody listens. */
    final @Nullable ReferenceLog references;

    private @Nullable AssetException thrownIn;

    LoaderRun(Environment environment, PartHost host, Load load, LoaderOutput output, Location file) {
        this.environment = environment;
        this.host = host;
        this.load = load;
        this.output = output;
        this.file = file;
        this.references = environment.listeners().isEmpty() ? null : new ReferenceLog();
    }

    AssetKey<?> key() {
        return load.entry().key();
    }

    /** Remembers an error of a part that is thrown into the loader, already worded for this asset. */
    AssetException throwIn(AssetException error) {
        thrownIn = error;
        return error;
    }

    /** Returns this asset's error for what its loader threw. */
    AssetException failureFrom(Throwable thrown) {
        return thrownIn != null && thrownIn.equals(thrown)
                ? thrownIn
                : Failures.of(new MountedFile(file, environment.limits()), thrown);
    }
}
