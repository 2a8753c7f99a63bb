package rgame.core.internal.files;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.source.Source;

/** The paths that exist in strict mode. They are searched as a source is, so the same spellings work. */
public final class AssetList {
    private static final byte[] NO_CONTENT = {};

    private final Map<String, byte[]> paths = new ConcurrentHashMap<>();
    private final MountedSource mount = new MountedSource(Source.memory(paths));

    AssetList() {}

    /** Lets more files exist. */
    public void add(Collection<String> more) {
        for (String path : more) {
            paths.put(path, NO_CONTENT);
        }
        mount.forget();
    }

    /** Returns the listed path that a spelling names. */
    public @Nullable Location find(String path, @Nullable List<String> extensions) throws IOException {
        return Search.inListings(List.of(mount), path, extensions);
    }

    MountedSource mount() {
        return mount;
    }
}
