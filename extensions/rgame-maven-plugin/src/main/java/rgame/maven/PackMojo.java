package rgame.maven;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Bakes the game's files into a pack, which loads fast. */
@Mojo(
        name = "pack",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class PackMojo extends CommandMojo {
    /** The pack to write. */
    @Parameter(defaultValue = "${project.build.directory}/${project.artifactId}.rpak")
    private File packFile;

    /** The globs of files whose originals go in beside their baked forms, to be read as bytes. */
    @Parameter
    private List<String> keep = List.of();

    /** Writes no pack if a file is too broken to bake, or is out of reach. */
    @Parameter(property = "rgame.strict")
    private boolean strict;

    @Override
    void execute(Game game) throws IOException, MojoFailureException {
        run(
                arguments().each("--keep", keep).flag("--strict", strict).option("--output", shortName(packFile)),
                game.compiledCode(),
                packFile.toPath());
    }
}
