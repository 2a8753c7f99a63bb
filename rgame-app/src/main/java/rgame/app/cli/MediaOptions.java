package rgame.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import rgame.core.AssetManager;
import rgame.core.Limits;
import rgame.core.source.Source;

/** The options that say where the files are. A command takes them as a {@code @Mixin}, and calls {@link #open}. */
public final class MediaOptions {
    /** What a tool keeps of assets that it is done with, since the next ones often share their parts. */
    public static final long CACHED_BYTES = 64L << 20;

    @Option(
            names = "--root",
            paramLabel = "DIR",
            description =
                    "A folder, zip or pack to mount. May repeat, later over earlier. Default: the current folder.")
    private List<Path> roots = new ArrayList<>();

    @Option(names = "--cart", paramLabel = "DIR", description = "A game's own folder, to boot over the roots.")
    private @Nullable Path cart;

    @Option(
            names = "--limit",
            paramLabel = "NAME=N",
            converter = {Name.class, Ceiling.class},
            description = "Changes a limit that a refusal names, such as file-size=500000000. May repeat.")
    private Map<String, Long> ceilings = new LinkedHashMap<>();

    /** Returns a manager of the roots and the cart, with no devices. */
    public AssetManager open() {
        return open(AssetManager.builder().memoryBudget(CACHED_BYTES));
    }

    /** Builds a manager with the limits, the roots over whatever the builder has mounted, and the cart on top. */
    public AssetManager open(AssetManager.Builder builder) {
        for (Path root : roots()) {
            builder.mount(sourceOf(root));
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

    /** Returns the source of a folder, or of a zip or a pack. */
    public static Source sourceOf(Path root) {
        return Files.isRegularFile(root) ? Source.archive(root) : Source.directory(root);
    }

    /** Tells whether {@code --root} was given. */
    public boolean hasRoots() {
        return !roots.isEmpty();
    }

    /** Returns the roots, lowest first, or else the current folder. */
    public List<Path> roots() {
        return hasRoots() ? List.copyOf(roots) : List.of(Path.of("."));
    }

    /** Returns the cart's folder. */
    public Optional<Path> cart() {
        return Optional.ofNullable(cart);
    }

    /** Returns all that is mounted, the topmost first. */
    public List<Path> layers() {
        List<Path> layers = new ArrayList<>(roots());
        cart().ifPresent(layers::add);
        Collections.reverse(layers);
        return layers;
    }

    /** Returns the limits, with the changes that were asked for. */
    public Limits limits() {
        Limits limits = Limits.DEFAULT;
        for (Map.Entry<String, Long> ceiling : ceilings.entrySet()) {
            limits = limits.with(ceiling.getKey(), ceiling.getValue());
        }
        return limits;
    }

    static final class Name implements ITypeConverter<String> {
        @Override
        public String convert(String name) {
            if (name.isEmpty()) {
                throw new TypeConversionException("the limit's name is missing");
            }
            return name;
        }
    }

    static final class Ceiling implements ITypeConverter<Long> {
        @Override
        public Long convert(String digits) {
            if (!digits.matches("[0-9]{1,18}")) {
                throw new TypeConversionException("\"" + digits + "\" is not a whole number from 0");
            }
            return Long.valueOf(digits);
        }
    }
}
