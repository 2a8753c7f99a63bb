package rgame.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import rgame.core.web.WebKeys;

/** Reads the files of keys. */
public final class KeyFiles {
    private static final int MOST_BYTES = 1024;
    private static final Pattern PRIVATE = Pattern.compile("\\uFEFF?\\s*-----BEGIN [A-Z ]*PRIVATE KEY-----");

    private KeyFiles() {}

    /** Returns as much of a file as a key can take. */
    public static String textOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MOST_BYTES), UTF_8);
        }
    }

    /** Tells whether a file starts as the PEM of any private key does. */
    static boolean isPrivateKey(Path file) throws IOException {
        return PRIVATE.matcher(textOf(file)).lookingAt();
    }

    /** Returns the fragment that gives a source a public key, from that key's line or the name of its file. */
    static String fragmentOf(String key) {
        try {
            boolean isFile = new File(key).isFile();
            try {
                return WebKeys.FRAGMENT + WebKeys.lineOf(WebKeys.publicKeyOf(isFile ? textOf(Path.of(key)) : key));
            } catch (IllegalArgumentException e) {
                throw new WrongUsageException(
                        "--key: " + (isFile ? "" : "there is no such file, and ") + e.getMessage());
            }
        } catch (IOException e) {
            throw new WrongUsageException("--key " + key + " cannot be read: " + e);
        }
    }
}
