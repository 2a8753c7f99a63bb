package rgame.core.internal.loading;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetKey;
import rgame.core.internal.files.Access;
import rgame.core.internal.files.AssetList;
import rgame.core.internal.files.Location;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.spelling.Spelling;

/** Finds the file of a key whose path is normal. Safe from any thread. */
public final class Locator {
    private final Mounts mounts;
    private final Loaders loaders;

    public Locator(Mounts mounts, Loaders loaders) {
        this.mounts = mounts;
        this.loaders = loaders;
    }

    /** Returns null if there is none. */
    public @Nullable Location locate(AssetKey<?> key) throws IOException {
        return mounts.locate(key.path(), loaders.of(key.type()).extensions(), Keys.accessOf(key));
    }

    /** As {@link #locate}, leaving it to the load to say why there is no file. An unknown type is still refused. */
    public @Nullable Location tryLocate(AssetKey<?> key) {
        List<String> extensions = loaders.of(key.type()).extensions();
        try {
            return mounts.locate(key.path(), extensions, Keys.accessOf(key));
        } catch (IOException | RuntimeException refused) {
            return null;
        }
    }

    /** Tells whether a key, as the game spells it, is a good path with no file at it. */
    public boolean isAbsent(AssetKey<?> key) {
        try {
            return locate(key.withPath(Spelling.normalize(key.path()))) == null;
        } catch (IOException refused) {
            return false;
        }
    }

    /** Tells whether a key leads to a file that may be read. */
    boolean exists(AssetKey<?> key) throws IOException {
        return mounts.exists(key.path(), loaders.of(key.type()).extensions(), Keys.accessOf(key));
    }

    /** Tells an entry how large its file is, if it is still to be loaded and the source can say. */
    public void measure(Entry<?> entry) {
        Location file = entry.isReady() ? null : tryLocate(entry.key());
        try {
            entry.expectBytes(
                    file == null ? 0 : Math.max(0, file.mount().source().size(file.stored())));
        } catch (IOException | RuntimeException leftToTheLoad) {
            entry.expectBytes(0);
        }
    }

    /** Returns the one key of all that lead to a file, with no mark that makes no difference. */
    <T> AssetKey<T> canonical(AssetKey<T> asked, @Nullable Location file) {
        String path = file == null ? asked.path() : file.identity();
        String boundary = file == null ? Keys.accessOf(asked).boundary() : needsBoundary(file) ? file.boundary() : null;
        return Keys.at(asked, path, new Access(asked.isUnlisted() && isOffList(asked), boundary));
    }

    private boolean needsBoundary(Location file) {
        try {
            return Spelling.isAbsolute(file.path()) && !mounts.readsAsForTheGame(file);
        } catch (IOException unknown) {
            return true;
        }
    }

    private boolean isOffList(AssetKey<?> key) {
        AssetList list = mounts.assetList();
        try {
            return list != null && list.find(key.path(), loaders.of(key.type()).extensions()) == null;
        } catch (IOException ambiguous) {
            return false;
        }
    }
}
