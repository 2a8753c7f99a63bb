package rgame.maven;

import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Loads every file, and fails the build with {@code file:line: message} for each that is missing or broken. */
@Mojo(
        name = "check",
        defaultPhase = LifecyclePhase.TEST,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
public final class CheckMojo extends CommandMojo {
    /** Which of the game's classes the files of a glob load as, each as {@code GLOB=CLASS}. */
    @Parameter
    private List<String> as = List.of();

    /** What the game loads. With any, files that none of them leads to get a warning. */
    @Parameter
    private List<String> manifests = List.of();

    /** Fails on warnings too. */
    @Parameter(property = "rgame.strict")
    private boolean strict;

    @Override
    void execute(Game game) throws IOException, MojoFailureException {
        run(arguments().each("--as", as).flag("--strict", strict).operands(manifests), game.compiledCode());
    }
}
