package rgame.app.pack;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.zip.ZipException;
import java.util.zip.ZipOutputStream;
import rgame.app.cli.Damage;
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

    /**
     * What went into a pack.
     *
     * @param baked the files that were baked now
     * @param reused those whose baked entries were taken from the pack that was there, or from a mounted one
     * @param carried those that went in as they are
     * @param bytes the size of the pack
     * @param broken why some of the carried ones could not be baked
     * @param unknown those of the carried ones that no loader recognizes
     */
    record Result(int baked, int reused, int carried, long bytes, List<Finding> broken, List<String> unknown) {}

    private final AssetManager assets;
    private final AssetTools tools;
    private final List<Path> layers;
    private final Set<String> kept;
    private final boolean strict;
    private final Map<Origin, Integer> counts = new EnumMap<>(Origin.class);
    private final List<Finding> broken = new ArrayList<>();
    private final List<Finding> unreadable = new ArrayList<>();
    private final List<String> unknown = new ArrayList<>();
    private int finished;

    /**
     * @param layers what the manager has mounted, the topmost first
     * @param kept the files whose originals go in beside their baked forms
     * @param strict whether a file that cannot be baked stops the pack
     */
    PackWriter(AssetManager assets, List<Path> layers, Set<String> kept, boolean strict) {
        this.assets = assets;
        this.tools = assets.tools();
        this.layers = layers;
        this.kept = kept;
        this.strict = strict;
    }

    /** Writes the files, whose paths are sorted, and tells a listener how many are done. */
    Result write(List<String> files, Output pack, IntConsumer listener) throws IOException {
        try (Replacement output = pack.open();
                ZipOutputStream zip = new ZipOutputStream(
                        new BufferedOutputStream(Channels.newOutputStream(output.channel()), BUFFER_BYTES))) {
            // Both are closed before the rename, which Windows needs.
            try (BakedEntries previous = new BakedEntries(pack.place());
                    MountedPacks mounted = new MountedPacks(layers)) {
                Parallel.inOrder(files, path -> {
                    Parallel.Finish finish = prepare(path, previous, mounted, zip);
                    return () -> {
                        finish.run();
                        listener.accept(++finished);
                    };
                });
            }
            refuseIfFaulty(pack);
            zip.setComment(PackMarks.COMMENT);
            zip.finish();
            zip.flush();
            output.channel().force(false);
            output.commit();
        }
        return new Result(
                count(Origin.BAKED),
                count(Origin.REUSED),
                count(Origin.CARRIED),
                Files.size(pack.place()),
                broken,
                unknown);
    }

    private Parallel.Finish prepare(String path, BakedEntries previous, MountedPacks mounted, ZipOutputStream zip) {
        try {
            Packed alreadyBaked = mounted.find(path);
            if (alreadyBaked != null) {
                return () -> append(alreadyBaked, zip);
            }
            AssetFile file = tools.file(path);
            try {
                return bakeOrCarry(file, previous, zip);
            } catch (AssetException fault) {
                Finding finding = damageOf(file).orElseGet(() -> Finding.of(fault, path));
                return carryBroken(file, finding, zip);
            }
        } catch (AssetException e) {
            return () -> unreadable.add(Finding.of(e, path));
        } catch (IOException e) {
            return () ->
                    unreadable.add(new Finding(path, 0, Finding.Kind.FAULT, "it cannot be read: " + e.getMessage()));
        }
    }

    private Parallel.Finish bakeOrCarry(AssetFile file, BakedEntries previous, ZipOutputStream zip) throws IOException {
        String path = file.path();
        boolean keep = kept.contains(path);
        String recipe = tools.recipeOf(path);
        Scan scan = Scan.of(file, keep && !recipe.isEmpty() ? recipe + " keep" : recipe);
        if (!recipe.isEmpty()) {
            String comment = PackMarks.BAKED + scan.fingerprint();
            byte[] old = comment.equals(previous.commentOf(path)) ? previous.read(path) : null;
            if (old != null) {
                Packed packed = Packed.baked(path, old, comment, Origin.REUSED);
                return () -> append(packed, zip);
            }
            byte[] baked = tools.bake(path, keep).orElse(null);
            if (baked != null) {
                Packed packed = Packed.baked(path, baked, comment, Origin.BAKED);
                return () -> append(packed, zip);
            }
        }
        Finding damage = damageOf(file).orElse(null);
        return damage == null ? carry(file, scan, zip) : carryBroken(file, damage, zip);
    }

    private Parallel.Finish carry(AssetFile file, Scan scan, ZipOutputStream zip) throws IOException {
        List<AssetLoader<?>> loaders = FileTypes.recognizing(assets, file, file.path());
        // What streams seeks in its file, which is immediate only in a stored entry.
        boolean deflate = loaders.stream().noneMatch(AssetLoader::streams) && Scan.deflates(file);
        Packed packed = Packed.carried(file, scan, deflate);
        return () -> {
            if (loaders.isEmpty()) {
                unknown.add(file.path());
            }
            append(packed, zip);
        };
    }

    private Parallel.Finish carryBroken(AssetFile file, Finding fault, ZipOutputStream zip) throws IOException {
        Packed packed = Packed.carried(file, Scan.of(file, ""), Scan.deflates(file));
        return () -> {
            broken.add(fault);
            append(packed, zip);
        };
    }

    private Optional<Finding> damageOf(AssetFile file) {
        return FileTypes.hasKnownExtension(assets, file.path())
                ? Damage.of(file).map(damage -> Finding.of(damage, file.path()))
                : Optional.empty();
    }

    private void append(Packed packed, ZipOutputStream zip) throws IOException {
        try {
            zip.putNextEntry(packed.entry());
            packed.content().writeTo(zip);
            zip.closeEntry();
        } catch (ZipException e) {
            throw new IOException(packed.entry().getName() + " changed while it was being packed", e);
        }
        counts.merge(packed.origin(), 1, Integer::sum);
    }

    private void refuseIfFaulty(Output pack) throws IOException {
        List<Finding> faults = new ArrayList<>(unreadable);
        if (strict) {
            faults.addAll(broken);
        }
        if (!faults.isEmpty()) {
            StringBuilder message = new StringBuilder(pack + " was not written:");
            faults.stream().sorted().forEach(fault -> message.append('\n').append(fault));
            throw new IOException(message.toString());
        }
    }

    private int count(Origin origin) {
        return counts.getOrDefault(origin, 0);
    }
}
