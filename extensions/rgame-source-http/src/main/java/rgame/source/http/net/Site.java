package rgame.source.http.net;

import java.net.URI;
import java.util.Locale;
import java.util.regex.Pattern;
import rgame.core.web.WebIndex;

/** The address of a site, from which that of each of its files follows. */
public final class Site {
    // By spelling alone: what a name resolves to is up to whoever runs the network.
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]");

    private final URI folder;
    private final String query;

    /**
     * Takes the URI of the folder, with or without its last slash, or of the index in it.
     *
     * @throws IllegalArgumentException if it is no http or https URI of a host
     */
    public Site(URI uri) {
        String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
        if (!scheme.equals("http") && !scheme.equals("https")) {
            throw new IllegalArgumentException("a site's URI starts with https:// or http://");
        }
        if (uri.getHost() == null || uri.getPort() > 0xFFFF) {
            throw new IllegalArgumentException("the URI names no valid host");
        }
        if (uri.getRawUserInfo() != null) {
            throw new IllegalArgumentException(
                    "a name or password in the URI is not sent. A token can go in its query.");
        }
        URI ascii = URI.create(uri.toASCIIString());
        String path = ascii.getRawPath();
        if (path.endsWith("/" + WebIndex.FILE_NAME)) {
            path = path.substring(0, path.length() - WebIndex.FILE_NAME.length());
        }
        this.folder = URI.create(scheme + "://" + ascii.getRawAuthority().toLowerCase(Locale.ROOT)
                + (path.endsWith("/") ? path : path + "/"));
        this.query = ascii.getRawQuery() == null ? "" : "?" + ascii.getRawQuery();
    }

    /** Tells whether nobody on the way can change what the host sends. */
    public boolean isTamperProof() {
        return isHttps() || isLoopback();
    }

    boolean isHttps() {
        return folder.getScheme().equals("https");
    }

    boolean isLoopback() {
        return LOOPBACK.matcher(folder.getHost()).matches();
    }

    URI uriOf(String file) {
        return URI.create(folder + file + query);
    }

    /** Tells whether a URI has the site's scheme, host and port. */
    boolean isOnHost(URI other) {
        return folder.getScheme().equalsIgnoreCase(other.getScheme())
                && folder.getHost().equalsIgnoreCase(other.getHost())
                && portOf(folder) == portOf(other);
    }

    /** Returns the folder's URI without the query, which may hold a token. */
    @Override
    public String toString() {
        return folder.toString();
    }

    private int portOf(URI uri) {
        return uri.getPort() >= 0 ? uri.getPort() : isHttps() ? 443 : 80;
    }
}
