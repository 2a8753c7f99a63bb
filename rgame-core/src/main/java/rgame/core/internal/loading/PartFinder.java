package rgame.core.internal.loading;

import java.util.Optional;
import java.util.function.UnaryOperator;
import rgame.core.AssetException;
import rgame.core.AssetException.Place;
import rgame.core.AssetKey;
import rgame.core.AssetNotFoundException;
import rgame.core.Handle;
import rgame.core.internal.files.Access;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.files.PathException;
import rgame.core.internal.files.References;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Part;
import rgame.core.internal.graph.Part.Need;
import rgame.core.internal.graph.Urgency;
import rgame.core.spi.LoadReport.Kind;
import rgame.core.spi.LoadReport.Reference;
import rgame.core.spi.Parts;

/** Turns a loader's references, from one place in its file, into parts of its load. */
final class PartFinder implements Parts {
    /** Words a part's error for its parent. It outlives the run, and so keeps nothing of that. */
    private record Blame(Place place, References from, String path, String spelling)
            implements UnaryOperator<AssetException> {
        @Override
        public AssetException apply(AssetException error) {
            return error instanceof AssetNotFoundException missing
                            && missing.chain().isEmpty()
                    ? MissingFiles.respelled(missing, path, spelling, from).reachedFrom(place)
                    : error.reachedFrom(place);
        }
    }

    private final LoaderRun run;
    private final Place place;
    private final boolean startsAtRoot;

    PartFinder(LoaderRun run, int line, int column) {
        this(run, new Place(run.file.identity(), line, column), false);
    }

    private PartFinder(LoaderRun run, Place place, boolean startsAtRoot) {
        this.run = run;
        this.place = place;
        this.startsAtRoot = startsAtRoot;
    }

    @Override
    public Parts fromRoot() {
        return new PartFinder(run, place, true);
    }

    @Override
    public <P> P get(AssetKey<P> key) {
        Entry<P> entry = confinedEntryOf(key);
        try {
            // It needs nothing until the value is taken, in case the loader catches a failure and goes on.
            Object value = run.host.valueOf(run.load, adopt(entry, Need.NOTHING, key.path()));
            note(Kind.PART, key, entry);
            return key.type().cast(value);
        } catch (AssetException failure) {
            throw refused(key, entry, failure);
        }
    }

    @Override
    public <P> Handle<P> request(AssetKey<P> key) {
        return start(key, confinedEntryOf(key), Need.READY);
    }

    @Override
    public <P> Handle<P> optional(AssetKey<P> key) {
        return new OptionalHandle<>(
                start(key, entryOf(key), Need.SETTLED),
                run.environment.catalog().placeholder(key.type()));
    }

    @Override
    public <P> Handle<P> link(AssetKey<P> key) {
        Entry<P> entry = entryOf(key);
        note(Kind.LINK, key, entry);
        return entry;
    }

    @Override
    public String resolve(String reference) {
        String path = pathOf(reference);
        if (run.references != null) {
            run.references.add(new Reference(Kind.MENTION, reference, path, Optional.empty(), place.line()));
        }
        return path;
    }

    @Override
    public boolean exists(String reference) {
        Mounts mounts = run.environment.mounts();
        String path = pathOf(reference);
        Access access = access(false);
        return run.output.seen().remember(() -> mounts.exists(path, access));
    }

    @Override
    public boolean exists(Class<?> type, String reference) {
        Locator locator = run.environment.locator();
        AssetKey<?> key = Keys.at(AssetKey.of(type, reference), pathOf(reference), access(false));
        return run.output.seen().remember(() -> locator.exists(key));
    }

    <P> Handle<P> placeholder(Class<P> type) {
        Entry<P> entry = run.environment.catalog().placeholder(type);
        adopt(entry, isLazy(entry) ? Need.NOTHING : Need.READY, "");
        return entry;
    }

    /** Returns the path that a reference stands for, which the mounts refuse if it leads outside. */
    String pathOf(String reference) {
        return references().resolveOrRefused(reference);
    }

    Access access(boolean unlisted) {
        return new Access(unlisted || run.key().isUnlisted(), references().boundary());
    }

    private References references() {
        References beside = References.of(run.file, run.environment.mounts().all());
        return startsAtRoot ? beside.fromRoot() : beside;
    }

    private <P> Entry<P> entryOf(AssetKey<P> key) {
        return entryAt(key, pathOf(key.path()));
    }

    private <P> Entry<P> entryAt(AssetKey<P> key, String path) {
        return run.environment.catalog().entryFor(Keys.at(key, path, access(key.isUnlisted())));
    }

    /** A part that the parent cannot do without fails it here, where the error can quote the reference. */
    private <P> Entry<P> confinedEntryOf(AssetKey<P> key) {
        try {
            return entryAt(key, references().resolve(key.path()));
        } catch (PathException outside) {
            run.output.seen().retryOnAnyChange();
            throw refused(key, entryOf(key), Failures.refused(outside).reachedFrom(place));
        }
    }

    private <P> Entry<P> start(AssetKey<P> key, Entry<P> entry, Need need) {
        if (!isLazy(entry) && run.load.urgency() != Urgency.BLOCKING) {
            run.environment.locator().measure(entry);
        }
        try {
            adopt(entry, isLazy(entry) ? Need.NOTHING : need, key.path());
        } catch (AssetException cycle) {
            throw refused(key, entry, cycle);
        }
        note(Kind.PART, key, entry);
        return entry;
    }

    private boolean isLazy(Entry<?> entry) {
        return run.environment.lazyTypes().contains(entry.key().type());
    }

    private Part adopt(Entry<?> entry, Need need, String spelling) {
        run.output.checkInLoader("asking for a part", run.key());
        Part part =
                new Part(entry, need, new Blame(place, references(), entry.key().path(), spelling));
        run.host.adopt(run.load, part);
        return part;
    }

    private AssetException refused(AssetKey<?> key, Entry<?> entry, AssetException failure) {
        note(Kind.REFUSED, key, entry);
        if (failure.isCycle()) {
            run.output.seen().retryOnAnyChange();
        }
        return run.throwIn(failure.chain().isEmpty() ? failure.reachedFrom(place) : failure);
    }

    private void note(Kind kind, AssetKey<?> key, Entry<?> target) {
        if (run.references != null) {
            run.references.add(
                    new Reference(kind, key.path(), pathOf(key.path()), Optional.of(target.key()), place.line()));
        }
    }
}
