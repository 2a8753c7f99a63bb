package rgame.maven;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A JVM for the command. Maven's own will not do: a native library loads only once in each, and a game's loader that
 * crashes would end the build without a word.
 */
record Jvm(Path java, List<String> flags, List<Path> classPath) {
    private static final List<String> USUAL_FLAGS = List.of(
            "-XX:TieredStopAtLevel=1",
            "-Djava.awt.headless=true",
            "--enable-native-access=ALL-UNNAMED",
            "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED");

    /** How a run ended, and all that it printed. */
    record Outcome(int exitCode, String output) {}

    /** Runs the command in a folder, and keeps its own files in another. */
    Outcome run(List<String> arguments, Path folder, Path scratch) throws IOException {
        // A class path is longer than a command line of Windows may be.
        Path words = Files.createDirectories(scratch).resolve("arguments");
        Path output = scratch.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(java.toString(), "@" + words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        Charset charset = Charset.forName(System.getProperty("native.encoding"));
        if (charset.equals(US_ASCII)) {
            // In an ASCII locale the JVM loses the accents in arguments and file names.
            builder.environment().put("LC_ALL", "C.UTF-8");
            charset = UTF_8;
        }
        Files.write(words, commandLine(arguments).stream().map(Jvm::quoted).toList(), charset);
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            return new Outcome(process.waitFor(), new String(Files.readAllBytes(output), UTF_8));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the build was interrupted");
        } finally {
            process.destroy();
        }
    }

    List<String> commandLine(List<String> arguments) {
        List<String> words = new ArrayList<>(USUAL_FLAGS);
        words.addAll(flags);
        words.add("--class-path");
        words.add(classPath.stream().map(Path::toString).collect(joining(File.pathSeparator)));
        words.add("rgame.app.Main");
        words.addAll(arguments);
        return words;
    }

    private static String quoted(String word) {
        return '"'
                + word.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }
}
