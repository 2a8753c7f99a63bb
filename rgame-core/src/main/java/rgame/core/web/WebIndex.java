package rgame.core.web;

import java.io.IOException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.web.Bundle.Member;

/**
 * The list of all that one version of a site holds. Its stored form is laid out in docs/web.md.
 *
 * @param serial higher in each later signed index of a site, so that an old one cannot be passed off as new; else 0
 * @param bundles the downloads. Two may have the same content under other paths.
 */
public record WebIndex(long serial, List<Bundle> bundles) {
    /** The name of the index in a site. */
    public static final String FILE_NAME = "index.rgame";

    /** The length of the longest index, stored or inflated. */
    public static final int MOST_BYTES = 64 << 20;

    /** The most files in one index. */
    public static final int MOST_FILES = 500_000;

    private static final byte[] MAGIC = {(byte) 0x89, 'R', 'G', 'W', 'E', 'B', '\r', '\n'};
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = MAGIC.length + 2;
    private static final int SIGNATURE_BYTES = 64;

    /** Refuses a path that is listed twice, and a part that is not listed. */
    public WebIndex {
        bundles = List.copyOf(bundles);
        Set<String> paths = new HashSet<>();
        List<Member> members = membersOf(bundles);
        if (members.size() > MOST_FILES) {
            throw new IllegalArgumentException("more than " + MOST_FILES + " files");
        }
        for (Member member : members) {
            if (!paths.add(member.path())) {
                throw new IllegalArgumentException("\"" + member.path() + "\" is listed twice");
            }
        }
        for (Member member : members) {
            if (!paths.containsAll(member.parts())) {
                throw new IllegalArgumentException("a part of \"" + member.path() + "\" is not listed");
            }
        }
    }

    /**
     * Reads a stored index. With a key, the signature is checked before anything else is looked at.
     *
     * @param key the key that must have signed it, or null to take any index
     * @throws IOException saying, as in {@code "is damaged"}, why it is refused
     */
    public static WebIndex read(byte[] stored, @Nullable PublicKey key) throws IOException {
        if (!startsAt(stored)) {
            throw new IOException("is not what \"rgame pack --web\" writes");
        }
        int version = stored[MAGIC.length] & 0xFF;
        if (version > VERSION) {
            throw new IOException("is in version " + version + " of the web format, and this release reads up to "
                    + VERSION + ". Update the game.");
        }
        int end = stored.length - signatureLengthOf(stored);
        if (version < 1 || end < HEADER_BYTES || (end != stored.length && !isSigned(stored))) {
            throw new IOException("is damaged");
        }
        if (key != null && !isSigned(stored)) {
            throw new IOException("is not signed, though a key was given");
        }
        if (key != null && !WebKeys.verify(key, stored, end)) {
            throw new IOException("is not signed by the given key, or was changed since");
        }
        return IndexBody.read(stored, HEADER_BYTES, end);
    }

    /** Tells whether bytes start as an index of any version does. */
    public static boolean startsAt(byte[] stored) {
        return stored.length >= HEADER_BYTES && Arrays.equals(stored, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    /** Tells whether a stored index has a signature, be it good or not. */
    public static boolean isSigned(byte[] stored) {
        return startsAt(stored)
                && signatureLengthOf(stored) == SIGNATURE_BYTES
                && stored.length >= HEADER_BYTES + SIGNATURE_BYTES;
    }

    /** Tells whether this key signed a stored index. Ed25519 gives the same signature each time. */
    public static boolean isSignedBy(byte[] stored, PrivateKey key) {
        int end = stored.length - SIGNATURE_BYTES;
        return isSigned(stored)
                && Arrays.equals(WebKeys.sign(key, stored, end), Arrays.copyOfRange(stored, end, stored.length));
    }

    /** Returns the stored form, signed if a key is given. */
    public byte[] write(@Nullable PrivateKey key) throws IOException {
        byte[] body = IndexBody.write(this);
        int end = HEADER_BYTES + body.length;
        byte[] stored = Arrays.copyOf(MAGIC, key == null ? end : end + SIGNATURE_BYTES);
        stored[MAGIC.length] = VERSION;
        stored[MAGIC.length + 1] = (byte) (stored.length - end);
        System.arraycopy(body, 0, stored, HEADER_BYTES, body.length);
        if (key != null) {
            System.arraycopy(WebKeys.sign(key, stored, end), 0, stored, end, SIGNATURE_BYTES);
        }
        return stored;
    }

    private static int signatureLengthOf(byte[] stored) {
        return stored[MAGIC.length + 1] & 0xFF;
    }

    private static List<Member> membersOf(List<Bundle> bundles) {
        return bundles.stream().flatMap(bundle -> bundle.members().stream()).toList();
    }
}
