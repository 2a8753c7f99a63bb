package rgame.source.http.provider;

import com.google.auto.service.AutoService;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import rgame.core.source.Source;
import rgame.core.source.SourceProvider;
import rgame.source.http.HttpSource;

/** Makes an {@link HttpSource} with the default settings. */
@AutoService(SourceProvider.class)
public final class HttpSourceProvider implements SourceProvider {
    /** For the service loader. */
    public HttpSourceProvider() {}

    @Override
    public List<String> schemes() {
        return List.of("http", "https");
    }

    @Override
    public Source sourceOf(URI uri, Path cacheFolder) {
        return HttpSource.of(uri, cacheFolder);
    }
}
