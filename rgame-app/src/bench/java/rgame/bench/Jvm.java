package rgame.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs trials in fresh JVMs with default flags but for those given, and keeps the least value of each figure. */
record Jvm(String mainClass, List<Path> modulePath, List<Path> classPath, List<String> flags) {
    static final String FIGURE = "figure ";

    /** Whether trials get their OpenGL from {@link Windowless}. */
    static final boolean WINDOWLESS = Boolean.getBoolean("windowless");

    Jvm(String mainClass, List<Path> modulePath, List<Path> classPath) {
        this(mainClass, modulePath, classPath, List.of());
    }

    void run(String trial, Path level, Map<String, String> environment, Map<String, Double> best)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-Dwindowless=" + WINDOWLESS);
        command.addAll(flags);
        if (!modulePath.isEmpty()) {
            command.addAll(List.of("--module-path", joined(modulePath), "--add-modules", "ALL-MODULE-PATH"));
        }
        command.addAll(List.of("--class-path", joined(classPath), mainClass, trial, level.toString()));
        String output = outputOf(environment, command.toArray(String[]::new));
        output.lines().filter(line -> line.startsWith(FIGURE)).forEach(line -> {
            String[] words = line.split(" ", -1);
            best.merge(words[1], Double.valueOf(words[2]), Math::min);
        });
    }

    Jvm with(Path entry) {
        List<Path> longer = new ArrayList<>(classPath);
        longer.add(entry);
        return new Jvm(mainClass, modulePath, longer, flags);
    }

    Jvm withFlags(String... more) {
        return new Jvm(
                mainClass,
                modulePath,
                classPath,
                Stream.concat(flags.stream(), Stream.of(more)).toList());
    }

    /** Returns a JVM whose trials repeat for so long. With 0, a level is loaded only once. */
    Jvm repeatingFor(int millis) {
        return withFlags("-D" + Trials.REPEAT_MILLIS + "=" + millis);
    }

    Jvm withoutModules() {
        return new Jvm(
                mainClass,
                List.of(),
                Stream.concat(modulePath.stream(), classPath.stream()).toList(),
                flags);
    }

    private static String joined(List<Path> entries) {
        return String.join(
                File.pathSeparator, entries.stream().map(Path::toString).toList());
    }

    static String outputOf(Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // The launcher would make its archive in the background, while the next trial is timed.
        builder.environment().put("RGAME_CLASS_CACHE", "off");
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
