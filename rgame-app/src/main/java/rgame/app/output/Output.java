package rgame.app.output;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A place that a command may write to. Every output is claimed here, by one rule: never an input, a root or a folder of
 * version control; and something that exists only if it is empty or an earlier output of the same kind. Links are
 * followed first, so the rule holds for what would really be written.
 */
public final class Output {
    /** The file in which a folder that is an output says what was written into it. */
    public static final String RECEIPT = ".rgame-published";

    private static final Set<String> VERSION_CONTROL = Set.of(".git", ".hg", ".svn", ".bzr", ".jj", "_darcs");

    private final Path given;
    private final Path place;

    private Output(Path given, Path place) {
        this.given = given;
        this.place = place;
    }

    /**
     * Returns the output, if the rule allows it.
     *
     * @param inputs the roots, and any other files and folders that the command reads
     */
    public static Output claim(Path given, OutputKind kind, Collection<Path> inputs) throws IOException {
        if (given.toString().isEmpty()) {
            throw new ForbiddenOutputException("the output's name is empty");
        }
        Output output = new Output(given, realPlaceOf(given));
        output.refuseVersionControl();
        if (Files.exists(output.place, LinkOption.NOFOLLOW_LINKS)) {
            output.refuseInputs(inputs);
            output.refuseUnlessEarlier(kind);
        }
        return output;
    }

    /** Tells whether a file's or a folder's name is that of version control's own. */
    public static boolean isVersionControl(String name) {
        return VERSION_CONTROL.contains(name.toLowerCase(Locale.ROOT));
    }

    /** Returns where it is or will be, with all links followed. */
    public Path place() {
        return place;
    }

    /** Tells whether there is nothing yet that would be replaced. */
    public boolean isVacant() throws IOException {
        if (!Files.isDirectory(place)) {
            return !Files.exists(place) || Files.size(place) == 0;
        }
        try (Stream<Path> children = Files.list(place)) {
            return children.findAny().isEmpty();
        }
    }

    /** Returns a file in a folder that was claimed. That claim must have covered its name. */
    public Output below(String path) {
        return new Output(given.resolve(path), place.resolve(path));
    }

    /** Starts to write it as a file. */
    public Replacement open() throws IOException {
        return new Replacement(place);
    }

    /** Writes it as a file. One that already has the content is left alone, so that builds see no change. */
    public void write(byte[] content) throws IOException {
        if (holds(place, content)) {
            return;
        }
        try (Replacement file = open()) {
            Channels.newOutputStream(file.channel()).write(content);
            file.commit();
        }
    }

    /** Writes it as a new file that only its owner can read, where the system has such permissions. */
    public void writeSecret(byte[] content) throws IOException {
        Files.createDirectories(place.resolveSibling(""));
        if (isVacant()) {
            Files.deleteIfExists(place);
        }
        if (place.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(place, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } else {
            Files.createFile(place);
        }
        Files.write(place, content);
    }

    /** Tells whether a file has just this content. */
    public static boolean holds(Path file, byte[] content) throws IOException {
        return PlainFiles.isFile(file)
                && Files.size(file) == content.length
                && Arrays.equals(Files.readAllBytes(file), content);
    }

    /** Returns its name as the user gave it. */
    @Override
    public String toString() {
        return given.toString();
    }

    private void refuseVersionControl() throws ForbiddenOutputException {
        for (Path name : place) {
            if (isVersionControl(name.toString())) {
                throw new ForbiddenOutputException(
                        "cannot write " + given + ": " + name + " belongs to version control");
            }
        }
    }

    private void refuseInputs(Collection<Path> inputs) throws IOException {
        boolean isFolder = Files.isDirectory(place);
        if (isFolder && Path.of("").toRealPath().startsWith(place)) {
            throw new ForbiddenOutputException("cannot write " + given + ": it is or holds the current folder");
        }
        boolean holdsFiles = isFolder && !isVacant();
        for (Path input : inputs) {
            Path real = realPlaceOf(input);
            // A file in a root is left out of what its command reads. A folder's files are not.
            if (real.startsWith(place) || (holdsFiles && place.startsWith(real))) {
                String relation = real.equals(place) ? "is " : "overlaps ";
                throw new ForbiddenOutputException(
                        "cannot write " + given + ": it " + relation + input + ", which this command reads");
            }
        }
    }

    private void refuseUnlessEarlier(OutputKind kind) throws IOException {
        String objection;
        if (Files.isSymbolicLink(place)) {
            objection = "is a link that leads nowhere";
        } else if (kind.isFolder() ? !Files.isDirectory(place) : !PlainFiles.isFile(place)) {
            objection = kind.isFolder() ? "is not a folder" : "is not a plain file";
        } else {
            objection = isVacant() ? null : kind.objectionTo(place).orElse(null);
        }
        if (objection != null) {
            throw new IOException(given + " " + objection + ", so it is left as it is.\n"
                    + "Choose another output, or delete that one yourself.");
        }
    }

    /** Returns where something is or would be made, with all links followed. */
    public static Path realPlaceOf(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        Path folder = absolute.getParent();
        if (Files.exists(absolute) || folder == null) {
            return absolute.toRealPath();
        }
        // After a folder that is missing, ".." may lead back to what is there.
        Path place = realPlaceOf(folder).resolve(absolute.getFileName()).normalize();
        return Files.exists(place) ? place.toRealPath() : place;
    }
}
