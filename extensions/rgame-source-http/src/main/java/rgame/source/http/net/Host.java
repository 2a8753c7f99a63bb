package rgame.source.http.net;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.core.web.WebIndex;

/** Makes single requests for a site's files, and never to another host. Safe from any thread. */
public final class Host implements AutoCloseable {
    private static final int MOST_REDIRECTS = 5;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final Set<Integer> PASSING_FAILURES = Set.of(408, 425, 429);
    private static final Pattern CONTENT_RANGE = Pattern.compile("(?i)bytes[ =](\\d{1,18})-.*");

    private final Site site;
    private final Duration timeout;
    private final Retries retries;
    private final HttpClient client;
    private volatile boolean closed;

    /** Tells the retries how the host answers. */
    public Host(Site site, Duration timeout, Retries retries, Executor threads) {
        this.site = site;
        this.timeout = timeout;
        this.retries = retries;
        HttpClient.Builder builder = HttpClient.newBuilder()
                // Over plain http the client would offer an upgrade, which some hosts answer with an error.
                .version(site.isHttps() ? HttpClient.Version.HTTP_2 : HttpClient.Version.HTTP_1_1)
                .connectTimeout(timeout)
                .executor(threads);
        this.client = (site.isLoopback() ? builder.proxy(HttpClient.Builder.NO_PROXY) : builder).build();
    }

    /** Asks for a file that may have changed, past any cache on the way. */
    public Answer getFresh(String file) throws IOException, InterruptedException {
        return get(file, 0, Map.of("Cache-Control", "no-cache"));
    }

    /** Asks for a file from some byte on. The answer starts there or before. */
    public Answer getFrom(String file, long start) throws IOException, InterruptedException {
        return get(file, start, start == 0 ? Map.of() : Map.of("Range", "bytes=" + start + "-"));
    }

    /** Words why a file has not come. */
    public IOException failureOf(String file, Throwable cause) {
        // The message of a failure on the disk may be a bare path.
        boolean isWorded = cause instanceof Setback || cause.getClass() == IOException.class;
        return new IOException(
                "cannot download " + site + file + ": " + (isWorded ? cause.getMessage() : cause), cause);
    }

    /** Java 17 has no such call, and drops the idle connections once the client is collected. */
    @Override
    public void close() {
        closed = true;
        try {
            HttpClient.class.getMethod("shutdownNow").invoke(client);
        } catch (ReflectiveOperationException beforeJava21) {
            // See above.
        }
    }

    private Answer get(String file, long start, Map<String, String> headers) throws IOException, InterruptedException {
        URI uri = site.uriOf(file);
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            HttpResponse<Body> response = send(uri, headers);
            int status = response.statusCode();
            long first = status == 200 ? 0 : status == 206 ? startOf(response.headers()) : Long.MAX_VALUE;
            if (first <= start) {
                return new Answer(first, lengthOf(response.headers()), response.body());
            }
            response.body().close();
            if (start > 0 && (status == 206 || status == 416)) {
                return getFrom(file, 0);
            }
            if (!REDIRECTS.contains(status)) {
                throw refusal(status, response.headers(), file);
            }
            uri = targetOf(uri, response.headers());
        }
        throw new IOException("the host redirects more than " + MOST_REDIRECTS + " times");
    }

    private HttpResponse<Body> send(URI uri, Map<String, String> headers) throws IOException, InterruptedException {
        if (closed) {
            throw new IOException("the source is no longer mounted");
        }
        HttpRequest.Builder request =
                HttpRequest.newBuilder(uri).timeout(timeout).header("Accept-Encoding", "identity");
        headers.forEach(request::header);
        Body body = new Body(timeout);
        try {
            HttpResponse<Body> response = client.send(request.build(), start -> body);
            retries.noteAnswer();
            return response;
        } catch (InterruptedException e) {
            body.close();
            throw e;
        } catch (HttpTimeoutException e) {
            throw new Setback("the host does not answer within " + timeout.toMillis() + " ms", true, e);
        } catch (ConnectException e) {
            throw new Setback("the host cannot be reached", true, e);
        } catch (IOException | IllegalArgumentException e) { // The client throws the latter for a malformed header.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof CertificateException) {
                    throw new IOException("the host's certificate is not trusted: " + cause.getMessage(), e);
                }
            }
            throw new Setback("the connection has failed: " + e.getMessage(), false, e);
        }
    }

    private IOException refusal(int status, HttpHeaders headers, String file) {
        String problem = "the host answers " + status;
        if (status >= 500 || PASSING_FAILURES.contains(status)) {
            retries.noteRetryAfter(RetryAfter.in(headers));
            return new Setback(problem);
        }
        String ifMissing = file.equals(WebIndex.FILE_NAME)
                ? " Give the address of the folder that \"rgame pack --web\" wrote."
                : " This version was pruned, and the game needs an update; or the site's upload is not whole.";
        return new IOException(
                status == 404 || status == 410 ? problem + ": it has no such file." + ifMissing : problem);
    }

    private URI targetOf(URI asked, HttpHeaders headers) throws IOException {
        URI target;
        try {
            target = asked.resolve(headers.firstValue("Location").orElseThrow(IllegalArgumentException::new));
        } catch (IllegalArgumentException e) {
            throw new IOException("the host redirects to no valid address", e);
        }
        if (!site.isOnHost(target)) {
            throw new IOException("the host redirects to " + target.getScheme() + "://" + target.getRawAuthority()
                    + ", and no other host is asked. If that is where the site is, give its address.");
        }
        return target;
    }

    private static long startOf(HttpHeaders headers) {
        Matcher range =
                CONTENT_RANGE.matcher(headers.firstValue("Content-Range").orElse(""));
        return range.matches() ? Long.parseLong(range.group(1)) : Long.MAX_VALUE;
    }

    private static OptionalLong lengthOf(HttpHeaders headers) {
        String length = headers.firstValue("Content-Length").orElse("");
        return length.matches("\\d{1,18}") ? OptionalLong.of(Long.parseLong(length)) : OptionalLong.empty();
    }
}
