package rgame.core.internal.loading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetNotFoundException;
import rgame.core.internal.files.Access;
import rgame.core.internal.files.Borrowings;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.files.NearestFile;
import rgame.core.internal.files.References;
import rgame.core.internal.spelling.Spelling;

/** Words the error of a file that is in none of the mounts. */
public final class MissingFiles {
    private MissingFiles() {}

    /** Returns the error for a normal path. */
    public static AssetNotFoundException error(String type, String path, boolean unlisted, Mounts mounts) {
        List<String> searched =
                mounts.all().stream().map(mount -> mount.source().name()).toList();
        String where = searched.isEmpty() ? "the mounts, since there are none" : String.join(", ", searched);
        String nearest = nearestTo(path, mounts);
        List<String> advice = new ArrayList<>();
        if (nearest != null) {
            advice.add(didYouMean(nearest));
        }
        Borrowings cart = mounts.cart();
        if (Spelling.isAbsolute(path)) {
            where = Spelling.folderOf(path);
        } else if (!unlisted && isOffList(path, mounts)) {
            where = "the asset list of strict mode";
            advice.add("Add it to the list, or use AssetKey.unlisted().");
        }
        if (cart != null && !Spelling.isAbsolute(path)) {
            advice.add("In the cart it belongs at " + cart.placeOf(path) + ".");
        }
        if (advice.isEmpty()) {
            advice.add("Check the path, or mount the folder that has the file.");
        }
        return new AssetNotFoundException(
                List.of(), type + " " + quoted(path) + " not found in " + where, String.join(" ", advice), nearest);
    }

    /** Returns the error as the file that refers to the missing one has it: with its spelling, and a guess that works there. */
    static AssetNotFoundException respelled(
            AssetNotFoundException error, String path, String spelling, References from) {
        String nearest = error.nearest().orElse(null);
        return new AssetNotFoundException(
                List.of(),
                error.problem().replace(quoted(path), quoted(spelling)),
                nearest == null
                        ? error.suggestion()
                        : error.suggestion().replace(didYouMean(nearest), didYouMean(from.spell(nearest))),
                nearest);
    }

    private static String quoted(String path) {
        return "\"" + path + "\"";
    }

    private static String didYouMean(String path) {
        return "Did you mean " + path + "?";
    }

    private static @Nullable String nearestTo(String path, Mounts mounts) {
        try {
            return NearestFile.to(path, mounts)
                    .filter(near -> !near.equals(path))
                    .orElse(null);
        } catch (IOException | RuntimeException unlistable) {
            return null;
        }
    }

    private static boolean isOffList(String path, Mounts mounts) {
        try {
            return mounts.assetList() != null && !mounts.exists(path, Access.GAME);
        } catch (IOException unknown) {
            return true;
        }
    }
}
