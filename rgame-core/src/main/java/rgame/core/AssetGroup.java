package rgame.core;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import rgame.core.ownership.Ownership.Claim;
import rgame.core.scheduling.Rank;

/**
 * A named owner of assets, such as one level's. Releasing it unloads whatever has no other owner, and cancels those
 * loads that are under way. It can be used again afterwards.
 */
public final class AssetGroup implements AssetScope, AutoCloseable {
    /** The name of the group behind the manager's own calls. Only {@link AssetManager#clear()} releases it. */
    public static final String PERMANENT = "permanent";

    private final Engine engine;
    private final String name;
    private final Hits hits = new Hits();

    AssetGroup(Engine engine, String name) {
        this.engine = engine;
        this.name = name;
    }

    /** Returns the name that {@link AssetManager#group} was given. */
    public String name() {
        return name;
    }

    @Override
    public <T> Handle<T> get(Class<T> type, String path) {
        Entry<T> hit = hits.ready(type, path);
        return hit != null ? hit : load(AssetKey.of(type, path), path);
    }

    @Override
    public <T> Handle<T> get(AssetKey<T> key) {
        Entry<T> hit = hits.ready(key.type(), key);
        return hit != null ? hit : load(key, key);
    }

    @Override
    public <T> Handle<T> request(Class<T> type, String path) {
        Entry<T> hit = hits.ready(type, path);
        return hit != null ? hit : start(AssetKey.of(type, path), path, Priority.NORMAL);
    }

    @Override
    public <T> Handle<T> request(AssetKey<T> key, Priority priority) {
        Entry<T> hit = hits.ready(key.type(), key);
        return hit != null ? hit : start(key, key, priority);
    }

    @Override
    public <T> Optional<Handle<T>> find(AssetKey<T> key) {
        try {
            boolean absent = hits.ready(key.type(), key) == null && engine.catalog.isAbsent(key);
            return absent ? Optional.empty() : Optional.of(get(key));
        } catch (AssetNotFoundException missing) {
            if (missing.chain().isEmpty()) {
                return Optional.empty();
            }
            throw missing;
        }
    }

    @Override
    public LoadProgress request(AssetManifest manifest, Priority priority) {
        return new LoadProgress(engine, this, manifest.keys(engine), priority.urgency);
    }

    @Override
    public void preload(AssetManifest manifest) {
        new LoadProgress(engine, this, manifest.keys(engine), Rank.BLOCKING).awaitOrThrow();
    }

    /** Returns the handles of the group's own assets of one type, such as those of a glob, sorted by path. */
    @SuppressWarnings("unchecked") // The type is compared.
    public <T> List<Handle<T>> all(Class<T> type) {
        List<Handle<T>> all = new ArrayList<>();
        engine.guard.enter();
        try {
            for (Entry<?> entry : engine.ownership.heldBy(this)) {
                if (entry.key.type() == type) {
                    all.add((Handle<T>) entry);
                }
            }
        } finally {
            engine.guard.exit();
        }
        all.sort(Comparator.comparing(handle -> handle.key().path()));
        return List.copyOf(all);
    }

    /**
     * Lets go of everything in the group. On the main thread device memory is free on return, else after the next update.
     *
     * @throws IllegalArgumentException for the permanent group
     */
    public void release() {
        if (name.equals(PERMANENT)) {
            throw new IllegalArgumentException("the permanent group cannot be released; clear() unloads everything");
        }
        engine.guard.enter();
        try {
            releaseMembers();
            engine.mainQueue.disposeIfMain();
        } finally {
            engine.guard.exit();
        }
    }

    /** The same as {@link #release()}. */
    @Override
    public void close() {
        release();
    }

    @Override
    public String toString() {
        return "group " + name;
    }

    void releaseMembers() {
        hits.clear();
        engine.lifetimes.release(this);
    }

    void forgetSpellings() {
        hits.clear();
    }

    private <T> Entry<T> load(AssetKey<T> key, Object spelling) {
        Entry<T> entry = engine.catalog.entryFor(key);
        engine.guard.enter();
        try {
            Claim<Entry<?>> claim = engine.waiter.ownLoaded(this, entry);
            if (claim.holds()) {
                hits.remember(spelling, entry);
            }
            return entry;
        } finally {
            engine.guard.exit();
        }
    }

    private <T> Entry<T> start(AssetKey<T> key, Object spelling, Priority priority) {
        Entry<T> entry = engine.catalog.entryFor(key);
        engine.guard.enter();
        try {
            engine.lifetimes.ownAndStart(this, entry, priority.urgency);
            if (entry.isReady()) {
                hits.remember(spelling, entry);
            }
            return entry;
        } finally {
            engine.guard.exit();
        }
    }
}
