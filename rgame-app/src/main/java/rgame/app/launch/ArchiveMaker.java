package rgame.app.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The background program that makes an archive of the classes that a rehearsal loads from its own class path. */
public final class ArchiveMaker {
    private static final int MINUTES_TO_HANG = 5;
    private static final int FIRST_JAVA_THAT_LINKS_AHEAD = 24;
    private static final String CLASS_LIST = "classes.lst";
    private static final String MADE = "classes.jsa";

    private final CacheEntry entry;

    private ArchiveMaker(CacheEntry entry) {
        this.entry = entry;
    }

    /** Takes the archive's path, whose {@link CacheEntry} is claimed, the folder of jars, and the rehearsal's class. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        CacheEntry entry = new CacheEntry(Path.of(arguments[0]));
        try {
            if (Jars.workOnTheClassPath(Path.of(arguments[1]))) {
                new ArchiveMaker(entry).make(arguments[2]);
            }
        } finally {
            entry.tidy();
        }
    }

    private void make(String rehearsal) throws IOException, InterruptedException {
        // LWJGL unpacks its natives into the temporary folder, where a command might load one that is half written.
        run(List.of("-XX:DumpLoadedClassList=" + CLASS_LIST, "-Djava.io.tmpdir=" + entry.workshop(), rehearsal));

        List<String> dump = new ArrayList<>(
                List.of("-Xshare:dump", "-XX:SharedClassListFile=" + CLASS_LIST, "-XX:SharedArchiveFile=" + MADE));
        if (Runtime.version().feature() >= FIRST_JAVA_THAT_LINKS_AHEAD) {
            dump.add("-XX:+AOTClassLinking");
        }
        run(dump);

        run(List.of("-Xshare:on", "-XX:+VerifySharedSpaces", "-XX:SharedArchiveFile=" + MADE, "-version"));
        entry.publish(entry.workshop().resolve(MADE));
    }

    private void run(List<String> arguments) throws IOException, InterruptedException {
        Process jvm = SilentJvm.start(entry.workshop(), System.getProperty("java.class.path"), arguments);
        if (!jvm.waitFor(MINUTES_TO_HANG, TimeUnit.MINUTES)) {
            jvm.destroyForcibly();
        }
        if (jvm.waitFor() != 0) {
            throw new IOException("java " + arguments + " failed");
        }
    }
}
