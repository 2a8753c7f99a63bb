package rgame.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs trials in fresh JVMs with default flags, and keeps the least value of each figure. */
record Jvm(String mainClass, List<Path> classPath) {
    static final String FIGURE = "figure ";

    void run(String trial, Path level, Map<String, String> environment, Map<String, Double> best)
            throws IOException, InterruptedException {
        List<String> entries = new ArrayList<>();
        classPath.forEach(entry -> entries.add(entry.toString()));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String output = outputOf(
                environment, java, "-cp", String.join(File.pathSeparator, entries), mainClass, trial, level.toString());
        output.lines().filter(line -> line.startsWith(FIGURE)).forEach(line -> {
            String[] words = line.split(" ", -1);
            best.merge(words[1], Double.valueOf(words[2]), Math::min);
        });
    }

    Jvm with(Path entry) {
        List<Path> longer = new ArrayList<>(classPath);
        longer.add(entry);
        return new Jvm(mainClass, longer);
    }

    static String outputOf(Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        // Both libraries mix to the same device, whether there is a sound card or not.
        builder.environment().put("ALSOFT_DRIVERS", "null");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + output);
        }
        return output;
    }
}
