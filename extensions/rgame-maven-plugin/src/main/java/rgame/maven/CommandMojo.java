package rgame.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;

/** What the goals share: which files are the game's, and running the command unless its last result still holds. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class CommandMojo extends AbstractMojo {
    /** The folders, zips or packs with the game's files, later over earlier. */
    @Parameter(property = "rgame.roots", defaultValue = "media")
    private List<File> roots;

    /** The files, folders and globs to leave out. */
    @Parameter
    private List<String> excludes = List.of();

    /** The dot files, backups and packs to bring in, which are left out otherwise. */
    @Parameter
    private List<String> includes = List.of();

    /** Changes to the limits that a refusal names, each as an element of the limit's name. */
    @Parameter
    private Map<String, String> limits = Map.of();

    /** Follows links that lead out of a root. */
    @Parameter
    private boolean followLinks;

    /** Flags for the JVM that runs the command, such as {@code -Xmx4g}. */
    @Parameter(property = "rgame.jvmArguments")
    private List<String> jvmArguments = List.of();

    /** Runs the goal even if nothing has changed. */
    @Parameter(property = "rgame.force")
    private boolean force;

    /** Does nothing. */
    @Parameter(property = "rgame.skip")
    private boolean skip;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    @Inject
    private ToolchainManager toolchains;

    /** Does the goal's work, by way of {@link #run}. */
    abstract void execute(Game game) throws IOException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip || project.getPackaging().equals("pom")) {
            getLog().info(skip ? "Skipped." : "Skipped, since the packaging is pom.");
            return;
        }
        for (File root : roots) {
            if (!root.exists()) {
                throw new MojoFailureException("there is no " + root + ". Put the game's files there, or name their"
                        + " folder in the plugin's <configuration>, as in <roots><root>assets</root></roots>.");
            }
        }
        try {
            execute(Game.of(project, plugin().getVersion()));
        } catch (IOException e) {
            throw new MojoExecutionException(e.toString(), e);
        }
    }

    /** Returns the goal's subcommand, with the options that all take. */
    final Arguments arguments() {
        List<String> ceilings = new ArrayList<>();
        new TreeMap<>(limits).forEach((name, ceiling) -> ceilings.add(name + "=" + ceiling));
        return new Arguments(execution.getGoal())
                .each("--root", roots.stream().map(this::shortName).toList())
                .each("--exclude", excludes)
                .each("--include", includes)
                .each("--limit", ceilings)
                .flag("--follow-links", followLinks);
    }

    /** Returns a folder that this execution has to itself. */
    final Path scratch() {
        String name = execution.getGoal() + "-" + execution.getExecutionId().replaceAll("[^\\w.-]", "_");
        return Path.of(project.getBuild().getDirectory(), "rgame", name);
    }

    /** Names a file from the project's folder if it lies there, which keeps messages short. */
    final Path shortName(File file) {
        Path top = project.getBasedir().toPath();
        return file.toPath().startsWith(top) && !file.toPath().equals(top)
                ? top.relativize(file.toPath())
                : file.toPath();
    }

    final boolean isForced() {
        return force;
    }

    /** Runs the command with the game's code. The outputs are the files that it writes. */
    final void run(Arguments arguments, List<Path> code, Path... outputs) throws IOException, MojoFailureException {
        Path services = scratch().resolve("services");
        List<Path> classPath = new ArrayList<>(command());
        classPath.addAll(code);
        List<Path> inputs = new ArrayList<>(classPath);
        roots.forEach(root -> inputs.add(root.toPath()));
        classPath.add(services);

        Jvm jvm = new Jvm(java(), jvmArguments, classPath);
        List<String> words = new ArrayList<>(jvm.commandLine(arguments.words()));
        words.add(jvm.java().toString());
        Stamp stamp =
                new Stamp(scratch().resolve("stamp"), Fingerprint.of(words, inputs, Set.of(outputs)), List.of(outputs));
        Optional<String> earlier = force ? Optional.empty() : stamp.reportIfCurrent();
        if (earlier.isPresent()) {
            getLog().info("Up to date.");
            earlier.get().lines().filter(CommandMojo::isWarning).forEach(getLog()::warn);
            return;
        }
        stamp.forget();
        Providers providers = new Providers();
        for (Path entry : code) {
            providers.addDeclaredBy(entry);
        }
        providers.writeTo(services);
        Jvm.Outcome outcome = jvm.run(arguments.words(), project.getBasedir().toPath(), scratch());
        if (outcome.exitCode() != 0) {
            throw new MojoFailureException(Failure.inWords(execution.getGoal(), outcome));
        }
        outcome.output().lines().forEach(this::log);
        stamp.save(outcome.output());
    }

    private List<Path> command() {
        return plugin().getArtifacts().stream()
                .filter(jar -> !jar.getArtifactId().equals(plugin().getArtifactId()))
                .map(Artifact::getFile)
                .map(File::toPath)
                .toList();
    }

    private PluginDescriptor plugin() {
        return execution.getMojoDescriptor().getPluginDescriptor();
    }

    /** The game's classes may be too new for Maven's own JVM. */
    private Path java() {
        Toolchain jdk = toolchains.getToolchainFromBuildContext("jdk", session);
        String java = jdk == null ? null : jdk.findTool("java");
        return java == null ? Path.of(System.getProperty("java.home"), "bin", "java") : Path.of(java);
    }

    private void log(String line) {
        if (isWarning(line)) {
            getLog().warn(line);
        } else {
            getLog().info(line);
        }
    }

    private static boolean isWarning(String line) {
        return line.contains("warning: ");
    }
}
