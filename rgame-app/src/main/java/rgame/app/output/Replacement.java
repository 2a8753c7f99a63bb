package rgame.app.output;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** A file that is written beside its target and then renamed, so that a failure or a kill leaves the old one whole. */
public final class Replacement implements Closeable {
    /** How the name of an unfinished file or folder ends. */
    public static final String SUFFIX = ".rgame-part";

    private final Path target;
    private final Path unfinished;
    private final FileChannel channel;

    Replacement(Path target) throws IOException {
        this.target = target;
        this.unfinished = beside(target);
        try {
            this.channel = FileChannel.open(unfinished, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        } catch (AccessDeniedException e) {
            throw new IOException(target + ": permission to write in its folder is denied", e);
        }
        unfinished.toFile().deleteOnExit();
    }

    /** Returns a new name in the folder of an output's place, which it makes if need be. */
    public static Path beside(Path target) throws IOException {
        Path folder = target.resolveSibling("");
        if (PlainFiles.isFile(folder)) {
            throw new IOException(folder + " is a file, not a folder");
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return folder.resolve("." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX);
    }

    /** Tells whether a name is one that {@link #beside} gives. */
    public static boolean isUnfinished(String name) {
        return name.matches("\\.[0-9a-f]{1,16}" + Pattern.quote(SUFFIX));
    }

    /** Returns the new file, to write to. */
    public FileChannel channel() {
        return channel;
    }

    /** Puts the new file in the target's place. */
    public void commit() throws IOException {
        moveTo(target);
    }

    /** As {@link #commit}, under another name in the target's folder. */
    public void commitAs(String name) throws IOException {
        moveTo(target.resolveSibling(name));
    }

    private void moveTo(Path place) throws IOException {
        channel.close();
        try {
            Files.move(unfinished, place, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException e) {
            // It names the unfinished file, and for a target that is open on Windows says only that access is denied.
            String cause = e instanceof AccessDeniedException
                    ? "it is read-only, or open in another program, such as a game that has it mounted."
                            + "\nClose that program, or name another output."
                    : Objects.requireNonNullElse(e.getReason(), "its folder has changed meanwhile");
            throw new IOException(place + " cannot be replaced: " + cause, e);
        }
    }

    /** Deletes the new file, unless it was committed. */
    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(unfinished);
    }
}
