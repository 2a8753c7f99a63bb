package rgame.app.cli;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;

/**
 * What version control or a failed save leaves in the place of a file. A loader
 * may not recognize such a file, or may read it without complaint.
 *
 * @param line from 1
 * @param message what is wrong and what to do
 */
public record Damage(int line, String message) {
    static final Damage EMPTY = new Damage(1, "the file is empty. Save it again, or delete it.");

    private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";
    private static final int BYTES_TO_SNIFF = 1024;

    /** Returns a file's damage. One that cannot be read has none, and is left to its loader. */
    static Optional<Damage> of(AssetFile file) {
        try (InputStream content = new BufferedInputStream(file.open(), BYTES_TO_SNIFF)) {
            content.mark(BYTES_TO_SNIFF);
            String start = new String(content.readNBytes(BYTES_TO_SNIFF), StandardCharsets.ISO_8859_1);
            if (start.isEmpty()) {
                return Optional.of(EMPTY);
            }
            if (start.startsWith(LFS_POINTER)) {
                return Optional.of(
                        new Damage(1, "this is a Git LFS pointer, not the file itself. Run \"git lfs pull\"."));
            }
            if (start.indexOf(0) >= 0
                    || (start.length() == BYTES_TO_SNIFF
                            && file.size() > file.limits().of(Limit.FILE_SIZE))) {
                return Optional.empty();
            }
            content.reset();
            return conflictIn(new BufferedReader(new InputStreamReader(content, StandardCharsets.UTF_8)));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Only all three markers in order count, since a text may well underline a heading with equals signs. */
    private static Optional<Damage> conflictIn(BufferedReader text) throws IOException {
        int opening = 0;
        boolean divided = false;
        int number = 1;
        for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
            if (line.startsWith("<<<<<<<")) {
                opening = number;
                divided = false;
            } else if (opening > 0 && line.startsWith("=======")) {
                divided = true;
            } else if (divided && line.startsWith(">>>>>>>")) {
                return Optional.of(new Damage(
                        opening, "the markers of a merge conflict are still in the file. Resolve the conflict."));
            }
        }
        return Optional.empty();
    }
}
