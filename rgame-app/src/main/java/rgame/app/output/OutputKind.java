package rgame.app.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A kind of thing that a command writes, which knows its earlier outputs. */
public interface OutputKind {
    /** The kind of a file that is the user's own once it is written. */
    OutputKind NEW_FILE = existing -> Optional.of("exists");

    /** The kind of a folder that a source adds to. Which files in it are its own, only that source knows. */
    OutputKind CACHE = new OutputKind() {
        @Override
        public Optional<String> objectionTo(Path existing) {
            return Optional.empty();
        }

        @Override
        public boolean isFolder() {
            return true;
        }
    };

    /**
     * Says why something is no earlier output of this kind, as in {@code "is no pack that rgame wrote"}.
     *
     * @param existing the real path of a file or folder that is not empty
     * @return nothing if it is one
     */
    Optional<String> objectionTo(Path existing) throws IOException;

    /** Tells whether it is a folder. */
    default boolean isFolder() {
        return false;
    }
}
