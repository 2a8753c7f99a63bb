package rgame.app.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rgame.app.output.Output;
import rgame.app.output.OutputKind;
import rgame.app.output.PlainFiles;
import rgame.core.AssetException;
import rgame.core.AssetInfo;
import rgame.core.AssetManager;
import rgame.core.Limits;
import rgame.core.Priority;
import rgame.core.source.Source;

/** The options that say where the files are. A command takes them as a {@code @Mixin}, and calls {@link #open}. */
public final class MediaOptions {
    /** What a tool keeps of assets that it is done with, since the next ones often share their parts. */
    public static final long CACHED_BYTES = 64L << 20;

    @Option(
            names = "--root",
            paramLabel = "DIR",
            description = "A folder, zip, pack or URI to mount. May repeat, later over earlier."
                    + " Default: the current folder.")
    private List<String> roots = new ArrayList<>();

    @Option(names = "--cart", paramLabel = "DIR", description = "A game's own folder, to boot over the roots.")
    private @Nullable Path cart;

    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Keeps what is fetched for a root that is a URI. Default: nothing is kept.")
    private @Nullable Path cache;

    @Option(
            names = "--key",
            paramLabel = "KEY",
            description = "The public key, or its file, that must have signed each root that is a URI.")
    private @Nullable String key;

    @Option(names = "--follow-links", description = "Follows links that lead out of a root. Not for strangers' files.")
    private boolean followsLinks;

    @Mixin
    private LimitOption limit = new LimitOption();

    /** Managers that are open together share these, and so see one version of a site. */
    private final Map<String, Source> provided = new HashMap<>();

    /** Returns a manager of the roots and the cart, with no devices. */
    public AssetManager open() {
        return open(AssetManager.builder().memoryBudget(CACHED_BYTES));
    }

    /** Builds a manager with the limits, the roots over whatever the builder has mounted, and the cart on top. */
    public AssetManager open(AssetManager.Builder builder) {
        for (String root : rootNames()) {
            builder.mount(placeOf(root)
                    .map(this::sourceOf)
                    .orElseGet(() -> provided.computeIfAbsent(root, this::providedFor)));
        }
        if (key != null && provided.isEmpty()) {
            throw new WrongUsageException("--key checks a --root that is a URI, and there is none");
        }
        AssetManager assets = builder.limits(limits()).build();
        try {
            if (cart != null) {
                assets.bootCart(cart);
            }
            return assets;
        } catch (RuntimeException e) {
            assets.close();
            throw e;
        }
    }

    /** Tells whether {@code --root} was given. */
    public boolean hasRoots() {
        return !roots.isEmpty();
    }

    /** Returns the roots that are on disk, lowest first. With none given, that is the current folder. */
    public List<Path> roots() {
        return rootNames().stream().flatMap(root -> placeOf(root).stream()).toList();
    }

    /** Returns the cart's folder. */
    public Optional<Path> cart() {
        return Optional.ofNullable(cart);
    }

    /** Returns all that is mounted from disk, the topmost first. */
    public List<Path> layers() {
        List<Path> layers = new ArrayList<>(roots());
        cart().ifPresent(layers::add);
        Collections.reverse(layers);
        return layers;
    }

    /** As {@link #layers}, down to the first URI, which may hide any file of those below it. */
    public List<Path> layersOverUris() {
        List<Path> layers = new ArrayList<>();
        for (String root : rootNames()) {
            placeOf(root).ifPresentOrElse(layers::add, layers::clear);
        }
        cart().ifPresent(layers::add);
        Collections.reverse(layers);
        return layers;
    }

    /** Returns what no output may replace: the layers and the cache. */
    public List<Path> inputs() {
        List<Path> inputs = layers();
        Optional.ofNullable(cache).ifPresent(inputs::add);
        return inputs;
    }

    /** As {@link #inputs()}, with the file of each asset that a manager has loaded. */
    public List<Path> inputs(AssetManager assets) {
        List<Path> inputs = inputs();
        for (AssetInfo asset : assets.snapshot()) {
            try {
                onDisk(assets.tools().file(asset.key().path()).path()).ifPresent(inputs::add);
            } catch (AssetException missing) {
                // Then there is nothing to lose.
            }
        }
        return inputs;
    }

    /** Returns the limits for a manager, with the changes that were asked for. */
    public Limits limits() {
        return limit.limits();
    }

    /** Returns the ceiling of {@link LimitOption#RENDER_PIXELS}. */
    public long renderPixels() {
        return limit.renderPixels();
    }

    /** Starts the downloads of files that will be read, or each thread would wait for one after another. */
    public void fetchAhead(List<String> paths, Predicate<String> willBeRead) throws IOException {
        for (Source source : provided.values()) {
            for (String path : paths) {
                try {
                    if (willBeRead.test(path) && onDisk(path).isEmpty()) {
                        source.fetch(path, Priority.NORMAL);
                    }
                } catch (NoSuchFileException inAnotherRoot) {
                    // Whoever reads it finds it there.
                }
            }
        }
    }

    boolean followsLinks() {
        return followsLinks;
    }

    /** Returns the file that a path names in the topmost folder that has it. */
    Optional<Path> onDisk(String path) {
        try {
            return layers().stream()
                    .map(layer -> layer.resolve(path))
                    .filter(PlainFiles::isFile)
                    .findFirst();
        } catch (InvalidPathException noNameOnThisSystem) {
            return Optional.empty();
        }
    }

    /** Returns the paths that a file has in the folders that hold it. */
    Set<String> pathsOf(Path realFile) throws IOException {
        Set<String> paths = new HashSet<>();
        for (Path layer : layers()) {
            Path root = layer.toRealPath();
            if (realFile.startsWith(root)) {
                paths.add(pathOf(realFile, root));
            }
        }
        return paths;
    }

    /** Spells what lies in a folder as a manager does. A URI has the name's bytes, whatever the locale. */
    public static String pathOf(Path file, Path folder) {
        String path = folder.toUri().relativize(file.toUri()).getPath().replaceFirst("/$", "");
        return Normalizer.normalize(path, Normalizer.Form.NFC);
    }

    private List<String> rootNames() {
        return hasRoots() ? roots : List.of(".");
    }

    private static Optional<Path> placeOf(String root) {
        try {
            return Roots.onDisk(root);
        } catch (IllegalArgumentException e) {
            throw new WrongUsageException("--root " + root + ": " + e.getMessage());
        }
    }

    private Source sourceOf(Path root) {
        if (PlainFiles.isFile(root)) {
            return Source.archive(root);
        }
        return followsLinks ? Source.directoryFollowingLinks(root) : Source.directory(root);
    }

    private Source providedFor(String uri) {
        if (cache == null) {
            cache = Roots.temporaryCache();
        }
        try {
            Output.claim(cache, OutputKind.CACHE, layers());
            return Source.of(URI.create(key == null ? uri : uri + "#" + KeyFiles.fragmentOf(key)), cache);
        } catch (IOException e) {
            throw new WrongUsageException("--cache: " + e.getMessage());
        } catch (IllegalArgumentException e) {
            throw new WrongUsageException("--root " + uri + ": " + e.getMessage());
        }
    }
}
