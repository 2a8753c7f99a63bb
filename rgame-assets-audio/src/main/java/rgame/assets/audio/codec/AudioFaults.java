package rgame.assets.audio.codec;

import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;

/** The errors that all formats word alike. */
public final class AudioFaults {
    private AudioFaults() {}

    /** Says that the file ends too soon: {@code where} is, for example, "inside its header". */
    public static BadFileException truncated(String where) {
        return new BadFileException("the file is truncated: it ends " + where).suggest("Copy or export it again.");
    }

    public static BadFileException damaged(String problem) {
        return damaged(problem, null);
    }

    public static BadFileException damaged(String problem, @Nullable Throwable cause) {
        return new BadFileException("the file is damaged: " + problem, cause).suggest("Copy or export it again.");
    }

    public static BadFileException unsupported(String what) {
        return new BadFileException(what + " is not supported").suggest("Save it as WAV, Ogg Vorbis, Opus or FLAC.");
    }

    /** Says that an optional library is absent, by its Maven coordinates and its module's name. */
    public static BadFileException needsLibrary(String what, String artifact, String module, LinkageError cause) {
        return new BadFileException(what + " needs the optional library " + artifact, cause)
                .suggest("Add that dependency (on the module path, with --add-modules " + module + ").");
    }

    public static BadFileException needsNatives(String what, String artifact, LinkageError cause) {
        if (cause instanceof IncompatibleClassChangeError) {
            return new BadFileException(what + " does not work with this version of " + artifact, cause)
                    .suggest("Use LWJGL 3.3.3 or later, with one version for all of its artifacts.");
        }
        return new BadFileException(what + " needs the natives of " + artifact + ", which did not load", cause)
                .suggest("Add it and org.lwjgl:lwjgl with this platform's classifier, such as natives-linux.");
    }
}
