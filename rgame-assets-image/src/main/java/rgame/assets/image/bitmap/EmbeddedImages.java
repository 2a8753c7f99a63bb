package rgame.assets.image.bitmap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Image;
import rgame.core.AssetKey;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Successor;

/**
 * One manager's images that lie inside assets of other types. It leads an image that a game has kept to the one that was
 * made in the same turn by the load that took its asset's place, so that loaders need not say where their images are.
 */
public final class EmbeddedImages {
    /** The images of one load, in the order that it made them. */
    private static final class Edition {
        final List<Image> images = new ArrayList<>();
        long weight;
    }

    private final Map<LoadContext, Edition> loading = new WeakHashMap<>();

    /** Those not yet disposed, oldest first. A second is a reload that has not been swapped in. */
    private final Map<AssetKey<?>, List<Edition>> alive = new HashMap<>();

    private EmbeddedImages() {}

    /** Adds the image that is made for a successor, and sets the asset's weight to that of its images so far. */
    public static Image add(LoadContext context, Function<Successor<Image>, Image> maker) {
        EmbeddedImages all = context.shared(EmbeddedImages.class, EmbeddedImages::new);
        AssetKey<?> key = context.key();
        Edition edition = all.editionOf(context);
        int turn = edition.images.size();
        Successor<?> asset = context.successor(key.type());
        Image image = maker.apply(
                new IndirectSuccessor(asset::isDue, () -> asset.find() == null ? null : all.find(key, edition, turn)));
        all.append(edition, image);
        context.weight(edition.weight);
        return image;
    }

    private synchronized Edition editionOf(LoadContext context) {
        Edition known = loading.get(context);
        if (known != null) {
            return known;
        }
        AssetKey<?> key = context.key();
        Edition edition = new Edition();
        context.onDispose(() -> forget(key, edition));
        loading.put(context, edition);
        alive.computeIfAbsent(key, unused -> new ArrayList<>()).add(edition);
        return edition;
    }

    private synchronized void append(Edition edition, Image image) {
        edition.images.add(image);
        edition.weight += image.weight();
    }

    /** Where the asset now has fewer images, its last one stands in. */
    private synchronized @Nullable Image find(AssetKey<?> key, Edition earlier, int turn) {
        List<Edition> editions = alive.getOrDefault(key, List.of());
        for (int i = 0; i < editions.size(); i++) {
            Edition edition = editions.get(i);
            if (edition != earlier && !edition.images.isEmpty()) {
                return edition.images.get(Math.min(turn, edition.images.size() - 1));
            }
        }
        return null;
    }

    private synchronized void forget(AssetKey<?> key, Edition edition) {
        edition.images.clear();
        alive.computeIfPresent(key, (unused, editions) -> {
            editions.remove(edition);
            return editions.isEmpty() ? null : editions;
        });
    }
}
