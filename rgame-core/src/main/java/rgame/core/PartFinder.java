package rgame.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException.Place;
import rgame.core.Load.Phase;
import rgame.core.Part.Need;
import rgame.core.path.Location;
import rgame.core.path.References;
import rgame.core.spi.LoadReport.Kind;
import rgame.core.spi.LoadReport.Reference;
import rgame.core.spi.Parts;

/** Turns a loader's references, from one place in its file, into parts of its load. */
final class PartFinder implements Parts {
    private final Engine engine;
    private final Load load;
    private final Location file;
    private final Place place;
    private final boolean fromRoot;
    private final Set<Reference> references;

    PartFinder(
            Engine engine,
            Load load,
            Location file,
            int line,
            int column,
            boolean fromRoot,
            Set<Reference> references) {
        this.fromRoot = fromRoot;
        this.references = references;
        this.engine = engine;
        this.load = load;
        this.file = file;
        this.place = new Place(file.identity(), line, column);
    }

    @Override
    public <P> P get(AssetKey<P> key) {
        return noted(Kind.PART, key, () -> take(key));
    }

    private <P> P take(AssetKey<P> key) {
        Entry<P> entry = entryOf(key, resolveOrThrow(key.path()));
        engine.guard.enter();
        try {
            // It needs nothing until the value is taken, in case the loader catches a failure and goes on.
            Part part = attach(entry, Need.NOTHING, key.path());
            load.dependOn(entry);
            Load source = awaitDecoded(entry);
            if (source.error != null) {
                throw thrownIntoLoader(part.blame(source.error));
            }
            source.pins++;
            part.input = source;
            part.need = Need.READY;
            return key.type().cast(Objects.requireNonNull(source.value));
        } finally {
            engine.guard.exit();
        }
    }

    @Override
    public <P> Handle<P> request(AssetKey<P> key) {
        return noted(Kind.PART, key, () -> start(entryOf(key, resolveOrThrow(key.path())), Need.READY, key.path()));
    }

    @Override
    public <P> Handle<P> optional(AssetKey<P> key) {
        return noted(
                Kind.PART,
                key,
                () -> new OptionalHandle<>(
                        start(entryOf(key, resolveOrRefused(key.path())), Need.SETTLED, key.path())));
    }

    @Override
    public <P> Handle<P> link(AssetKey<P> key) {
        return noted(Kind.LINK, key, () -> entryOf(key, resolveOrRefused(key.path())));
    }

    <P> Handle<P> placeholder(Class<P> type) {
        return start(engine.catalog.placeholder(type), Need.READY, "");
    }

    String resolveOrRefused(String reference) {
        try {
            return References.resolve(engine.mounts, base(), reference);
        } catch (IOException outside) {
            return References.refused(base(), reference);
        }
    }

    private String resolveOrThrow(String reference) {
        try {
            return References.resolve(engine.mounts, base(), reference);
        } catch (IOException outside) {
            load.seen.retryOnAnyChange();
            throw thrownIntoLoader(Failures.refused(outside).reachedFrom(place, reference));
        }
    }

    private <P> Entry<P> entryOf(AssetKey<P> key, String path) {
        return engine.catalog.entryAt(key.at(path, key.isUnlisted() || load.entry.key.isUnlisted()));
    }

    private <P> Entry<P> start(Entry<P> entry, Need need, String spelling) {
        engine.guard.enter();
        try {
            if (entry.isPlaceholder) {
                engine.lifetimes.own(engine.catalog, entry);
            }
            boolean lazy = engine.lazyTypes.contains(entry.key.type());
            attach(entry, lazy ? Need.NOTHING : need, spelling);
            if (!lazy) {
                engine.pipeline.ensureStarted(entry, load.rank.urgency(), load);
                Load started = entry.firstLoad();
                if (started != null && need == Need.SETTLED) {
                    started.background = true;
                }
                engine.guard.signalChange();
            }
            return entry;
        } finally {
            engine.guard.exit();
        }
    }

    private Part attach(Entry<?> entry, Need need, String spelling) {
        load.checkDecoding("asking for a part");
        checkWanted();
        List<Entry<?>> cycle = engine.lifetimes.adopt(load, entry);
        checkWanted();
        if (!cycle.isEmpty()) {
            load.seen.retryOnAnyChange();
            throw thrownIntoLoader(Failures.cycle(cycle).reachedFrom(place, spelling));
        }
        Part part = new Part(entry, need, place, spelling);
        load.parts = Lists.with(load.parts, part);
        return part;
    }

    /** Returns a load of the part that is decoded or has failed. */
    private Load awaitDecoded(Entry<?> entry) {
        while (true) {
            checkWanted();
            Load source = reloadedAlongside(entry);
            if (source == null) {
                engine.pipeline.ensureStartedHere(entry, load);
                source = Objects.requireNonNull(entry.current != null ? entry.current : entry.pending);
            }
            engine.pipeline.hurry(source, load.rank.urgency());
            engine.waiter.await(List.of(source), Phase.DECODED);
            if (!source.retired) {
                return source;
            }
        }
    }

    private @Nullable Load reloadedAlongside(Entry<?> entry) {
        Load staged = load.swap == null ? null : load.swap.loads.get(entry);
        return staged == null || staged.retired ? null : staged;
    }

    /** Stops a cancelled loader early, and keeps it from owning parts that nobody would release. */
    private void checkWanted() {
        if (load.retired) {
            throw new CancellationException(load.entry.key + " is no longer wanted");
        }
    }

    private AssetException thrownIntoLoader(AssetException error) {
        load.partFailure = error;
        return error;
    }

    private Location base() {
        return fromRoot ? new Location(file.layer(), "file", "file", null) : file;
    }

    @Override
    public Parts fromRoot() {
        return new PartFinder(engine, load, file, place.line(), place.column(), true, references);
    }

    @Override
    public String resolve(String reference) {
        String path = resolveOrRefused(reference);
        references.add(new Reference(Kind.MENTION, reference, path, Optional.empty(), place.line()));
        return path;
    }

    @Override
    public boolean exists(String reference) {
        try {
            return load.seen.remember(
                    new Context.Exists(engine, resolveOrRefused(reference), load.entry.key.isUnlisted()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private <R> R noted(Kind kind, AssetKey<?> key, Supplier<R> call) {
        Kind outcome = Kind.REFUSED;
        try {
            R result = call.get();
            outcome = kind;
            return result;
        } finally {
            if (!engine.listeners.isEmpty()) {
                String path = resolveOrRefused(key.path());
                references.add(
                        new Reference(outcome, key.path(), path, Optional.of(entryOf(key, path).key), place.line()));
            }
        }
    }
}
