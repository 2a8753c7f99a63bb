package rgame.source.http.transfer;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import rgame.core.web.Bundle;
import rgame.source.http.cache.Cache;
import rgame.source.http.cache.Partial;
import rgame.source.http.net.Answer;
import rgame.source.http.net.Host;
import rgame.source.http.net.Setback;

/** The tries to get one bundle into the cache, each of which goes on where the last has stopped. */
final class Transfer {
    private static final int CHUNK_BYTES = 64 << 10;

    private final Bundle bundle;
    private final Host host;
    private final Cache cache;

    /** After wrong bytes the next try has a file of its own, in case the shared one could not be deleted. */
    private boolean distrustsOthers;

    private long position;
    private volatile long received;

    Transfer(Bundle bundle, Host host, Cache cache) {
        this.bundle = bundle;
        this.host = host;
        this.cache = cache;
    }

    /** Returns how far any try has come. Safe from any thread. */
    long received() {
        return received;
    }

    /** Makes one try. */
    void run() throws IOException, InterruptedException {
        if (cache.has(bundle)) {
            return;
        }
        cache.checkRoomFor(Math.max(bundle.size(), bundle.contentSize()));
        try (Partial partial = distrustsOthers ? cache.startAlone() : cache.resume(bundle)) {
            distrustsOthers = false;
            if (partial.size() < bundle.size()) {
                receiveInto(partial);
            }
            MessageDigest digest = Bundle.newDigest();
            new DigestInputStream(partial.read(), digest).transferTo(OutputStream.nullOutputStream());
            if (!matches(digest, bundle.hash())) {
                throw wrong(partial, "the download does not have the SHA-256 that the index gives");
            }
            cache.add(bundle, out -> inflate(partial, out));
            partial.abandon();
        }
        cache.makeRoomAfter(bundle);
    }

    private void receiveInto(Partial partial) throws IOException, InterruptedException {
        try (Answer answer = host.getFrom(bundle.location(), partial.size())) {
            position = answer.start();
            // Some hosts answer for a missing file with a page of their own.
            if (position == 0 && answer.length().orElse(bundle.size()) != bundle.size()) {
                throw wrongSize(partial);
            }
            answer.body().readInto(bytes -> {
                int count = bytes.remaining();
                if (position + count > bundle.size()) {
                    throw wrongSize(partial);
                }
                partial.write(bytes, position);
                position += count;
                if (position > received) {
                    received = position;
                }
            });
        }
        if (position < bundle.size()) {
            throw new Setback("the download ends after " + position + " of its " + bundle.size() + " bytes");
        }
    }

    /** Holds the content to its own hash too, since that names it in a cache which other sites may share. */
    private void inflate(Partial partial, OutputStream out) throws IOException {
        MessageDigest digest = Bundle.newDigest();
        long left = bundle.contentSize();
        byte[] chunk = new byte[(int) Math.min(left + 1, CHUNK_BYTES)];
        try (InputStream in = new GZIPInputStream(partial.read(), chunk.length)) {
            for (int count = in.read(chunk); count >= 0 && (left -= count) >= 0; count = in.read(chunk)) {
                digest.update(chunk, 0, count);
                out.write(chunk, 0, count);
            }
        } catch (ZipException | EOFException e) {
            left = -1;
        }
        if (left != 0 || !matches(digest, bundle.contentHash())) {
            throw wrong(partial, "the download does not inflate to what the index says");
        }
    }

    private Setback wrongSize(Partial partial) {
        return wrong(partial, "the download does not have the size of " + bundle.size() + " that the index gives");
    }

    private Setback wrong(Partial partial, String problem) {
        partial.abandon();
        distrustsOthers = true;
        return new Setback(problem);
    }

    private static boolean matches(MessageDigest digest, String hash) {
        return HexFormat.of().formatHex(digest.digest()).equals(hash);
    }
}
