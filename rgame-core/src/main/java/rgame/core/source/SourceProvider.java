package rgame.core.source;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** Makes sources from URIs, for {@link Source#of} and {@code --root}. It is found as a loader is. */
public interface SourceProvider {
    /** Returns the schemes that it serves, in lower case, such as {@code "https"}. */
    List<String> schemes();

    /**
     * Returns a source that is not yet connected.
     *
     * @param cacheFolder where it may keep what it fetches; the folder may not exist yet
     * @throws IllegalArgumentException if it cannot serve this URI
     */
    Source sourceOf(URI uri, Path cacheFolder);
}
