package rgame.core.source;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** A file as it was when {@link Source#keep} was called. It can still be read once closed, but may then be far away. */
public interface KeptFile extends Closeable {
    /** Returns its length. */
    long size();

    /** Opens it, from any thread. */
    InputStream open() throws IOException;
}
