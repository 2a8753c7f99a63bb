package rgame.assets.model.common;

import rgame.core.BadFileException;

/** The message for a game that has left out one of LWJGL's native libraries. */
public final class Natives {
    private Natives() {}

    /** Says which artifact is to be added for a format. */
    public static BadFileException missing(String format, String artifact, LinkageError cause) {
        return new BadFileException(format + " needs a native library that did not load (" + cause + ")", cause)
                .suggest("Add org.lwjgl:lwjgl and org.lwjgl:" + artifact
                        + " with this platform's classifier, such as natives-linux.");
    }
}
