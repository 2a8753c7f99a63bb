package rgame.core.spi;

import java.io.IOException;
import java.io.InputStream;
import rgame.core.Limits;
import rgame.core.json.Json;

/** A file in one of the mounts. It can be kept and read from any thread until its mount or its manager is closed. */
public interface AssetFile {
    /** Returns the path from the mount, with forward slashes and without a {@code #label}. */
    String path();

    /** Returns the length in bytes. */
    long size() throws IOException;

    /** Reads the whole file into a new array, within {@link rgame.core.Limit#FILE_SIZE}. */
    byte[] bytes() throws IOException;

    /** Reads the whole file as UTF-8, or as the UTF-16 or UTF-32 that its byte order mark names. Line ends are kept. */
    String text() throws IOException;

    /** As {@link #text()}, with U+FFFD for bytes of another encoding. It suits formats in which only comments have those. */
    String lenientText() throws IOException;

    /** Reads the whole file as JSON. */
    Json json() throws IOException;

    /**
     * Opens a new, unbuffered stream that the caller closes. To seek, open another and skip: that is immediate except
     * in the compressed entries of an archive.
     */
    InputStream open() throws IOException;

    /** Returns the ceilings to hold declared sizes against. */
    Limits limits();
}
