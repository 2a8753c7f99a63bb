package rgame.app.launch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * The command's share in class data sharing.
 *
 * <p>The launcher names an archive after the JVM and the jars. If there is none, it starts the command as modules, and
 * the command, once done, leaves an {@link ArchiveMaker} running. If there is one, it starts the command with it on the
 * class path, since scanning the modules takes longer than the rest of the JVM's start and no archive of Java 17 helps
 * with that.
 */
public final class ClassCache {
    private ClassCache() {}

    /**
     * Has the launcher's archive made if it is missing, and deletes one that the JVM refused. It never fails.
     *
     * @param rehearsal a main class that loads what the archive should hold
     */
    public static void tend(Class<?> rehearsal) {
        String archive = System.getProperty("rgame.archive", "");
        if (archive.isEmpty()) {
            return;
        }
        String lib = System.getProperty("jdk.module.path");
        try {
            if (lib != null) {
                startMaker(Path.of(archive), lib, rehearsal);
            } else if (!System.getProperty("java.vm.info", "").contains("sharing")) {
                // With it the JVM shares no classes, not even the JDK's own.
                Files.deleteIfExists(Path.of(archive));
            }
        } catch (IOException | InvalidPathException onlySlowerWithout) {
            // The command has done its job.
        }
    }

    private static void startMaker(Path archive, String lib, Class<?> rehearsal) throws IOException {
        CacheEntry entry = new CacheEntry(archive);
        if (entry.claim()) {
            String classPath = lib + File.separator + "*" + File.pathSeparator + System.getProperty("java.class.path");
            // Windows cannot delete a program's working folder, so it is not the user's.
            SilentJvm.start(
                    entry.folder(),
                    classPath,
                    List.of(ArchiveMaker.class.getName(), archive.toString(), lib, rehearsal.getName()));
        }
    }
}
