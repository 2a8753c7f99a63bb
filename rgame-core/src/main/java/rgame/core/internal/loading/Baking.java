package rgame.core.internal.loading;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;

/** Makes the entries of packs, from the loaders that recognize a file. */
public final class Baking {
    private Baking() {}

    /** As {@link AssetTools#recipeOf}. */
    public static String recipeOf(List<AssetLoader<?>> claimants) {
        StringBuilder recipe = new StringBuilder();
        boolean baked = false;
        for (AssetLoader<?> loader : claimants) {
            Baker<?> baker = loader.baker().orElse(null);
            baked |= baker != null;
            recipe.append(baker == null ? " " + loader.name() : " " + baker.format() + "/" + baker.version());
        }
        return baked ? BakedEntry.VERSION + recipe.toString() : "";
    }

    /** As {@link AssetTools#bake}. */
    public static Optional<byte[]> bake(MountedFile file, List<AssetLoader<?>> claimants, boolean keepOriginal)
            throws IOException {
        List<Baker<?>> bakers = claimants.stream()
                .<Baker<?>>flatMap(loader -> loader.baker().stream())
                .toList();
        if (bakers.isEmpty() || file.baked() != null) {
            return Optional.empty();
        }
        for (Baker<?> baker : bakers) {
            byte[] payload = baker.bake(file).orElse(null);
            if (payload != null) {
                byte[] original = file.bytes();
                boolean allReadIt = bakers.size() == claimants.size()
                        && bakers.stream().allMatch(other -> other.format().equals(baker.format()));
                boolean keep = keepOriginal || isText(original) || !allReadIt;
                byte[] entry = BakedEntry.write(baker.format(), baker.version(), payload, keep ? original : null);
                // A game with the default limits must be able to read it.
                return entry.length > Limit.FILE_SIZE.byDefault() ? Optional.empty() : Optional.of(entry);
            }
        }
        return Optional.empty();
    }

    private static boolean isText(byte[] content) {
        for (byte each : content) {
            if (each == 0) {
                return false;
            }
        }
        return true;
    }
}
