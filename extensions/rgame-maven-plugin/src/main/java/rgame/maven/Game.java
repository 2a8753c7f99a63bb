package rgame.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;

/** The code of the project that is being built. */
final class Game {
    private static final String GROUP = "dev.rgame";

    private final MavenProject project;

    private Game(MavenProject project) {
        this.project = project;
    }

    /** Refuses a project that lacks the rgame that the plugin's command was built for. */
    static Game of(MavenProject project, String version) throws MojoFailureException {
        Artifact core = project.getArtifacts().stream()
                .filter(jar ->
                        jar.getGroupId().equals(GROUP) && jar.getArtifactId().equals("rgame-core"))
                .findFirst()
                .orElseThrow(() -> new MojoFailureException("the project does not depend on rgame. Add " + GROUP
                        + ":rgame-desktop:" + version + " to its <dependencies>."));
        if (!core.getBaseVersion().equals(version)) {
            throw new MojoFailureException("the project depends on rgame " + core.getBaseVersion()
                    + ", and the plugin is " + version + ". Give both the same version.");
        }
        return new Game(project);
    }

    /** Returns its own classes and its libraries. Fails while a loader of its own is not compiled. */
    List<Path> compiledCode() throws IOException, MojoFailureException {
        Path classes = Path.of(project.getBuild().getOutputDirectory());
        GameSources sources = sources();
        for (String loader : sources.providers().classNames()) {
            if (sources.fileOf(loader).isPresent()
                    && !Files.exists(classes.resolve(loader.replace('.', '/') + ".class"))) {
                throw new MojoFailureException(
                        "the game's loader " + loader + " is not compiled yet. Put \"compile\" before this goal.");
            }
        }
        List<Path> code = new ArrayList<>(List.of(classes));
        code.addAll(libraries(jar -> true));
        return code;
    }

    /** Returns its libraries without those of rgame's modules that its source cannot name. */
    List<Path> librariesInSight() {
        return libraries(jar -> !(jar.getGroupId().equals(GROUP) && Artifact.SCOPE_RUNTIME.equals(jar.getScope())));
    }

    GameSources sources() {
        Path top = project.getBasedir().toPath();
        return new GameSources(
                project.getCompileSourceRoots().stream().map(top::resolve).toList(),
                project.getResources().stream()
                        .map(resource -> top.resolve(resource.getDirectory()))
                        .toList(),
                Charset.forName(project.getProperties().getProperty("project.build.sourceEncoding", UTF_8.name())));
    }

    void addSources(Path folder) {
        project.addCompileSourceRoot(folder.toString());
    }

    /** Returns the package that its coordinates suggest. */
    String usualPackage() {
        return Stream.of((project.getGroupId() + "." + project.getArtifactId()).split("\\.+", -1))
                .map(word -> word.replace('-', '_'))
                .map(word -> SourceVersion.isName(word) ? word : "_" + word)
                .collect(joining("."));
    }

    private List<Path> libraries(Predicate<Artifact> wanted) {
        return project.getArtifacts().stream()
                .filter(jar -> jar.getArtifactHandler().isAddedToClasspath() && wanted.test(jar))
                .map(jar -> jar.getFile().toPath())
                .toList();
    }
}
