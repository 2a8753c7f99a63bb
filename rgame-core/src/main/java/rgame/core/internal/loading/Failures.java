package rgame.core.internal.loading;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import rgame.core.AssetException;
import rgame.core.AssetException.Place;
import rgame.core.AssetNotFoundException;
import rgame.core.BadFileException;
import rgame.core.internal.files.PathException;
import rgame.core.spi.AssetFile;

/** Words what went wrong with a file. */
public final class Failures {
    private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";
    private static final int BYTES_TO_LOOK_AT = 1024;

    private Failures() {}

    /** Returns the error of a file whose loader or step threw. */
    public static AssetException of(String path, Throwable thrown) {
        Place file = new Place(path, 0, 0);
        if ((thrown instanceof UncheckedIOException || thrown instanceof CompletionException)
                && thrown.getCause() != null) {
            return of(path, thrown.getCause());
        }
        if (thrown instanceof BadFileException bad) {
            return bad.in(path);
        }
        if (thrown instanceof AssetException other) {
            // One that names no file is the loader's own, and its stack trace says where it comes from.
            boolean own = other.chain().isEmpty() && !other.isCycle() && !(other instanceof AssetNotFoundException);
            return own
                    ? new AssetException(List.of(file), other.problem(), other.suggestion(), other)
                    : other.reachedFrom(file);
        }
        if (thrown instanceof PathException refused) {
            return refused(refused).reachedFrom(file);
        }
        String suggestion = thrown instanceof OutOfMemoryError ? "Give the JVM more memory with -Xmx." : "";
        return new AssetException(List.of(file), problemOf(thrown), suggestion, thrown);
    }

    /** As {@link #of(String, Throwable)}, but first looks for the causes that no decoder would name. */
    public static AssetException of(AssetFile file, Throwable thrown) {
        AssetException worded = of(file.path(), thrown);
        String start;
        try (InputStream content = file.open()) {
            start = new String(content.readNBytes(BYTES_TO_LOOK_AT), StandardCharsets.ISO_8859_1);
        } catch (IOException | RuntimeException unreadable) {
            return worded;
        }
        List<Place> chain = List.of(new Place(file.path(), 0, 0));
        if (start.startsWith(LFS_POINTER)) {
            return new AssetException(
                    chain, "this is a Git LFS pointer, not the file itself", "Run \"git lfs pull\".", thrown);
        }
        if (thrown instanceof AssetException) {
            return worded;
        }
        if (start.isEmpty() && !worded.problem().contains("empty")) {
            return new AssetException(chain, "the file is empty: " + worded.problem(), worded.suggestion(), thrown);
        }
        if (worded.suggestion().contains("UTF-8") && isBinary(start)) {
            String remedy = "Check that it is the right file, and that it is asked for as the right type.";
            return new AssetException(
                    chain, "the file is binary, or text in an encoding that it does not mark", remedy, thrown);
        }
        return worded;
    }

    private static boolean isBinary(String start) {
        boolean marked = start.startsWith("\u00ff\u00fe") || start.startsWith("\u00fe\u00ff");
        return !marked && start.chars().anyMatch(c -> c < '\t' || (c > '\r' && c < 0x1a));
    }

    /** Returns the error for a path that could not be followed, which is the fault of whoever named it. */
    public static AssetException refused(IOException cause) {
        String suggestion = cause instanceof PathException path ? path.suggestion() : "";
        return new AssetException(
                List.of(), problemOf(cause), suggestion, cause instanceof PathException ? null : cause);
    }

    /** Tells whether a file could not be read at all, as while another program has it locked. */
    public static boolean isUnreadable(AssetException error) {
        Throwable cause = error.getCause();
        return cause instanceof IOException
                && !(cause instanceof BadFileException
                        || cause instanceof EOFException
                        || cause instanceof NoSuchFileException);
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

    /** Returns one error for all that a manifest could not load. */
    public static AssetException together(List<AssetException> failures, int asked) {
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
}
