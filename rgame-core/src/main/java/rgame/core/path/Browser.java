package rgame.core.path;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import rgame.core.spelling.Glob;
import rgame.core.spelling.NearMiss;
import rgame.core.spelling.Spelling;

/** Answers what the mounts hold, as one merged tree. */
public final class Browser {
    private static final int FILES_TO_SUGGEST_FROM = 2000;

    private final Mounts mounts;

    /** Browses these mounts, or their list in strict mode. */
    public Browser(Mounts mounts) {
        this.mounts = mounts;
    }

    /** Tells whether a normal path names a file, or a piece of one, inside the mounts. */
    public boolean exists(String path, boolean unlisted) throws IOException {
        AssetList list = mounts.assetList();
        try {
            if (list != null && !unlisted && !Spelling.isAbsolute(path)) {
                return list.find(path, null) != null;
            }
            Location file = mounts.locate(path, null, unlisted);
            Path disk = file == null ? null : file.layer().onDisk(file.stored());
            if (file != null && disk != null && !Files.exists(disk)) {
                file.layer().forget();
                file = mounts.locate(path, null, unlisted);
            }
            if (file != null) {
                mounts.checkConfined(file);
            }
            return file != null;
        } catch (PathException refused) {
            return false;
        }
    }

    /** Returns the sorted paths of the files in a folder, or of all below it. */
    public List<String> files(String folder, boolean deep) throws IOException {
        return files(visibleLayers(), folder, deep);
    }

    private List<String> files(List<Layer> layers, String folder, boolean deep) throws IOException {
        String inside = Spelling.climbs(folder) ? References.reentering(mounts, folder) : folder;
        SortedSet<String> files = new TreeSet<>();
        if (Spelling.isAbsolute(inside)) {
            collectAbsolute(inside, deep, files);
            return List.copyOf(files);
        }
        Set<String> hidden = new HashSet<>();
        for (Layer layer : layers) {
            if (layer.onDisk("") != null) {
                layer.recheck(inside);
            }
            List<String> own = walk(layer, inside, deep, Integer.MAX_VALUE);
            own.removeIf(path -> hidden.contains(Spelling.fold(path)));
            own.forEach(path -> hidden.add(Spelling.fold(path)));
            files.addAll(own);
        }
        return List.copyOf(files);
    }

    /** Returns the sorted names of a folder's files of one extension, from the listings as they are. */
    public List<String> namesWithExtension(String folder, String extension) throws IOException {
        Layer holder = Spelling.isAbsolute(folder) ? layerHolding(folder) : null;
        String inside = holder == null ? folder : String.valueOf(holder.relative(folder));
        SortedSet<String> names = new TreeSet<>();
        for (Layer layer : holder == null ? visibleLayers() : List.of(holder)) {
            for (String stored : layer.foldersNamed(inside)) {
                names.addAll(layer.listing(stored).withExtension(extension));
            }
        }
        return List.copyOf(names);
    }

    /** Returns the sorted paths of the files that a normal pattern matches. */
    public List<String> matching(String pattern, boolean unlisted) throws IOException {
        Glob glob = new Glob(pattern);
        return files(unlisted ? mounts.layers() : visibleLayers(), glob.folder(), glob.isDeep()).stream()
                .filter(glob::matches)
                .toList();
    }

    /** Returns a file that a missing one may have been meant to be. */
    public Optional<String> nearest(String path) throws IOException {
        List<String> candidates = new ArrayList<>();
        for (Layer layer : visibleLayers()) {
            candidates.addAll(walk(layer, Spelling.folderOf(path), false, FILES_TO_SUGGEST_FROM));
            candidates.addAll(walk(layer, "", true, FILES_TO_SUGGEST_FROM));
        }
        candidates.sort(null);
        return NearMiss.among(candidates, path);
    }

    private List<Layer> visibleLayers() {
        AssetList list = mounts.assetList();
        return list == null ? mounts.layers() : List.of(list.layer());
    }

    private void collectAbsolute(String folder, boolean deep, Set<String> files) throws IOException {
        Layer layer = layerHolding(folder);
        String relative = layer == null ? null : layer.relative(folder);
        if (layer == null || relative == null) {
            throw References.outside(folder, Spelling.join(folder, "*"));
        }
        layer.recheck(relative);
        for (String path : walk(layer, relative, deep, Integer.MAX_VALUE)) {
            files.add(String.valueOf(layer.absolute(path)));
        }
    }

    private @Nullable Layer layerHolding(String absoluteFolder) throws IOException {
        for (Layer layer : mounts.layers()) {
            if (layer.relative(absoluteFolder) != null) {
                return layer;
            }
        }
        return mounts.looseFiles().layerOf(Spelling.join(absoluteFolder, "*"));
    }

    private List<String> walk(Layer layer, String top, boolean deep, int most) throws IOException {
        List<String> files = new ArrayList<>();
        Deque<String> folders = new ArrayDeque<>(layer.foldersNamed(top));
        Set<Path> linkTargets = new HashSet<>();
        int names = 0;
        while (!folders.isEmpty() && names < most) {
            String folder = folders.remove();
            if (!mayEnter(layer, folder, linkTargets)) {
                continue;
            }
            for (String name : layer.listing(folder).names) {
                if (names++ >= most) {
                    break;
                } else if (!name.endsWith("/")) {
                    files.add(Spelling.compose(Spelling.join(folder, name)));
                } else if (deep) {
                    folders.add(Spelling.join(folder, name.substring(0, name.length() - 1)));
                }
            }
        }
        return files;
    }

    /** Keeps a walk inside the mounts, and follows no two links to one folder, so that it ends. */
    private boolean mayEnter(Layer layer, String folder, Set<Path> linkTargets) throws IOException {
        Path disk = layer.onDisk(folder);
        if (disk == null || folder.isEmpty()) {
            return true;
        }
        if (!Files.isDirectory(disk) || mounts.escapeOf(layer, folder) != null) {
            return false;
        }
        if (!Files.isSymbolicLink(disk)) {
            return true;
        }
        Path target = disk.toRealPath();
        return !disk.resolveSibling(".").toRealPath().startsWith(target) && linkTargets.add(target);
    }
}
