package rgame.maven;

import static java.util.stream.Collectors.joining;

/** Words a run that failed for someone who has a pom before them, and no command line. */
final class Failure {
    private static final int FAULTS = 1;
    private static final int WRONG_USAGE = 2;

    private Failure() {}

    static String inWords(String goal, Jvm.Outcome outcome) {
        String heading = switch (outcome.exitCode()) {
            case FAULTS -> "rgame " + goal + " failed:";
            case WRONG_USAGE -> "the plugin's <configuration> is wrong:";
            default -> "rgame " + goal + " ended with exit code " + outcome.exitCode() + ":";
        };
        return outcome.output()
                .lines()
                .filter(line -> !line.startsWith("See \"rgame "))
                .map(line -> line.replace("JAVA_OPTS=", "-Drgame.jvmArguments=")
                        .replaceAll("--limit ([\\w-]+)=N", "<limits><$1>N</$1></limits>")
                        .replace("is not in lib/", "is not among the game's dependencies")
                        .replace(" Give its full name, and --class-path.", " Give its full name."))
                .collect(joining("\n", heading + "\n", "\n"));
    }
}
