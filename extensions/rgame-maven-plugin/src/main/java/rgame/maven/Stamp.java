package rgame.maven;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a step that succeeded was given, wrote and printed. It need not run again while the first two stay the same. */
final class Stamp {
    private final Path file;
    private final String inputs;
    private final List<Path> outputs;

    /** The inputs are a {@link Fingerprint} from before the run, so that a save during it is not missed. */
    Stamp(Path file, String inputs, List<Path> outputs) {
        this.file = file;
        this.inputs = inputs;
        this.outputs = List.copyOf(outputs);
    }

    /** Returns what the last run printed, if nothing has changed since. */
    Optional<String> reportIfCurrent() throws IOException {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        String saved = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        String heading = heading();
        return saved.startsWith(heading) ? Optional.of(saved.substring(heading.length())) : Optional.empty();
    }

    /** To be called before a run, which may fail. */
    void forget() throws IOException {
        Files.deleteIfExists(file);
    }

    void save(String report) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, heading() + report);
    }

    private String heading() throws IOException {
        return Fingerprint.of(List.of(inputs), outputs, Set.of()) + "\n";
    }
}
