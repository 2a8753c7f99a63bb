package rgame.app.window;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** An X server of the test's own that is as large as the window, with real keys and a view of its pixels. */
public final class Screen implements AutoCloseable {
    private final Path folder;
    private final Process server;
    private final String display;

    /** What the screen showed at one moment. */
    public static final class Shot {
        private final int[] pixels;

        private Shot(int[] pixels) {
            this.pixels = pixels;
        }

        public int argb(int x, int y) {
            return pixels[y * Window.WIDTH + x] | 0xff000000;
        }

        public long count(int argb) {
            return Arrays.stream(pixels)
                    .filter(pixel -> (pixel | 0xff000000) == argb)
                    .count();
        }

        public boolean has(int argb) {
            return count(argb) > 0;
        }
    }

    /** Starts one, or skips the test. */
    public Screen(Path folder) throws IOException {
        assumeTrue(isInstalled("Xvfb") && isInstalled("xdotool"), "windows are tested with Xvfb and xdotool");
        this.folder = folder;
        String size = Window.WIDTH + "x" + Window.HEIGHT + "x24";
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        size,
                        "-fbdir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        BufferedReader said = server.inputReader(US_ASCII);
        String number = said.readLine();
        assumeTrue(number != null, "Xvfb did not start");
        display = ":" + number;
    }

    private static boolean isInstalled(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(place -> new File(place, program).canExecute());
    }

    public Program run(String... arguments) throws Exception {
        return runWithout("", arguments);
    }

    /** Starts the command without one module, or skips the test if this server has no OpenGL. */
    public Program runWithout(String module, String... arguments) throws Exception {
        Program program = new Program(folder, display, module, arguments);
        program.awaitStart();
        if (program.err().contains("no OpenGL")) {
            program.close();
            abort("Xvfb has no OpenGL 3.3");
        }
        return program;
    }

    public void xdotool(String words) throws Exception {
        List<String> command = new ArrayList<>(List.of("xdotool"));
        command.addAll(List.of(words.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("DISPLAY", display);
        assertThat(builder.start().waitFor()).isZero();
    }

    public void await(String what, Predicate<Shot> shows) throws Exception {
        assertThat(Patience.until(() -> shows.test(shot()))).as(what).isTrue();
    }

    /** Xvfb keeps its screen in an XWD file, which ends with the pixels. */
    private Shot shot() throws IOException {
        byte[] file = Files.readAllBytes(folder.resolve("Xvfb_screen0"));
        int[] pixels = new int[Window.WIDTH * Window.HEIGHT];
        ByteBuffer.wrap(file, file.length - 4 * pixels.length, 4 * pixels.length)
                .order(ByteOrder.nativeOrder())
                .asIntBuffer()
                .get(pixels);
        return new Shot(pixels);
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
