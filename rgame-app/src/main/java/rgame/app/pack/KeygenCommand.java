package rgame.app.pack;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import rgame.app.cli.Terminal;
import rgame.app.output.Output;
import rgame.app.output.OutputKind;
import rgame.core.web.WebKeys;

/** {@code rgame keygen}: makes the pair of keys that a site is signed and checked with. */
@Command(
        description = {
            "Makes a private key for \"pack --web --sign\", and the public key that a game checks its site with.",
            "It replaces no file."
        },
        footer = "%nExample:%n  rgame keygen -o game.key")
public final class KeygenCommand implements Callable<Integer> {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Where the private key goes. The public one goes to FILE.pub.")
    private Path output = Path.of("");

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Output secret = Output.claim(output, OutputKind.NEW_FILE, List.of());
        Output known = Output.claim(Path.of(output + ".pub"), OutputKind.NEW_FILE, List.of());
        KeyPair keys = WebKeys.generate();
        secret.writeSecret(WebKeys.pemOf(keys.getPrivate()).getBytes(US_ASCII));
        known.write(WebKeys.pemOf(keys.getPublic()).getBytes(US_ASCII));
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        out.println("Wrote " + Terminal.line(secret.toString())
                + ". Keep it secret, and keep a copy: no other key can patch the games that you ship.");
        out.println("Wrote " + Terminal.line(known.toString()) + ". The game gives this to publicKey:");
        out.println(WebKeys.lineOf(keys.getPublic()));
        return ExitCode.OK;
    }
}
