package rgame.core;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException.Place;
import rgame.core.path.Layer;
import rgame.core.path.PathException;
import rgame.core.spelling.Spelling;
import rgame.core.spi.AssetFile;

/** Words what went wrong. */
final class Failures {
    private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";

    private Failures() {}

    /** Returns the error of a file whose loader or step threw. */
    static AssetException of(String path, Throwable thrown) {
        Place file = new Place(path, 0, 0);
        if (thrown instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return of(path, unchecked.getCause());
        }
        if (thrown instanceof BadFileException bad) {
            Place place = new Place(path, bad.line(), bad.column());
            return new AssetException(List.of(place), String.valueOf(bad.getMessage()), bad.suggestion(), bad);
        }
        if (thrown instanceof AssetException other) {
            return other.chain().isEmpty() && !(other instanceof AssetNotFoundException)
                    ? new AssetException(List.of(file), other.problem(), other.suggestion(), other)
                    : other.reachedFrom(file, null);
        }
        if (thrown instanceof PathException refused) {
            return refused(refused).reachedFrom(file, null);
        }
        String suggestion = thrown instanceof OutOfMemoryError ? "Give the JVM more memory with -Xmx." : "";
        return new AssetException(List.of(file), problemOf(thrown), suggestion, thrown);
    }

    /** As {@link #of(String, Throwable)}, but first looks for the causes that no decoder would name. */
    static AssetException of(AssetFile file, Throwable thrown) {
        List<Place> chain = List.of(new Place(file.path(), 0, 0));
        AssetException worded = of(file.path(), thrown);
        try (InputStream content = file.open()) {
            String start = new String(content.readNBytes(LFS_POINTER.length()), StandardCharsets.ISO_8859_1);
            if (start.equals(LFS_POINTER)) {
                return new AssetException(
                        chain, "this is a Git LFS pointer, not the file itself", "Run \"git lfs pull\".", thrown);
            }
            if (start.isEmpty() && !(thrown instanceof AssetException)) {
                String problem = worded.problem();
                return problem.contains("empty")
                        ? worded
                        : new AssetException(chain, "the file is empty: " + problem, worded.suggestion(), thrown);
            }
        } catch (IOException | RuntimeException unreadable) {
            // Then what the loader threw says it best.
        }
        return worded;
    }

    private static String problemOf(Throwable thrown) {
        String message = thrown.getMessage();
        if (thrown instanceof AccessDeniedException) {
            return "permission to read it is denied";
        }
        if (thrown instanceof EOFException) {
            return "the file is truncated" + (message == null ? "" : ": " + message);
        }
        return thrown instanceof IOException && message != null ? message : "loading threw " + thrown;
    }

    /** Returns the error for a path that could not be followed, which is the fault of whoever named it. */
    static AssetException refused(IOException cause) {
        String suggestion = cause instanceof PathException path ? path.suggestion() : "";
        return new AssetException(
                List.of(), problemOf(cause), suggestion, cause instanceof PathException ? null : cause);
    }

    static AssetNotFoundException notFound(Engine engine, String type, String path, boolean unlisted) {
        List<String> searched = new ArrayList<>();
        for (Layer layer : engine.mounts.layers()) {
            searched.add(layer.source().name());
        }
        String where = searched.isEmpty() ? "the mounts, since there are none" : String.join(", ", searched);
        List<String> advice = new ArrayList<>();
        if (Spelling.isAbsolute(path)) {
            where = Spelling.folderOf(path);
        } else if (engine.mounts.assetList() != null && !unlisted && !isListed(engine, path)) {
            where = "the asset list of strict mode";
            advice.add("Add it to the list, or use AssetKey.unlisted().");
        }
        try {
            engine.browser
                    .nearest(path)
                    .filter(near -> !near.equals(path))
                    .ifPresent(near -> advice.add(0, "Did you mean " + near + "?"));
        } catch (IOException | RuntimeException unlistable) {
            // The error is good without a guess.
        }
        BootedCart cart = engine.mounter.cart();
        if (cart != null && !Spelling.isAbsolute(path)) {
            advice.add("In the cart it belongs at " + cart.placeOf(path) + ".");
        }
        if (advice.isEmpty()) {
            advice.add("Check the path, or mount the folder that has the file.");
        }
        return new AssetNotFoundException(List.of(), type, path, where, String.join(" ", advice));
    }

    private static boolean isListed(Engine engine, String path) {
        try {
            return engine.browser.exists(path, false);
        } catch (IOException unknown) {
            return false;
        }
    }

    /** Takes a chain of assets in which each needs the next, and the last needs the first. */
    static AssetException cycle(List<Entry<?>> chain) {
        String ring = chain.stream().map(entry -> entry.key.path()).collect(Collectors.joining(" -> "));
        return new AssetException(
                List.of(),
                "these files need each other in a cycle: " + ring + " -> "
                        + chain.get(0).key.path(),
                "Remove one of the references. A loader can use link for references that may be cyclic.",
                null);
    }

    static @Nullable AssetException ifTooDeep(Load load, Limits limits) {
        try {
            limits.check(Limit.PART_DEPTH, Math.max(load.depth, load.height), "the depth of its chain of parts");
            return null;
        } catch (BadFileException tooDeep) {
            return of(load.entry.key.path(), tooDeep);
        }
    }

    /** Returns one error for all that a manifest could not load. */
    static AssetException together(List<AssetException> failures, int asked) {
        if (failures.size() == 1) {
            return failures.get(0);
        }
        String each = failures.stream()
                .map(failure -> "\n  " + String.valueOf(failure.getMessage()).replace("\n", " "))
                .collect(Collectors.joining());
        AssetException all = new AssetException(failures.size() + " of " + asked + " assets failed to load:" + each);
        failures.forEach(all::addSuppressed);
        return all;
    }

    /** Logs a failure, unless the asset's last attempt already did so in the same words. */
    static void logOnce(Guard guard, Entry<?> entry, AssetException error) {
        String message = String.valueOf(error.getMessage());
        Load before = entry.failed;
        if (before == null
                || !before.background
                || before.error == null
                || !message.equals(before.error.getMessage())) {
            guard.defer(() -> Log.warn(message));
        }
    }
}
