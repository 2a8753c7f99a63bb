package rgame.core.web;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One download of a site: a gzip stream of one or more of the game's files, end to end.
 *
 * @param hash the SHA-256 of the download in lower-case hex, which names it
 * @param size the length of the download
 * @param contentHash the SHA-256 of what it inflates to, which does not depend on the compressor
 * @param members its files, in the order of their bytes
 */
public record Bundle(String hash, long size, String contentHash, List<Member> members) {
    /** The folder of a site that holds the bundles. */
    public static final String FOLDER = "files";

    /** How the name of a bundle ends. Hosts take it for plain bytes, which they cache and do not encode again. */
    public static final String EXTENSION = ".bin";

    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");
    // Far above any file, and low enough for the sum of all to fit a long.
    private static final long MOST_BYTES = 1L << 40;

    /**
     * One of the game's files.
     *
     * @param path names joined by {@code /}, of which none is empty, {@code .} or {@code ..}
     * @param size its length
     * @param crc its CRC-32
     * @param parts the paths of the files that are loaded with it
     */
    public record Member(String path, long size, int crc, List<String> parts) {
        private static final int LONGEST_PATH = 4096;

        /** Refuses a path or a size that no index may hold. */
        public Member {
            parts = List.copyOf(parts);
            checkSize(size);
            if (path.length() > LONGEST_PATH) {
                throw new IllegalArgumentException("a path is longer than " + LONGEST_PATH + " characters");
            }
            String enclosed = "/" + path + "/";
            if (enclosed.contains("//")
                    || enclosed.contains("/./")
                    || enclosed.contains("/../")
                    || path.contains("\\")) {
                throw new IllegalArgumentException("\"" + path + "\" is no plain path from the root");
            }
        }
    }

    /** Refuses what is no hash, since hashes become the names of files and parts of URLs. */
    public Bundle {
        members = List.copyOf(members);
        checkSize(size);
        if (!HASH.matcher(hash).matches() || !HASH.matcher(contentHash).matches()) {
            throw new IllegalArgumentException("a SHA-256 is 64 lower-case hex digits");
        }
        if (members.isEmpty()) {
            throw new IllegalArgumentException("a bundle holds no file");
        }
    }

    /** Returns a new digest of the kind that both hashes come from. */
    public static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }

    /** Returns its path in the site. */
    public String location() {
        return FOLDER + "/" + hash + EXTENSION;
    }

    /** Returns the length of what it inflates to. */
    public long contentSize() {
        long sum = 0;
        for (Member member : members) {
            sum += member.size();
        }
        return sum;
    }

    private static void checkSize(long size) {
        if (size < 0 || size > MOST_BYTES) {
            throw new IllegalArgumentException("a size of " + size + " bytes");
        }
    }
}
