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
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.zip.ZipException;
import java.util.zip.ZipOutputStream;
import rgame.app.cli.FileSelection;
import rgame.app.cli.Parallel;
import rgame.app.cli.Replacement;
import rgame.app.pack.Packed.Origin;
import rgame.app.survey.Finding;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.AssetTools;
import rgame.core.spi.AssetFile;

/** Writes one pack. Files are baked on all cores and written in the order of their paths. */
public final class PackWriter {
    private static final int BUFFER_BYTES = 256 << 10;

    /**
     * What went into a pack.
     *
     * @param baked the files that were baked now
     * @param reused those whose baked entries were taken from the pack that was there, or from a mounted one
     * @param carried those that went in as they are
     * @param bytes the size of the pack
     * @param broken why some of the carried ones could not be baked
     */
    public record Result(int baked, int reused, int carried, long bytes, List<Finding> broken) {}

    private final AssetTools tools;
    private final List<Path> layers;
    private final Set<String> kept;
    private final boolean strict;
    private final Map<Origin, Integer> counts = new EnumMap<>(Origin.class);
    private final List<Finding> broken = new ArrayList<>();
    private final List<Finding> unreadable = new ArrayList<>();
    private int finished;

    /**
     * @param layers what the manager has mounted, the topmost first
     * @param kept the files whose originals go in beside their baked forms
     * @param strict whether a file that cannot be baked stops the pack
     */
    PackWriter(AssetManager assets, List<Path> layers, Set<String> kept, boolean strict) {
        this.tools = assets.tools();
        this.layers = layers;
        this.kept = kept;
        this.strict = strict;
    }

    /** Does what {@code rgame pack --root folder -o pack} does, for a pack that lies outside the folder. */
    public static Result pack(Path folder, Path pack) throws IOException {
        try (AssetManager assets = AssetManager.open(folder)) {
            return new PackWriter(assets, List.of(folder), Set.of(), false)
                    .write(FileSelection.all(assets), pack, done -> {});
        }
    }

    /** Writes the files, whose paths are sorted, and tells a listener how many are done. */
    Result write(List<String> files, Path pack, IntConsumer listener) throws IOException {
        try (Replacement output = new Replacement(pack);
                ZipOutputStream zip = new ZipOutputStream(
                        new BufferedOutputStream(Channels.newOutputStream(output.channel()), BUFFER_BYTES))) {
            // Both are closed before the rename, which Windows needs.
            try (BakedEntries previous = new BakedEntries(pack);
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
            zip.finish();
            zip.flush();
            output.channel().force(false);
            output.commit();
        }
        return new Result(count(Origin.BAKED), count(Origin.REUSED), count(Origin.CARRIED), Files.size(pack), broken);
    }

    private Parallel.Finish prepare(String path, BakedEntries previous, MountedPacks mounted, ZipOutputStream zip) {
        try {
            Packed alreadyBaked = mounted.find(path);
            if (alreadyBaked != null) {
                return () -> append(alreadyBaked, zip);
            }
            AssetFile file = tools.file(path);
            try {
                Packed packed = bakeOrCarry(file, previous);
                return () -> append(packed, zip);
            } catch (AssetException fault) {
                Packed packed = Packed.carried(file, Scan.of(file, ""), Scan.deflates(file));
                return () -> {
                    broken.add(Finding.of(fault, path));
                    append(packed, zip);
                };
            }
        } catch (AssetException e) {
            return () -> unreadable.add(Finding.of(e, path));
        } catch (IOException e) {
            return () ->
                    unreadable.add(new Finding(path, 0, Finding.Kind.FAULT, "it cannot be read: " + e.getMessage()));
        }
    }

    private Packed bakeOrCarry(AssetFile file, BakedEntries previous) throws IOException {
        String path = file.path();
        boolean keep = kept.contains(path);
        String recipe = tools.recipeOf(path);
        Scan scan = Scan.of(file, keep && !recipe.isEmpty() ? recipe + " keep" : recipe);
        if (!recipe.isEmpty()) {
            String comment = BakedEntries.MARK + scan.fingerprint();
            byte[] old = comment.equals(previous.commentOf(path)) ? previous.read(path) : null;
            if (old != null) {
                return Packed.baked(path, old, comment, Origin.REUSED);
            }
            byte[] baked = tools.bake(path, keep).orElse(null);
            if (baked != null) {
                return Packed.baked(path, baked, comment, Origin.BAKED);
            }
        }
        // A song seeks in its file, which is immediate only in a stored entry.
        return Packed.carried(
                file, scan, Scan.deflates(file) && !tools.typesOf(path).contains("song"));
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

    private void refuseIfFaulty(Path pack) throws IOException {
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
