package rgame.app.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A kind of thing that a command writes, which knows its earlier outputs. */
public interface OutputKind {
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
