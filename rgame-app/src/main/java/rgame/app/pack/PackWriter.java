package rgame.app.pack;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import rgame.app.cli.FileTypes;
import rgame.app.cli.Parallel;
import rgame.app.output.Output;
import rgame.app.output.PackMarks;
import rgame.app.output.Replacement;
import rgame.app.pack.Packed.Origin;
import rgame.app.survey.Finding;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.AssetTools;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;

/** Writes one pack. Files are baked on all cores and written in the order of their paths. */
final class PackWriter {
    private static final int BUFFER_BYTES = 256 << 10;

    /** A file's entry, with the length of the file itself, and its fault if it has one. */
    private record Prepared(
            Packed packed, long originalBytes, @Nullable Finding fault) {}

    private final AssetManager assets;
    private final AssetTools tools;
    private final List<Path> layers;
    private final Set<String> kept;
    private final boolean small;
    private final boolean strict;
    private final Map<Origin, Integer> counts = new EnumMap<>(Origin.class);
    private final SizesByType sizes = new SizesByType();
    private final List<Finding> broken = new ArrayList<>();
    private final List<Finding> unreadable = new ArrayList<>();
    private final UnknownFiles unknown;
    private int finished;

    /**
     * @param layers what the manager has mounted, the topmost first
     * @param kept the files whose originals go in beside their baked forms
     * @param small whether originals go in instead, as small as they deflate
     * @param strict whether a file that cannot be baked stops the pack
     */
    PackWriter(AssetManager assets, List<Path> layers, Set<String> kept, boolean small, boolean strict) {
        this.assets = assets;
        this.tools = assets.tools();
        this.unknown = new UnknownFiles(tools);
        this.layers = layers;
        this.kept = kept;
        this.small = small;
        this.strict = strict;
    }

    /** Writes the files, whose paths are sorted, and tells a listener how many are done. */
    Written write(List<String> files, Output pack, IntConsumer listener) throws IOException {
        try (Replacement output = pack.open();
                PackStream zip = new PackStream(
                        new BufferedOutputStream(Channels.newOutputStream(output.channel()), BUFFER_BYTES))) {
            // Both are closed before the rename, which Windows needs.
            try (BakedEntries previous = new BakedEntries(pack.place());
                    MountedPacks mounted = new MountedPacks(layers)) {
                Parallel.inOrder(files, path -> {
                    Parallel.Finish finish = start(path, previous, mounted, zip);
                    return () -> {
                        finish.run();
                        listener.accept(++finished);
                    };
                });
            }
            List<Finding> faults = new ArrayList<>(unreadable);
            faults.addAll(strict ? broken : List.of());
            Written.refuseIfAny(faults, pack);
            // A small pack is known by its entries' time, which costs no byte.
            zip.setComment(small && count(Origin.CARRIED) > 0 ? null : PackMarks.COMMENT);
            zip.finish();
            zip.flush();
            output.channel().force(false);
            output.commit();
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("baked", count(Origin.BAKED));
        facts.put("reused", count(Origin.REUSED));
        facts.put("carried", count(Origin.CARRIED));
        String summary = count(Origin.BAKED) + " baked, " + count(Origin.REUSED) + " unchanged, "
                + count(Origin.CARRIED) + " carried as they are";
        return new Written(Files.size(pack.place()), sizes, broken, unknown.find(), summary, facts);
    }

    private Parallel.Finish start(String path, BakedEntries previous, MountedPacks mounted, PackStream zip) {
        try {
            AssetFile file = tools.file(path);
            Packed alreadyBaked = small ? mounted.findOnlyBaked(file) : mounted.find(path);
            List<AssetLoader<?>> loaders = SizesByType.loadersOf(assets, path);
            Prepared prepared = alreadyBaked != null
                    ? new Prepared(alreadyBaked, alreadyBaked.entry().getSize(), null)
                    : prepare(file, loaders, previous);
            return () -> append(prepared, loaders, zip);
        } catch (AssetException e) {
            return () -> unreadable.add(Finding.of(e, path));
        } catch (IOException e) {
            return () -> unreadable.add(Written.unreadable(path, e));
        }
    }

    private Prepared prepare(AssetFile file, List<AssetLoader<?>> loaders, BakedEntries previous) throws IOException {
        String path = file.path();
        try {
            boolean keep = kept.contains(path);
            String recipe = tools.recipeOf(path);
            Scan scan = Scan.of(file, small ? "" : keep && !recipe.isEmpty() ? recipe + " keep" : recipe);
            Packed baked = recipe.isEmpty() ? null : bake(path, keep, scan, previous);
            // A small pack bakes only to find the same faults.
            if (baked != null && !small) {
                return new Prepared(baked, scan.size(), null);
            }
            return carry(file, scan, loaders, damageOf(file).orElse(null));
        } catch (AssetException fault) {
            return carry(file, Scan.of(file, ""), loaders, damageOf(file).orElseGet(() -> Finding.of(fault, path)));
        }
    }

    private @Nullable Packed bake(String path, boolean keep, Scan scan, BakedEntries previous) {
        String comment = PackMarks.BAKED + scan.fingerprint();
        byte[] old = !small && comment.equals(previous.commentOf(path)) ? previous.read(path) : null;
        if (old != null) {
            return Packed.baked(path, old, comment, Origin.REUSED);
        }
        return tools.bake(path, keep)
                .map(baked -> Packed.baked(path, baked, comment, Origin.BAKED))
                .orElse(null);
    }

    private Prepared carry(AssetFile file, Scan scan, List<AssetLoader<?>> loaders, @Nullable Finding fault)
            throws IOException {
        // What streams seeks in its file, which is immediate only in a stored entry.
        boolean streams = fault == null && loaders.stream().anyMatch(AssetLoader::streams);
        Packed packed = small ? Packed.small(file, scan) : Packed.carried(file, scan, !streams && Scan.deflates(file));
        return new Prepared(packed, scan.size(), fault);
    }

    private Optional<Finding> damageOf(AssetFile file) {
        return FileTypes.damageOf(assets, file).map(damage -> Finding.of(damage, file.path()));
    }

    private void append(Prepared prepared, List<AssetLoader<?>> loaders, PackStream zip) throws IOException {
        Packed packed = prepared.packed();
        zip.append(packed);
        counts.merge(packed.origin(), 1, Integer::sum);
        sizes.add(
                SizesByType.typeAmong(loaders),
                prepared.originalBytes(),
                packed.entry().getCompressedSize());
        if (prepared.fault() != null) {
            broken.add(prepared.fault());
        } else if (packed.origin() == Origin.CARRIED) {
            unknown.addCarried(packed.entry().getName(), loaders);
        }
    }

    private int count(Origin origin) {
        return counts.getOrDefault(origin, 0);
    }
}
