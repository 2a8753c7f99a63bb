package rgame.app.pack;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rgame.app.cli.Exclusion;
import rgame.app.cli.WrongUsageException;
import rgame.app.output.Output;
import rgame.app.output.OutputKind;
import rgame.app.output.PlainFiles;
import rgame.app.output.Replacement;
import rgame.core.web.Bundle;
import rgame.core.web.WebIndex;

/** The folder that {@code --web} writes. Once it is a site, a host's own files may lie in it too, and are left alone. */
final class SiteFolder {
    private static final Pattern BUNDLE = Pattern.compile("[0-9a-f]{64}" + Pattern.quote(Bundle.EXTENSION));

    private static final OutputKind KIND = new OutputKind() {
        @Override
        public Optional<String> objectionTo(Path existing) throws IOException {
            return SiteFolder.objectionTo(existing);
        }

        @Override
        public boolean isFolder() {
            return true;
        }
    };

    /** What {@link #prune} has deleted. */
    record Pruned(int files, long bytes) {}

    private final Output output;

    private SiteFolder(Output output) {
        this.output = output;
    }

    static SiteFolder claim(Path given, List<Path> inputs) throws IOException {
        Output output = Output.claim(given, KIND, inputs);
        for (Path input : inputs) {
            // The rule lets an empty one pass, but the next run would take the site for the game's files.
            if (output.place().startsWith(Output.realPlaceOf(input))) {
                throw new WrongUsageException(
                        "cannot write " + given + ": it is in " + input + ", which this command reads");
            }
        }
        return new SiteFolder(output);
    }

    Output output() {
        return output;
    }

    Output index() {
        return output.below(WebIndex.FILE_NAME);
    }

    /** Returns the index of an earlier run as it is stored, or no bytes. */
    byte[] earlierIndex() throws IOException {
        return start(index().place(), WebIndex.MOST_BYTES);
    }

    /** Starts a bundle, whose name is known only once it is written. */
    Replacement openBundle() throws IOException {
        return output.below(Bundle.FOLDER + "/unnamed").open();
    }

    /** Tells whether a bundle is there and undamaged. */
    boolean has(Bundle bundle) throws IOException {
        return isNamedByItsContent(output.place().resolve(bundle.location()));
    }

    /** Deletes the bundles of other names, and what killed runs have left. A file is ours if its name is its hash. */
    Pruned prune(Set<String> locationsInUse) throws IOException {
        int files = 0;
        long bytes = 0;
        for (Path file : childrenOf(output.place().resolve(Bundle.FOLDER))) {
            String name = nameOf(file);
            boolean isOld = !locationsInUse.contains(Bundle.FOLDER + "/" + name) && isNamedByItsContent(file);
            if (isOld || isUnfinished(file)) {
                bytes += Files.size(file);
                files++;
                Files.delete(file);
            }
        }
        return new Pruned(files, bytes);
    }

    private static Optional<String> objectionTo(Path site) throws IOException {
        Path index = site.resolve(WebIndex.FILE_NAME);
        Path bundles = site.resolve(Bundle.FOLDER);
        // A junction of Windows is no symbolic link to Java, but its real path differs.
        if (Files.exists(bundles, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isDirectory(bundles) && bundles.toRealPath().equals(bundles))) {
            return Optional.of("holds " + Bundle.FOLDER + ", which is a link or no folder");
        }
        if (!Files.isSymbolicLink(index) && WebIndex.startsAt(start(index, 16))) {
            return Optional.empty();
        }
        // A first run that was killed has written no index.
        return Stream.concat(
                        childrenOf(site).stream().filter(child -> !child.equals(bundles)),
                        childrenOf(bundles).stream()
                                .filter(child -> !BUNDLE.matcher(nameOf(child)).matches()))
                .filter(child -> !isUnfinished(child) && !Exclusion.isLeftByFileManager(nameOf(child)))
                .findFirst()
                .map(child -> "holds " + site.relativize(child) + " and is no site that rgame wrote");
    }

    private static boolean isUnfinished(Path file) {
        return Replacement.isUnfinished(nameOf(file)) && PlainFiles.isFile(file);
    }

    private static boolean isNamedByItsContent(Path file) throws IOException {
        if (!BUNDLE.matcher(nameOf(file)).matches() || Files.isSymbolicLink(file) || !PlainFiles.isFile(file)) {
            return false;
        }
        MessageDigest digest = Bundle.newDigest();
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return nameOf(file).startsWith(HexFormat.of().formatHex(digest.digest()));
    }

    private static byte[] start(Path file, int length) throws IOException {
        try (InputStream in = PlainFiles.isFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return in.readNBytes(length);
        }
    }

    private static List<Path> childrenOf(Path folder) throws IOException {
        try (Stream<Path> children = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return children.sorted().toList();
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
