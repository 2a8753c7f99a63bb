package rgame.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import rgame.app.Main;

/** One finished run of the rgame command in this JVM, and the demo's media to run it on. */
public record Command(int exitCode, String out, String err) {
    public static Command run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = new String[arguments.length];
        for (int i = 0; i < words.length; i++) {
            words[i] = arguments[i].toString();
        }
        int exitCode = Main.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Command(exitCode, out.toString().replace("\r", ""), err.toString());
    }

    public static Path exportMedia(Path folder) {
        Path media = folder.resolve("my media");
        assertThat(run("demo", "--export", media).exitCode()).isZero();
        return media;
    }

    public static void edit(Path file, String from, String to) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains(from);
        Files.writeString(file, text.replace(from, to));
    }
}
