package rgame.core;

import java.io.IOException;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.path.AssetList;
import rgame.core.path.Location;
import rgame.core.spelling.Spelling;

/**
 * Gives every spelling of an asset the same {@link Entry}, for as long as anyone refers to it. It asks the mounts, so it
 * has its own lock and is never called under the guard.
 */
final class Catalog {
    /** An entry, chained to the others whose paths differ at most in letter case. */
    private static final class Card extends WeakReference<Entry<?>> {
        final String foldedPath;

        @Nullable
        Card next;

        Card(Entry<?> entry, String foldedPath, ReferenceQueue<Entry<?>> collected) {
            super(entry, collected);
            this.foldedPath = foldedPath;
        }
    }

    private final Engine engine;
    private final Map<String, Card> cards = new HashMap<>();
    private final ReferenceQueue<Entry<?>> collected = new ReferenceQueue<>();
    private final Map<Class<?>, Entry<?>> placeholders = new ConcurrentHashMap<>();

    Catalog(Engine engine) {
        this.engine = engine;
    }

    /** Returns the entry for a key from the game's own code. */
    <T> Entry<T> entryFor(AssetKey<T> key) {
        return entryAt(admit(key));
    }

    /** Returns an entry that nobody else can find. */
    <T> Entry<T> privateEntryFor(AssetKey<T> key) {
        return new Entry<>(engine, entryFor(key).key, false);
    }

    /** Tells whether a key from the game's own code is a good path with no file at it. */
    boolean isAbsent(AssetKey<?> key) {
        try {
            return locate(admit(key)) == null;
        } catch (IOException refused) {
            return false;
        }
    }

    private <T> AssetKey<T> admit(AssetKey<T> key) {
        engine.checkOpen();
        return key.at(engine.mounts.admit(key.path()), key.isUnlisted());
    }

    /** Returns the entry for a key whose path is normal. One whose file is missing fails when it loads. */
    <T> Entry<T> entryAt(AssetKey<T> asked) {
        Location file = tryLocate(asked);
        AssetKey<T> key =
                asked.at(file == null ? asked.path() : file.identity(), asked.isUnlisted() && isOffList(asked));
        String folded = Spelling.fold(key.path());
        synchronized (this) {
            dropCollected();
            Entry<T> entry = find(folded, key, file);
            // While the file was missing it may have been asked for in another form, or without its extension.
            if (entry == null && !key.path().equals(asked.path())) {
                entry = find(Spelling.fold(asked.path()), key, file);
            }
            if (entry == null && file != null && folded.lastIndexOf('.') > 0) {
                entry = find(folded.substring(0, folded.lastIndexOf('.')), key, file);
            }
            if (entry == null) {
                entry = new Entry<>(engine, key, false);
                Card card = new Card(entry, folded, collected);
                card.next = cards.put(folded, card);
            }
            return entry;
        }
    }

    @SuppressWarnings("unchecked") // Each is stored under its own type.
    <T> Entry<T> placeholder(Class<T> type) {
        Entry<?> entry = placeholders.get(type);
        if (entry == null) {
            placeholders.putIfAbsent(type, new Entry<>(engine, AssetKey.of(type, "(placeholder)"), true));
            return placeholder(type);
        }
        return (Entry<T>) entry;
    }

    @Nullable
    Location locate(AssetKey<?> key) throws IOException {
        return engine.mounts.locate(key.path(), engine.loaders.of(key.type()).extensions(), key.isUnlisted());
    }

    /** As {@link #locate}, leaving it to the load to say why there is no file. An unknown type is still refused. */
    @Nullable
    Location tryLocate(AssetKey<?> key) {
        engine.loaders.of(key.type());
        try {
            return locate(key);
        } catch (IOException | RuntimeException refused) {
            return null;
        }
    }

    private boolean isOffList(AssetKey<?> key) {
        AssetList list = engine.mounts.assetList();
        try {
            return list != null
                    && list.find(key.path(), engine.loaders.of(key.type()).extensions()) == null;
        } catch (IOException ambiguous) {
            return false;
        }
    }

    @SuppressWarnings("unchecked") // The type is compared.
    private <T> @Nullable Entry<T> find(String folded, AssetKey<T> key, @Nullable Location file) {
        Entry<?> alike = null;
        for (Card card = cards.get(folded); card != null; card = card.next) {
            Entry<?> entry = card.get();
            if (entry != null && entry.key.type() == key.type() && entry.key.hasOptionsOf(key)) {
                if (entry.key.path().equals(key.path())) {
                    return (Entry<T>) entry;
                }
                alike = leadsTo(entry, file) ? entry : alike;
            }
        }
        return (Entry<T>) alike;
    }

    /** An entry keeps the spelling that it began with, though its file may since have come, gone or been covered. */
    private boolean leadsTo(Entry<?> entry, @Nullable Location file) {
        Location own = tryLocate(entry.key);
        if (own == null) {
            return file == null;
        }
        return file != null && own.identity().equals(file.identity());
    }

    private void dropCollected() {
        while (collected.poll() instanceof Card gone) {
            Card kept = null;
            for (Card card = cards.remove(gone.foldedPath), next; card != null; card = next) {
                next = card.next;
                if (!card.refersTo(null)) {
                    card.next = kept;
                    kept = card;
                }
            }
            if (kept != null) {
                cards.put(gone.foldedPath, kept);
            }
        }
    }
}
