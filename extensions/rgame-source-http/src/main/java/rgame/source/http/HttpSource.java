package rgame.source.http;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.security.PublicKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.AssetNotFoundException;
import rgame.core.Priority;
import rgame.core.source.KeptFile;
import rgame.core.source.Source;
import rgame.core.web.Bundle;
import rgame.core.web.WebKeys;
import rgame.source.http.net.Site;

/**
 * The files that {@code rgame pack --web} wrote, from any static host. Safe from any thread.
 *
 * <pre>{@code builder.mount(HttpSource.of(URI.create("https://example.com/game/"), cacheFolder));}</pre>
 *
 * <p>Mounting it waits for one request, which gets the index; if that fails, the last index in the cache serves. Files
 * are downloaded when they are first loaded. Its threads end with its last mount.
 */
public final class HttpSource implements Source {
    private final Settings settings;
    private final List<Consumer<Set<String>>> watchers = new CopyOnWriteArrayList<>();
    private int mounts;
    private volatile @Nullable Session session;

    private HttpSource(Settings settings) {
        this.settings = settings;
    }

    /** The same as {@code builder(site, cacheFolder).build()}. */
    public static HttpSource of(URI site, Path cacheFolder) {
        return builder(site, cacheFolder).build();
    }

    /**
     * Starts the settings of a source.
     *
     * @param site the folder that holds the index. Its query goes with each request, and the fragment {@code #key=KEY}
     *     is another way to give the {@linkplain Builder#publicKey public key}.
     * @param cacheFolder where downloads are kept. It is made if need be, and other sites and processes may share it.
     * @throws IllegalArgumentException if it is no http or https URI, or has another fragment
     */
    public static Builder builder(URI site, Path cacheFolder) {
        return new Builder(site, cacheFolder);
    }

    /**
     * Returns how many bytes must still be downloaded for a manifest's assets and all their parts. It makes no request.
     *
     * @param assets a manager that has this source mounted, and so can tell which files the manifest names
     * @throws IllegalStateException if this source is not mounted
     */
    public long bytesNeeded(AssetManager assets, AssetManifest manifest) {
        return inUse().bytesNeeded(bundlesOf(assets, manifest));
    }

    /** Starts to download what {@link #bytesNeeded} counts. It loads nothing. */
    public Download download(AssetManager assets, AssetManifest manifest) {
        return inUse().download(bundlesOf(assets, manifest));
    }

    /**
     * Asks the host for its index, in the background.
     *
     * @return the host's version if it differs from the one in use; or an {@link IOException}, if the host cannot be
     *     reached or its index is refused
     * @throws IllegalStateException if this source is not mounted
     */
    public CompletableFuture<Optional<Update>> checkForUpdate() {
        return inUse().checkForUpdate();
    }

    @Override
    public String name() {
        return settings.site().toString();
    }

    @Override
    public synchronized Closeable connect() throws IOException {
        if (mounts == 0) {
            session = new Session(settings, changed -> watchers.forEach(watcher -> watcher.accept(changed)));
        }
        mounts++;
        return this::disconnect;
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return mounted().release().list(folder);
    }

    @Override
    public long version(String folder) throws IOException {
        return mounted().release().number;
    }

    @Override
    public long size(String path) throws IOException {
        return mounted().release().placeOf(path).member.size();
    }

    @Override
    public Optional<CompletableFuture<?>> fetch(String path, Priority priority) throws IOException {
        Session open = mounted();
        return open.fetch(open.release().placeOf(path), priority);
    }

    @Override
    public InputStream open(String path) throws IOException {
        Session open = mounted();
        return open.open(open.release().placeOf(path));
    }

    @Override
    public Optional<KeptFile> keep(String path) throws IOException {
        Session open = mounted();
        return Optional.of(open.keep(open.release().placeOf(path)));
    }

    @Override
    public boolean hasReleases() {
        return true;
    }

    @Override
    public Closeable watch(Consumer<Set<String>> changed) {
        watchers.add(changed);
        return () -> watchers.remove(changed);
    }

    @Override
    public String toString() {
        return name();
    }

    private synchronized void disconnect() throws IOException {
        Session closing = session;
        if (closing != null && --mounts == 0) {
            session = null;
            closing.close();
        }
    }

    private Session mounted() throws IOException {
        Session open = session;
        if (open == null) {
            throw new IOException(name() + " is not mounted");
        }
        return open;
    }

    private Session inUse() {
        try {
            return mounted();
        } catch (IOException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    private Collection<Bundle> bundlesOf(AssetManager assets, AssetManifest manifest) {
        List<String> files = new ArrayList<>();
        for (AssetKey<?> key : assets.tools().keysOf(manifest)) {
            try {
                // A handle's key is completed with the extensions of its type.
                files.add(assets.tools().file(assets.handle(key).key().path()).path());
            } catch (AssetNotFoundException missing) {
                // There is nothing to download, and its load will say so.
            }
        }
        return inUse().release().bundlesWithParts(files);
    }

    /** The settings of a source. Not thread-safe. */
    public static final class Builder {
        private final Site site;
        private final Path cacheFolder;
        private @Nullable PublicKey key;
        private long cacheLimit = 4L << 30;
        private Duration timeout = Duration.ofSeconds(10);
        private int retries = 4;

        private Builder(URI uri, Path cacheFolder) {
            this.site = new Site(uri);
            this.cacheFolder = cacheFolder;
            String fragment = uri.getFragment();
            if (fragment != null && !fragment.startsWith(WebKeys.FRAGMENT)) {
                throw new IllegalArgumentException("the only fragment of a site's URI is #" + WebKeys.FRAGMENT + "KEY");
            }
            this.key = fragment == null ? null : WebKeys.publicKeyOf(fragment.substring(WebKeys.FRAGMENT.length()));
        }

        /**
         * Takes only an index that this key has signed, and none that is older than the last one taken.
         *
         * @param key the line that {@code rgame keygen} prints, or the text of its {@code .pub} file
         * @throws IllegalArgumentException if that is no Ed25519 public key
         */
        public Builder publicKey(String key) {
            this.key = WebKeys.publicKeyOf(key);
            return this;
        }

        /** Sets the bytes above which the files that were used longest ago are evicted. The default is 4 GiB. */
        public Builder cacheLimit(long bytes) {
            require(bytes > 0, "the cache's limit must be positive");
            this.cacheLimit = bytes;
            return this;
        }

        /** Sets how long the host may take to answer, and then for each further KiB. The default is 10 s. */
        public Builder timeout(Duration timeout) {
            require(
                    timeout.compareTo(Duration.ZERO) > 0 && timeout.toDays() < 1,
                    "the timeout must be positive, and under a day");
            this.timeout = timeout;
            return this;
        }

        /** Sets how often a request that fails without bringing anything is made again. The default is 4. */
        public Builder retries(int count) {
            require(count >= 0, "the number of retries cannot be negative");
            this.retries = count;
            return this;
        }

        /**
         * Returns a source, which makes no request until it is mounted.
         *
         * @throws IllegalArgumentException for plain http with no key, unless the host is the loopback address
         */
        public HttpSource build() {
            require(
                    key != null || site.isTamperProof(),
                    "over plain http, anyone on the way can change the files."
                            + " Use https, or sign the index and give its public key.");
            return new HttpSource(new Settings(site, key, cacheFolder, cacheLimit, timeout, retries));
        }

        private static void require(boolean condition, String problem) {
            if (!condition) {
                throw new IllegalArgumentException(problem);
            }
        }
    }
}
