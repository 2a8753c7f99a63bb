package rgame.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import rgame.core.AssetManager;

/** A subcommand that works on the mounted files, with no devices. */
public abstract class MediaCommand implements Callable<Integer> {
    @Mixin
    protected MediaOptions media = new MediaOptions();

    @Spec
    private @Nullable CommandSpec spec;

    /** Does the work, and returns false if it found faults. It throws what it cannot go on from. */
    protected abstract boolean run(AssetManager assets) throws IOException;

    @Override
    public final Integer call() throws IOException {
        try (AssetManager assets = media.open()) {
            return run(assets) ? ExitCode.OK : ExitCode.SOFTWARE;
        }
    }

    /** Returns where results go. */
    protected final PrintWriter out() {
        return commandLine().getOut();
    }

    /** Returns where messages and progress go. */
    protected final PrintWriter err() {
        return commandLine().getErr();
    }

    private CommandLine commandLine() {
        return Objects.requireNonNull(spec).commandLine();
    }
}
