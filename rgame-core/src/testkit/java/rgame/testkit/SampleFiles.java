package rgame.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files that a {@link LoaderContract} works on: the samples to load, and the parts that they refer to. */
public final class SampleFiles {
    private final Map<String, byte[]> samples = new TreeMap<>();
    private final Map<String, byte[]> parts = new TreeMap<>();

    SampleFiles() {}

    /** Adds a good file of the loader's type. The path may end in a {@code #label}. Returns these files. */
    public SampleFiles sample(String path, byte[] content) {
        samples.put(path, content.clone());
        return this;
    }

    /** As {@link #sample(String, byte[])}, for text. */
    public SampleFiles sample(String path, String text) {
        return sample(path, text.getBytes(UTF_8));
    }

    /** Adds a file that a sample refers to. Returns these files. */
    public SampleFiles part(String path, byte[] content) {
        parts.put(path, content.clone());
        return this;
    }

    /** As {@link #part(String, byte[])}, for text. */
    public SampleFiles part(String path, String text) {
        return part(path, text.getBytes(UTF_8));
    }

    /** Adds all files below a folder: those named as samples, and the rest as parts. Returns these files. */
    public SampleFiles folder(Path folder, String... samplePaths) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                part(folder.relativize(file).toString().replace(File.separatorChar, '/'), Files.readAllBytes(file));
            }
        }
        for (String path : samplePaths) {
            sample(path, Files.readAllBytes(folder.resolve(fileOf(path))));
        }
        return this;
    }

    Map<String, byte[]> samples() {
        return samples;
    }

    Map<String, byte[]> all() {
        Map<String, byte[]> all = new TreeMap<>(parts);
        samples.forEach((path, content) -> all.put(fileOf(path), content));
        return all;
    }

    static String fileOf(String sample) {
        return sample.replaceFirst("#.*", "");
    }
}
