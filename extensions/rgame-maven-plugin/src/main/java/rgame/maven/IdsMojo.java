package rgame.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Writes a class of typed keys and adds it to the game's sources, so that a wrong path does not compile. */
@Mojo(
        name = "ids",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class IdsMojo extends CommandMojo {
    /** Which of the game's classes the files of a glob load as, each as {@code GLOB=CLASS}. */
    @Parameter
    private List<String> as = List.of();

    /** The package of the class. By default it is the project's groupId and artifactId. */
    @Parameter
    private @Nullable String packageName;

    /** The name of the class. */
    @Parameter(defaultValue = "Assets")
    private String className;

    /** The source folder to write into. */
    @Parameter(defaultValue = "${project.build.directory}/generated-sources/rgame")
    private File idsDirectory;

    @Override
    void execute(Game game) throws IOException, MojoFailureException {
        String inPackage = packageName == null ? game.usualPackage() : packageName;
        List<Path> code = new ArrayList<>(ownClasses(game));
        code.addAll(game.librariesInSight());
        Arguments arguments = arguments()
                .each("--as", as)
                .option("--package", inPackage)
                .option("--class", className)
                .option("--output", shortName(idsDirectory));
        run(arguments, code, new File(idsDirectory, inPackage.replace('.', '/') + "/" + className + ".java").toPath());
        game.addSources(idsDirectory.toPath());
    }

    /** Returns the folder with the game's loaders and records, if it has any. */
    private List<Path> ownClasses(Game game) throws IOException, MojoFailureException {
        GameSources sources = game.sources();
        Providers loaders = sources.providers();
        // A class in another language cannot be had so early.
        loaders.keepOnly(name -> sources.fileOf(name).isPresent());
        List<String> names = new ArrayList<>(loaders.classNames());
        as.forEach(rule -> names.add(rule.substring(rule.lastIndexOf('=') + 1)));
        List<Path> files =
                names.stream().flatMap(name -> sources.fileOf(name).stream()).toList();
        if (files.isEmpty()) {
            return List.of();
        }
        Path classes = scratch().resolve("classes");
        List<Path> inputs = new ArrayList<>(sources.folders());
        inputs.addAll(game.librariesInSight());
        Stamp stamp = new Stamp(
                scratch().resolve("classes-stamp"), Fingerprint.of(names, inputs, Set.of()), List.of(classes));
        if (isForced() || stamp.reportIfCurrent().isEmpty()) {
            new EarlyCompiler(sources, game.librariesInSight()).compile(files, classes);
            loaders.writeTo(classes);
            stamp.save("");
        }
        return List.of(classes);
    }
}
