package rgame.gdx.internal.files;

import com.badlogic.gdx.files.FileHandle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Watches over the reading that loaders do. It notes which files go into an asset, and lets one thread at a time use
 * handles of the game's own classes: libGDX never reads two at once, so they may share a cipher or a file pointer.
 */
public final class Reading {
    private static final ThreadLocal<@Nullable List<FileHandle>> NOTED = new ThreadLocal<>();
    private static final long STUCK_MILLIS = 100;

    private final ReentrantLock customHandles = new ReentrantLock();
    private final Object manager;

    public Reading(Object manager) {
        this.manager = manager;
    }

    /** Runs code that reads a file, and perhaps others through the mounts. All of them are added to a list. */
    public <T> T of(FileHandle file, List<FileHandle> noted, Supplier<T> reader) {
        List<FileHandle> outer = NOTED.get();
        NOTED.set(noted);
        note(file);
        boolean exclusive = !isStock(file);
        if (exclusive) {
            lockCustomHandles();
        }
        try {
            return reader.get();
        } finally {
            if (exclusive) {
                customHandles.unlock();
            }
            NOTED.set(outer);
        }
    }

    /** A cancelled loader may hold the handles and wait for the manager's lock, which this thread then lets it have. */
    private void lockCustomHandles() {
        try {
            while (Thread.holdsLock(manager)) {
                if (customHandles.tryLock(STUCK_MILLIS, TimeUnit.MILLISECONDS)) {
                    return;
                }
                manager.wait(1);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        customHandles.lock();
    }

    static void note(FileHandle file) {
        List<FileHandle> noted = NOTED.get();
        if (noted != null && (noted.isEmpty() || !isSame(noted.get(noted.size() - 1), file))) {
            noted.add(file);
        }
    }

    @SuppressWarnings("ReferenceEquality") // A handle of the game's may have no path, which equals() needs.
    private static boolean isSame(FileHandle a, FileHandle b) {
        return a == b;
    }

    /** Tells whether a handle is of one of libGDX's own classes, which are safe from any thread. */
    public static boolean isStock(@Nullable FileHandle file) {
        return file == null || Overlay.below(file).getClass().getName().startsWith("com.badlogic.gdx.");
    }

    /** Reads a whole file: at once where libGDX's handles would take 4 KiB at a time. */
    public static byte[] bytesOf(FileHandle file) {
        if (!isStock(file)) {
            return file.readBytes();
        }
        try (InputStream content = file.read()) {
            return content.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a number that changes when a file on disk is saved. */
    public static long stamp(FileHandle file) {
        return isStock(file) ? Overlay.below(file).lastModified() : 0;
    }
}
