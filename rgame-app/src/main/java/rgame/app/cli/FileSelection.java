package rgame.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import picocli.CommandLine.Option;
import rgame.app.output.PackMarks;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Bytes;
import rgame.core.source.Source;

/** The options {@code --exclude} and {@code --include}, as a {@code @Mixin}, which choose the game's files. */
public final class FileSelection {
    private static final String ANY_FILE = "/file";

    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description = "Leaves out a file, a folder or a pattern, such as \"**/*.psd\". May repeat.")
    private List<String> excluded = new ArrayList<>();

    @Option(
            names = "--include",
            paramLabel = "GLOB",
            description = "Brings in dot files, backups or packs, which are left out otherwise. May repeat.")
    private List<String> included = new ArrayList<>();

    /** Chooses among the mounted files. */
    public Selection select(AssetManager assets, MediaOptions media) throws IOException {
        Set<String> unwanted = matching(assets, excluded);
        Set<String> wanted = matching(assets, included);
        List<String> files = new ArrayList<>();
        SortedMap<String, Exclusion> leftOut = new TreeMap<>();
        for (String path : assets.tools().files()) {
            if (Exclusion.isClutter(path) || unwanted.contains(path)) {
                continue;
            }
            Optional<Exclusion> reason = wanted.contains(path) ? Optional.empty() : reasonFor(path, assets, media);
            reason.ifPresentOrElse(found -> leftOut.put(path, found), () -> files.add(path));
        }
        media.fetchAhead(files, path -> FileTypes.hasKnownExtension(assets, path));
        return new Selection(files, leftOut, missed(OutOfReach.in(media)));
    }

    /** As {@link #select(AssetManager, MediaOptions)}, without the file that the command writes. */
    public Selection select(AssetManager assets, MediaOptions media, Path realOutput) throws IOException {
        Set<String> itself = media.pathsOf(realOutput);
        return select(assets, media).only(path -> !itself.contains(path));
    }

    /** Returns the files of a game that is given no options. */
    public static List<String> byDefault(AssetManager assets, MediaOptions media) throws IOException {
        return new FileSelection().select(assets, media).files();
    }

    /** Returns the paths of the files that are named, are in the folders named, or match as a manifest's globs do. */
    public static Set<String> matching(AssetManager assets, List<String> globs) {
        Set<String> paths = new HashSet<>();
        for (String glob : globs) {
            boolean asItIs = glob.contains("*") || glob.contains("?") || assets.exists(glob);
            AssetManifest line = AssetManifest.builder()
                    .add(Bytes.class, asItIs ? glob : glob + "/**")
                    .build();
            for (AssetKey<?> key : assets.tools().keysOf(line)) {
                paths.add(assets.handle(key).key().path());
            }
        }
        return paths;
    }

    private static Optional<Exclusion> reasonFor(String path, AssetManager assets, MediaOptions media) {
        Optional<Exclusion> byName = Exclusion.of(path);
        if (byName.isPresent() || FileTypes.hasKnownExtension(assets, path)) {
            return byName;
        }
        try {
            Path file = media.onDisk(path).orElse(null);
            if (file != null && KeyFiles.isPrivateKey(file)) {
                return Optional.of(Exclusion.PRIVATE_KEY);
            }
            return file != null && PackMarks.isPack(file) ? Optional.of(Exclusion.PACK) : byName;
        } catch (IOException leftToWhoeverReadsIt) {
            return byName;
        }
    }

    /** Keeps those that would have been chosen. No listing has them, so the globs are tried on stand-ins. */
    private SortedMap<String, String> missed(SortedMap<String, String> outOfReach) {
        if (outOfReach.isEmpty()) {
            return outOfReach;
        }
        SortedMap<String, String> missed = new TreeMap<>();
        Set<String> unwanted = matchingStandIns(outOfReach.keySet(), excluded);
        Set<String> wanted = matchingStandIns(outOfReach.keySet(), included);
        outOfReach.forEach((path, reason) -> {
            if (!unwanted.contains(path)
                    && (wanted.contains(path) || Exclusion.of(path).isEmpty())) {
                missed.put(path, reason);
            }
        });
        return missed;
    }

    /** Each path stands in as a file, and as a folder with a file in it. */
    private static Set<String> matchingStandIns(Set<String> paths, List<String> globs) {
        Set<String> matches = new HashSet<>();
        for (String ending : globs.isEmpty() ? List.<String>of() : List.of("", ANY_FILE)) {
            Map<String, String> byStandIn = new HashMap<>();
            Map<String, byte[]> files = new HashMap<>();
            for (String path : paths) {
                // One reading of a backslash is the game's, and the other that of "?" and "*".
                for (char backslash : new char[] {'/', '_'}) {
                    byStandIn.put(path.replace('\\', backslash) + ending, path);
                    files.put(path.replace('\\', backslash) + ending, new byte[0]);
                }
            }
            try (AssetManager standIns =
                    AssetManager.builder().mount(Source.memory(files)).build()) {
                LogLines.muteManager(true);
                matching(standIns, globs).forEach(match -> matches.add(byStandIn.getOrDefault(match, match)));
            } finally {
                LogLines.muteManager(false);
            }
        }
        return matches;
    }
}
