package rgame.app.pack;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import rgame.app.cli.Parallel;
import rgame.app.cli.Terminal;
import rgame.app.output.Replacement;
import rgame.app.pack.BundleWriter.Input;
import rgame.app.survey.Finding;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.spi.AssetFile;
import rgame.core.web.Bundle;
import rgame.core.web.WebIndex;

/** Writes one version of a site: the bundles that are missing, then the index, and only then does it prune. */
final class SiteWriter {
    private final SiteFolder site;
    private final @Nullable PrivateKey key;
    private final boolean prunes;
    private final byte[] earlierStored;
    private final WebIndex earlier;
    private final Map<String, Input> inputs = new HashMap<>();
    private final List<Bundle> bundles = new ArrayList<>();
    private final Map<String, Long> sizeByLocation = new HashMap<>();
    private final SizesByType sizes = new SizesByType();
    private int finished;
    private int added;
    private long addedBytes;

    /** Refuses a site whose players would take no index from this run. */
    SiteWriter(SiteFolder site, @Nullable PrivateKey key, boolean prunes) throws IOException {
        this.site = site;
        this.key = key;
        this.prunes = prunes;
        this.earlierStored = site.earlierIndex();
        try {
            this.earlier = earlierStored.length == 0 ? new WebIndex(0, List.of()) : WebIndex.read(earlierStored, null);
        } catch (IOException e) {
            throw new IOException(site.index() + " " + e.getMessage() + "\nTo replace it all the same, delete it.", e);
        }
        if (WebIndex.isSigned(earlierStored) && (key == null || !WebIndex.isSignedBy(earlierStored, key))) {
            throw new IOException(site.index() + (key == null ? " is signed" : " is signed with another key")
                    + ", and games that have that key would refuse the new one.\n"
                    + "Give its private key with --sign, or delete the index to start over.");
        }
    }

    /**
     * Writes the files, and tells a listener how many are done.
     *
     * @param layers what the manager has mounted, the topmost first
     */
    Written write(AssetManager assets, List<Path> layers, List<String> files, PartGraph graph, IntConsumer listener)
            throws IOException {
        if (files.size() > WebIndex.MOST_FILES) {
            throw new IOException("a site holds at most " + WebIndex.MOST_FILES + " files. Split them over several.");
        }
        try (MountedPacks mounted = new MountedPacks(layers)) {
            findInputs(assets, mounted, files, graph);
            writeBundles(listener);
        }
        byte[] index = writeIndex();
        SiteFolder.Pruned pruned = prunes ? site.prune(sizeByLocation.keySet()) : new SiteFolder.Pruned(0, 0);

        Map<String, Object> counts = new LinkedHashMap<>();
        counts.put("bundles", sizeByLocation.size());
        counts.put("added", added);
        counts.put("added_bytes", addedBytes);
        counts.put("pruned", pruned.files());
        counts.put("pruned_bytes", pruned.bytes());
        counts.put("signed", key != null);
        String summary = added + " of " + Terminal.count(sizeByLocation.size(), "bundle") + " new ("
                + Terminal.size(addedBytes) + ")"
                + (prunes ? ", " + pruned.files() + " pruned (" + Terminal.size(pruned.bytes()) + ")" : "")
                + (key == null ? ", not signed" : ", signed");
        List<String> unknown = files.stream()
                .filter(path -> inputOf(path).type().equals(SizesByType.OTHER) && !graph.hasRead(path))
                .toList();
        long bytes = index.length
                + sizeByLocation.values().stream().mapToLong(size -> size).sum();
        return new Written(bytes, sizes, graph.faults(), unknown, summary, counts);
    }

    private void findInputs(AssetManager assets, MountedPacks mounted, List<String> files, PartGraph graph)
            throws IOException {
        List<Finding> unreadable = new ArrayList<>();
        Parallel.inOrder(files, path -> {
            try {
                AssetFile file = assets.tools().file(path);
                Packed baked = mounted.findOnlyBaked(file);
                Input input = new Input(
                        path,
                        SizesByType.typeAmong(SizesByType.loadersOf(assets, path)),
                        baked == null ? file.size() : baked.entry().getSize(),
                        graph.partsOf(path),
                        baked == null ? Content.of(file) : mounted.contentOf(path));
                return () -> inputs.put(path, input);
            } catch (AssetException e) {
                return () -> unreadable.add(Finding.of(e, path));
            } catch (IOException e) {
                return () -> unreadable.add(Written.unreadable(path, e));
            }
        });
        Written.refuseIfAny(unreadable, site.output());
    }

    private void writeBundles(IntConsumer listener) throws IOException {
        SortedMap<String, Long> lengths = new TreeMap<>();
        inputs.forEach((path, input) -> lengths.put(path, input.size()));
        BundleWriter writer = new BundleWriter(site, earlier.bundles());
        Parallel.inOrder(Bundling.of(lengths), paths -> {
            BundleWriter.Result result =
                    writer.write(paths.stream().map(this::inputOf).toList());
            return () -> {
                count(result);
                finished += paths.size();
                listener.accept(finished);
            };
        });
    }

    /** A bundle's bytes are shared out among its files by their lengths. Those of a duplicate cost nothing. */
    private void count(BundleWriter.Result result) {
        Bundle bundle = result.bundle();
        bundles.add(bundle);
        added += result.isNew() ? 1 : 0;
        addedBytes += result.isNew() ? bundle.size() : 0;
        long bytesLeft = sizeByLocation.put(bundle.location(), bundle.size()) == null ? bundle.size() : 0;
        long contentLeft = bundle.contentSize();
        for (Bundle.Member member : bundle.members()) {
            long share = member.size() == contentLeft
                    ? bytesLeft
                    : (long) ((double) bytesLeft * member.size() / contentLeft);
            sizes.add(inputOf(member.path()).type(), member.size(), share);
            bytesLeft -= share;
            contentLeft -= member.size();
        }
    }

    /** The serial follows the clock, so that it also rises where each build starts with an empty folder. */
    private byte[] writeIndex() throws IOException {
        if (earlierStored.length > 0
                && earlier.bundles().equals(bundles)
                && WebIndex.isSigned(earlierStored) == (key != null)) {
            return earlierStored;
        }
        long serial =
                key == null ? 0 : Math.max(earlier.serial() + 1, Instant.now().toEpochMilli());
        byte[] stored = new WebIndex(serial, bundles).write(key);
        try (Replacement file = site.index().open()) {
            Channels.newOutputStream(file.channel()).write(stored);
            file.channel().force(false);
            file.commit();
        }
        return stored;
    }

    private Input inputOf(String path) {
        return Objects.requireNonNull(inputs.get(path));
    }
}
