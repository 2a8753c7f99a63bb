package rgame.maven;

import java.io.File;
import java.io.IOException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes the asset list for strict mode. */
@Mojo(
        name = "list",
        defaultPhase = LifecyclePhase.PROCESS_CLASSES,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class ListMojo extends CommandMojo {
    /** The list to write. By default it goes into the game's jar. */
    @Parameter(defaultValue = "${project.build.outputDirectory}/media/assets.json")
    private File listFile;

    @Override
    void execute(Game game) throws IOException, MojoFailureException {
        run(arguments().option("--output", shortName(listFile)), game.compiledCode(), listFile.toPath());
    }
}
