package rgame.app.survey;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.app.cli.Damage;
import rgame.app.cli.FileClasses;
import rgame.app.cli.FileTypes;
import rgame.app.cli.LogLines;
import rgame.app.cli.MediaOptions;
import rgame.app.cli.Parallel;
import rgame.app.cli.Progress;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Bytes;
import rgame.core.Handle;
import rgame.core.Status;
import rgame.core.spi.AssetFile;
import rgame.core.spi.LoadReport;
import rgame.core.spi.LoadReport.Kind;
import rgame.core.spi.Remark;

/** Loads assets and all that they lead to, on all cores. It owns none of them, so the memory budget bounds it. */
public final class Survey implements AutoCloseable {
    private final AssetManager assets;
    private final Map<Class<?>, String> typeNames = new HashMap<>();
    private final FileClasses classes;
    private boolean readsStreams = true;
    private final Reports reports;
    private final Map<Asset, Node> nodes = new LinkedHashMap<>();
    private final Map<String, LikelyAssets> byFile = new ConcurrentHashMap<>();
    private final Map<String, Optional<Damage>> damage = new ConcurrentHashMap<>();
    private final Set<Asset> namedManifests = ConcurrentHashMap.newKeySet();

    private Survey(MediaOptions media, FileClasses classes, boolean reviews) {
        this.classes = classes;
        reports = new Reports(reviews);
        assets = media.open(AssetManager.builder().listener(reports).memoryBudget(MediaOptions.CACHED_BYTES));
        assets.types().forEach(name -> typeNames.put(assets.tools().typeNamed(name), name));
        LogLines.muteManager(true);
    }

    /** Mounts the files in a manager of its own, to learn what refers to what. */
    public static Survey ofStructure(MediaOptions media, FileClasses classes) {
        return new Survey(media, classes, false);
    }

    /** As {@link #ofStructure}, and has the loaders review what they load. */
    public static Survey withReviews(MediaOptions media, FileClasses classes) {
        return new Survey(media, classes, true);
    }

    /** Has it only open what streams, so that damage further in goes unseen. */
    public void skipStreams() {
        readsStreams = false;
    }

    /** Returns the assets that files most likely are. One that no loader recognizes is bytes, and is not read. */
    public List<Asset> assetsOf(List<String> files) throws IOException {
        List<Asset> all = new ArrayList<>();
        Parallel.inOrder(files, file -> {
            List<Asset> ofFile = likelyAssetsOf(file).assets();
            return () -> all.addAll(ofFile);
        });
        return all;
    }

    /** Returns the asset of a manifest that the user named: by its path from the root, or else on the disk. */
    public Asset manifest(String name) {
        Asset manifest = Manifests.locate(assets, name);
        namedManifests.add(manifest);
        return manifest;
    }

    /** Loads assets, and all that they refer to. */
    public void visit(Collection<Asset> starts, Progress progress) throws IOException {
        Set<Asset> next = new LinkedHashSet<>(starts);
        while (true) {
            List<Asset> wave = new ArrayList<>(next);
            wave.removeIf(nodes::containsKey);
            if (wave.isEmpty()) {
                return;
            }
            // A part that was loaded with its whole is not loaded again.
            wave.sort(Comparator.comparingInt(this::rankOf).reversed());
            int total = nodes.size() + wave.size();
            next.clear();
            Parallel.inOrder(wave, asset -> {
                Node early = load(asset, false);
                return () -> {
                    Node node = early != null ? early : Objects.requireNonNull(load(asset, true));
                    nodes.put(asset, node);
                    next.addAll(targetsOf(node));
                    assets.update(Duration.ZERO);
                    progress.show(nodes.size(), total);
                };
            });
        }
    }

    /** Returns all that was visited. */
    public Collection<Node> nodes() {
        return nodes.values();
    }

    /** Returns one that was visited. */
    public Node node(Asset asset) {
        return Objects.requireNonNull(nodes.get(asset));
    }

    /** Returns visited assets, with all that they lead to. */
    public List<Node> reachedFrom(Collection<Asset> starts) {
        List<Node> reached = new ArrayList<>();
        Set<Asset> seen = new HashSet<>();
        for (Deque<Asset> open = new ArrayDeque<>(starts); !open.isEmpty(); ) {
            Asset asset = open.remove();
            if (seen.add(asset)) {
                reached.add(node(asset));
                open.addAll(targetsOf(node(asset)));
            }
        }
        return reached;
    }

    /** Tells whether a file was looked into: by a loader, or so far as to find it damaged. */
    public boolean hasRead(String file) {
        return reports.wasRead(file) || damageOf(file).isPresent();
    }

    Optional<Finding> damageOf(String file) {
        return damage.getOrDefault(file, Optional.empty()).map(found -> Finding.of(found, file));
    }

    AssetManager assets() {
        return assets;
    }

    @Override
    public void close() {
        assets.close();
        LogLines.muteManager(false);
    }

    private static List<Asset> targetsOf(Node node) {
        List<Asset> targets = new ArrayList<>();
        for (Reference reference : node.references()) {
            if (reference.target() != null) {
                targets.add(reference.target());
            }
        }
        return targets;
    }

    /** Returns nothing if the asset has steps that wait for the main thread. */
    private @Nullable Node load(Asset asset, boolean onMainThread) {
        List<Reference> references = new ArrayList<>();
        AssetException error = null;
        try {
            if (asset.type() == Bytes.class) {
                assets.tools().file(asset.path());
            } else if (asset.type() == AssetManifest.class) {
                Manifests.linksOf(assets, asset, namedManifests.contains(asset))
                        .forEach(link -> references.add(asTold(link)));
            } else if (!reports.areConclusive(asset)) {
                Handle<?> handle = assets.handle(reports.keyOf(asset));
                handle.get();
                if (handle.status() != Status.READY && !onMainThread) {
                    return null;
                }
                if (readsStreams
                        && reports.of(asset).filter(LoadReport::streams).isPresent()) {
                    assets.tools().describe(handle); // reads it to its end
                }
            }
        } catch (AssetException e) {
            error = e;
        }
        LoadReport report = reports.of(asset).orElse(null);
        String path = report == null ? asset.path() : report.file();
        Optional<AssetFile> found = find(path);
        String file = report == null ? found.map(AssetFile::path).orElse(path) : path;
        // Not computeIfAbsent: finding it may wait for a load, which must not hold the map.
        if (!damage.containsKey(file)) {
            damage.put(file, found.flatMap(this::findDamage));
        }
        if (report != null) {
            report.references().forEach(reference -> references.add(followed(reference)));
        }
        long bytes = report == null ? found.map(Survey::sizeOf).orElse(0L) : report.weight();
        List<Remark> remarks = report == null ? List.of() : report.remarks();
        return new Node(asset, typeName(asset), file, bytes, List.copyOf(references), remarks, error);
    }

    /** A manifest cannot name a game's class, so it lists such a file under another type. */
    private Reference asTold(Reference link) {
        Asset listed = link.target();
        Class<?> told = listed == null ? null : classes.ofFile(listed.path()).orElse(null);
        return listed == null || told == null
                ? link
                : new Reference(link.kind(), link.spelling(), link.path(), new Asset(told, listed.path()), link.line());
    }

    private Reference followed(LoadReport.Reference reference) {
        Asset target = reference.target().map(Asset::of).orElse(null);
        if (reference.kind() == Kind.MENTION && assets.exists(reference.path())) {
            target = likelyAssetsOf(fileOf(reference.path())).assets().get(0);
        }
        return new Reference(reference.kind(), reference.spelling(), reference.path(), target, reference.line());
    }

    private LikelyAssets likelyAssetsOf(String file) {
        LikelyAssets known = byFile.get(file);
        if (known == null) {
            known = classes.ofFile(file)
                    .map(type -> LikelyAssets.as(type, file, 0))
                    .orElseGet(() -> LikelyAssets.of(assets, file));
            byFile.put(file, known);
        }
        return known;
    }

    private int rankOf(Asset asset) {
        LikelyAssets likely = byFile.get(asset.path());
        return likely == null ? 0 : likely.rank();
    }

    private Optional<Damage> findDamage(AssetFile file) {
        try {
            return FileTypes.damageOf(assets, file);
        } catch (AssetException gone) {
            return Optional.empty();
        }
    }

    /** Returns the file that a path names, or the path itself if there is none. */
    String fileOf(String path) {
        return find(path).map(AssetFile::path).orElse(path);
    }

    private Optional<AssetFile> find(String path) {
        try {
            return Optional.of(assets.tools().file(path));
        } catch (AssetException missing) {
            return Optional.empty();
        }
    }

    private static long sizeOf(AssetFile file) {
        try {
            return file.size();
        } catch (IOException | AssetException unknown) {
            return 0;
        }
    }

    /** A type that serves only as a part, or is of a family, is named by its loader alone. */
    private String typeName(Asset asset) {
        String known = typeNames.get(asset.type());
        try {
            return known != null
                    ? known
                    : assets.tools().loaderOf(asset.type(), asset.path()).name();
        } catch (AssetException missing) {
            return asset.type().getSimpleName();
        }
    }
}
