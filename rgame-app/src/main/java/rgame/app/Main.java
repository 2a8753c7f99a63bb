package rgame.app;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import rgame.app.cli.LogLines;
import rgame.app.cli.Terminal;
import rgame.app.cli.WrongUsageException;
import rgame.app.launch.ClassCache;
import rgame.app.output.ForbiddenOutputException;
import rgame.core.AssetException;
import rgame.core.spi.Suggestions;

/** The {@code rgame} command. It exits with 0, with 1 if it found faults or failed, and with 2 for wrong usage. */
public final class Main {
    private static final int HELP_WIDTH = 100;

    private final PrintWriter out;
    private final PrintWriter err;

    private Main(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    /** Runs the command and ends the JVM. */
    public static void main(String[] arguments) {
        setUpLibraries();
        int exitCode = run(Terminal.standardOut(), Terminal.standardError(), arguments);
        ClassCache.tend(Rehearsal.class);
        System.exit(exitCode);
    }

    static void setUpLibraries() {
        // The types of picocli's other converters cost start-up time.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        // LWJGL would hash each native library, to warn if it is of another release than its jar. Ours come together.
        System.setProperty("org.lwjgl.util.NoHashChecks", "true");
        // Java 25 warns of JOML's use of Unsafe.
        System.setProperty("joml.nounsafe", "true");
    }

    /** Runs the command, and returns its exit code. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        LogLines.printTo(err);
        try {
            return new Main(out, err).dispatch(List.of(arguments));
        } finally {
            out.flush();
            err.flush();
        }
    }

    private int dispatch(List<String> arguments) {
        if (arguments.isEmpty()) {
            err.print(Subcommand.overview());
            return ExitCode.USAGE;
        }
        String name = arguments.get(0);
        if (List.of("help", "--help", "-h").contains(name)) {
            if (arguments.size() > 1) {
                return dispatch(List.of(arguments.get(1), "--help"));
            }
            out.print(Subcommand.overview());
            return ExitCode.OK;
        }
        if (name.equals("--version") || name.equals("-V")) {
            out.println("rgame " + Subcommand.version());
            return ExitCode.OK;
        }
        Subcommand subcommand = Subcommand.named(name);
        if (subcommand == null) {
            complain("there is no command \"" + name + "\"");
            Suggestions.nearest(name, Subcommand.names()).ifPresent(near -> err.println("Did you mean " + near + "?"));
            err.println("See \"rgame --help\".");
            return ExitCode.USAGE;
        }
        List<String> missing = subcommand.missingJars();
        if (!missing.isEmpty()) {
            return complain(name + " needs " + String.join(" and ", missing) + ", which lib/ does not have");
        }
        return execute(subcommand, arguments.subList(1, arguments.size()));
    }

    private int execute(Subcommand subcommand, List<String> arguments) {
        CommandLine command = new CommandLine(subcommand.create())
                .setCommandName("rgame " + subcommand.word())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false); // "@2x.png" is a file's name
        CommandSpec spec = command.getCommandSpec();
        spec.usageMessage().width(HELP_WIDTH);
        if (spec.findOption("--help") == null) {
            spec.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Shows this help.")
                    .build());
        }
        try {
            int code = new CommandLine.RunLast().execute(command.parseArgs(arguments.toArray(new String[0])));
            return out.checkError() ? complain("the output could not be written") : code;
        } catch (ParameterException usage) {
            return refuse(usage, subcommand);
        } catch (CommandLine.ExecutionException failed) {
            Throwable cause = failed.getCause() == null ? failed : failed.getCause();
            boolean wrongUsage = cause instanceof WrongUsageException || cause instanceof ForbiddenOutputException;
            return wrongUsage ? refuse(cause, subcommand) : fail(cause);
        } catch (LinkageError | OutOfMemoryError failed) {
            return fail(failed);
        }
    }

    private int refuse(Throwable wrongUsage, Subcommand subcommand) {
        complain(String.valueOf(wrongUsage.getMessage()));
        if (wrongUsage instanceof UnmatchedArgumentException unmatched) {
            unmatched.printSuggestions(err);
        }
        err.println("See \"rgame " + subcommand.word() + " --help\".");
        return ExitCode.USAGE;
    }

    private int fail(Throwable thrown) {
        if (Boolean.getBoolean("rgame.trace")) {
            thrown.printStackTrace(err);
        }
        return complain(messageOf(thrown));
    }

    private static String messageOf(Throwable thrown) {
        if (thrown instanceof UncheckedIOException && thrown.getCause() != null) {
            return messageOf(thrown.getCause());
        }
        if (thrown instanceof NoSuchFileException missing) {
            return missing.getFile() + ": there is no such file or folder";
        }
        if (thrown instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission is denied";
        }
        if (thrown instanceof OutOfMemoryError) {
            return "out of memory.\nGive the JVM more, as with JAVA_OPTS=-Xmx4g.";
        }
        if (thrown instanceof NoClassDefFoundError) {
            return "a jar that this needs is not in lib/ (" + thrown.getMessage() + ")";
        }
        if (thrown instanceof AssetException || thrown instanceof IOException) {
            return String.valueOf(thrown.getMessage());
        }
        return thrown + "\nJAVA_OPTS=-Drgame.trace=true shows where.";
    }

    private int complain(String message) {
        out.flush();
        err.println("rgame: " + Terminal.lines(message));
        return ExitCode.SOFTWARE;
    }
}
