package rgame.core.internal.loading;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetKey;
import rgame.core.internal.files.Location;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Lists;
import rgame.core.internal.spelling.Spelling;

/** Gives every spelling of an asset the same {@link Entry}, for as long as anyone refers to it. Safe from any thread. */
public final class Catalog {
    /** Makes the entries, which are also the game's handles. */
    public interface EntryFactory {
        <T> Entry<T> create(AssetKey<T> key, boolean isPlaceholder);
    }

    private static final class Card extends WeakReference<Entry<?>> {
        final String foldedPath;

        Card(Entry<?> entry, String foldedPath, ReferenceQueue<Entry<?>> collected) {
            super(entry, collected);
            this.foldedPath = foldedPath;
        }
    }

    private final Locator locator;
    private final EntryFactory factory;
    private final ReferenceQueue<Entry<?>> collected = new ReferenceQueue<>();
    private final Map<Class<?>, Entry<?>> placeholders = new ConcurrentHashMap<>();

    /** The entries whose paths differ at most in letter case. */
    @GuardedBy("this")
    private final Map<String, List<Card>> cards = new HashMap<>();

    public Catalog(Locator locator, EntryFactory factory) {
        this.locator = locator;
        this.factory = factory;
    }

    /** Returns the entry for a key. One whose file is missing fails when it loads. */
    public <T> Entry<T> entryFor(AssetKey<T> spelled) {
        AssetKey<T> asked = spelled.withPath(Spelling.normalize(spelled.path()));
        Location file = locator.tryLocate(asked);
        return findOrCreate(locator.canonical(asked, file), asked.path(), file);
    }

    /** Returns an entry that nobody else can find. */
    public <T> Entry<T> privateEntryFor(AssetKey<T> key) {
        return factory.create(entryFor(key).key(), false);
    }

    /** Returns the entry for a key, and those of the same file outside the mounts that are confined to other folders. */
    public List<Entry<?>> everyEntryFor(AssetKey<?> key) {
        Entry<?> own = entryFor(key);
        Set<Entry<?>> all = new LinkedHashSet<>(List.of(own));
        synchronized (this) {
            for (Card card : cards.getOrDefault(Spelling.fold(own.key().path()), List.of())) {
                Entry<?> other = card.get();
                if (other != null && Keys.differOnlyInBoundary(other.key(), own.key())) {
                    all.add(other);
                }
            }
        }
        return List.copyOf(all);
    }

    @SuppressWarnings("unchecked") // Each is stored under its own type.
    public <T> Entry<T> placeholder(Class<T> type) {
        Entry<?> known = placeholders.get(type);
        return (Entry<T>)
                (known != null
                        ? known
                        : placeholders.computeIfAbsent(
                                type, absent -> factory.create(AssetKey.of(type, "(placeholder)"), true)));
    }

    private synchronized <T> Entry<T> findOrCreate(AssetKey<T> key, String askedPath, @Nullable Location file) {
        dropCollected();
        String folded = Spelling.fold(key.path());
        Entry<T> entry = find(folded, key, file);
        // While the file was missing it may have been asked for in another form, or without its extension.
        if (entry == null && !key.path().equals(askedPath)) {
            entry = find(Spelling.fold(askedPath), key, file);
        }
        if (entry == null && file != null && folded.lastIndexOf('.') > 0) {
            entry = find(folded.substring(0, folded.lastIndexOf('.')), key, file);
        }
        if (entry == null) {
            entry = factory.create(key, false);
            cards.put(folded, Lists.with(cards.getOrDefault(folded, List.of()), new Card(entry, folded, collected)));
        }
        return entry;
    }

    @GuardedBy("this")
    @SuppressWarnings("unchecked") // The type is compared.
    private <T> @Nullable Entry<T> find(String folded, AssetKey<T> key, @Nullable Location file) {
        Entry<?> alike = null;
        for (Card card : cards.getOrDefault(folded, List.of())) {
            Entry<?> entry = card.get();
            if (entry != null && Keys.differOnlyInPath(entry.key(), key)) {
                if (entry.key().path().equals(key.path())) {
                    return (Entry<T>) entry;
                }
                alike = leadsTo(entry, file) ? entry : alike;
            }
        }
        return (Entry<T>) alike;
    }

    /** An entry keeps the spelling that it began with, though its file may since have come, gone or been covered. */
    private boolean leadsTo(Entry<?> entry, @Nullable Location file) {
        Location own = locator.tryLocate(entry.key());
        return own == null ? file == null : file != null && own.identity().equals(file.identity());
    }

    /** Lets go of the cards of entries that nobody refers to any more. */
    public void tidy() {
        if (collected.poll() instanceof Card gone) {
            synchronized (this) {
                drop(gone);
                dropCollected();
            }
        }
    }

    @GuardedBy("this")
    private void dropCollected() {
        while (collected.poll() instanceof Card gone) {
            drop(gone);
        }
    }

    @GuardedBy("this")
    private void drop(Card gone) {
        List<Card> alike = Objects.requireNonNull(cards.get(gone.foldedPath));
        alike.remove(gone);
        if (alike.isEmpty()) {
            cards.remove(gone.foldedPath);
        }
    }
}
