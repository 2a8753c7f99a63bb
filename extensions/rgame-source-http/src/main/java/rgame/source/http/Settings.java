package rgame.source.http;

import java.nio.file.Path;
import java.security.PublicKey;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import rgame.source.http.net.Site;

/** What a builder was told. */
record Settings(Site site, @Nullable PublicKey key, Path cacheFolder, long cacheLimit, Duration timeout, int retries) {}
