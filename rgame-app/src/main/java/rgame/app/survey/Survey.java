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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.app.cli.FileTypes;
import rgame.app.cli.LogLines;
import rgame.app.cli.MediaOptions;
import rgame.app.cli.Parallel;
import rgame.app.cli.Progress;
import rgame.app.survey.Reference.Kind;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Bytes;
import rgame.core.Handle;
import rgame.core.Status;
import rgame.core.spi.AssetLoader;

/** Loads assets and all that they lead to, on all cores. It owns none of them, so the memory budget bounds it. */
public final class Survey implements AutoCloseable {
    private final AssetManager assets;
    private final Map<Class<?>, String> typeNames = new HashMap<>();
    private final Map<Asset, Trace.Summary> traces = new ConcurrentHashMap<>();
    private final Map<Asset, Node> nodes = new LinkedHashMap<>();
    private final Map<String, Asset> byFile = new ConcurrentHashMap<>();
    private final Set<Asset> namedManifests = ConcurrentHashMap.newKeySet();

    /** Mounts the files in a manager of its own, whose loaders are watched. */
    public Survey(MediaOptions media) {
        AssetManager.Builder builder =
                AssetManager.builder().discoverLoaders(false).memoryBudget(MediaOptions.CACHED_BYTES);
        for (AssetLoader<?> loader :
                TracedLoader.discover((asset, trace) -> traces.merge(asset, trace, Trace.Summary::orFuller))) {
            builder.addLoader(loader);
            typeNames.put(loader.type(), loader.name());
        }
        assets = media.open(builder);
        LogLines.muteManager(true);
    }

    /** Returns the asset that each file most likely is. One that no loader recognizes is bytes, and is not read. */
    public List<Asset> assetsOf(List<String> files) throws IOException {
        List<Asset> all = new ArrayList<>();
        Parallel.inOrder(files, file -> {
            Asset asset = assetOf(file);
            return () -> all.add(asset);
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
            wave.sort(Comparator.comparingInt(asset -> FileTypes.rank(typeName(asset))));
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
                references.addAll(Manifests.linksOf(assets, asset, namedManifests.contains(asset)));
            } else if (!traceOf(asset).isConclusive()) {
                Handle<?> handle = assets.handle(asset.type(), asset.path());
                handle.get();
                if (handle.status() != Status.READY && !onMainThread) {
                    return null;
                }
                if (traceOf(asset).streams()) {
                    assets.tools().describe(handle); // reads it to its end
                }
            }
        } catch (AssetException e) {
            error = e;
        }
        for (Reference reference : traceOf(asset).references()) {
            references.add(reference.kind() == Kind.MENTION ? followed(reference) : reference);
        }
        return new Node(asset, typeName(asset), fileOf(asset.path()), bytesOf(asset), List.copyOf(references), error);
    }

    private Reference followed(Reference mention) {
        if (!assets.exists(mention.path())) {
            return mention;
        }
        Asset target = assetOf(fileOf(mention.path()));
        return new Reference(Kind.MENTION, mention.spelling(), mention.path(), target, mention.line());
    }

    private Asset assetOf(String file) {
        Asset known = byFile.get(file);
        if (known == null) {
            known = new Asset(likelyTypeOf(file), file);
            byFile.put(file, known);
        }
        return known;
    }

    private Class<?> likelyTypeOf(String file) {
        try {
            List<String> types = FileTypes.of(assets, file);
            return types.isEmpty() ? Bytes.class : assets.tools().typeNamed(types.get(0));
        } catch (AssetException unreadable) {
            return String.class; // reading it as text meets the same fault, and reports it
        }
    }

    /** Returns the file that a path names, or the path itself if there is none. */
    String fileOf(String path) {
        try {
            return assets.tools().file(path).path();
        } catch (AssetException missing) {
            return path;
        }
    }

    private long bytesOf(Asset asset) {
        long weight = traceOf(asset).weight();
        try {
            return weight >= 0 ? weight : assets.tools().file(asset.path()).size();
        } catch (IOException | AssetException unknown) {
            return 0;
        }
    }

    private Trace.Summary traceOf(Asset asset) {
        return traces.getOrDefault(asset, Trace.Summary.NONE);
    }

    private String typeName(Asset asset) {
        return typeNames.getOrDefault(asset.type(), asset.type().getName());
    }
}
