package rgame.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import rgame.app.Main;

/** The rgame command in a JVM of its own, which never sees the desktop of whoever runs the tests. */
public final class Program implements AutoCloseable {
    private final Process process;
    private final Path out;
    private final Path err;

    /** An empty display is none. The class path gains the folder's "plugin", and loses the entries that hold {@code without}. */
    Program(Path folder, String display, String without, String... arguments) throws IOException {
        out = Files.createTempFile(folder, "out", ".log");
        err = Files.createTempFile(folder, "err", ".log");
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> without.isEmpty() || !entry.contains(without))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath + File.pathSeparator + folder.resolve("plugin"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment()
                .keySet()
                .removeAll(List.of(
                        "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR", "JAVA_TOOL_OPTIONS"));
        builder.environment().put("ALSOFT_DRIVERS", "null");
        if (!display.isEmpty()) {
            builder.environment().put("DISPLAY", display);
        }
        process = builder.start();
    }

    public static Program withNoDisplay(Path folder, String without, String... arguments) throws IOException {
        return new Program(folder, "", without, arguments);
    }

    public String out() throws IOException {
        return Files.readString(out);
    }

    public String err() throws IOException {
        return Files.readString(err);
    }

    public void awaitOutput(String text) throws Exception {
        Patience.until(() -> out().contains(text) || !process.isAlive());
        assertThat(out()).as(err()).contains(text);
    }

    public void awaitError(String text) throws Exception {
        Patience.until(() -> err().contains(text) || !process.isAlive());
        assertThat(err()).contains(text);
    }

    public int exitCode() throws InterruptedException {
        assertThat(process.waitFor(Patience.SECONDS, TimeUnit.SECONDS)).isTrue();
        return process.exitValue();
    }

    void awaitStart() throws Exception {
        Patience.until(() -> Files.size(out) > 0 || !process.isAlive());
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
