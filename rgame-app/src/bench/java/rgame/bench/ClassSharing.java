package rgame.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;

/** Gives either library an archive of its classes, as docs/shipping.md tells a game to. */
final class ClassSharing {
    private static final int FIRST_JAVA_WITH_AOT_CACHES = 25;

    private ClassSharing() {}

    /** Rehearses a trial, and returns a JVM that does not start without the archive. Its files go into a folder. */
    static Jvm rehearsed(Jvm original, String trial, Path level, Path folder) throws IOException, InterruptedException {
        Jvm jvm = withJarsOnly(original, Files.createDirectories(folder));
        Path archive = folder.resolve("game.archive");
        if (Runtime.version().feature() >= FIRST_JAVA_WITH_AOT_CACHES) {
            jvm.withFlags("-XX:AOTCacheOutput=" + archive).run(trial, level, Map.of(), new HashMap<>());
            return jvm.withFlags("-XX:AOTCache=" + archive, "-XX:AOTMode=on");
        }
        Path classes = folder.resolve("game.classes");
        jvm.withFlags("-XX:DumpLoadedClassList=" + classes).run(trial, level, Map.of(), new HashMap<>());
        Jvm sharing = jvm.withFlags("-XX:SharedArchiveFile=" + archive);
        sharing.withFlags("-Xshare:dump", "-XX:SharedClassListFile=" + classes)
                .run(trial, level, Map.of(), new HashMap<>());
        return sharing.withFlags("-Xshare:on");
    }

    private static Jvm withJarsOnly(Jvm jvm, Path folder) throws IOException {
        List<Path> jars = new ArrayList<>();
        for (Path entry : jvm.classPath()) {
            jars.add(Files.isDirectory(entry) ? jar(entry, folder.resolve(jars.size() + ".jar")) : entry);
        }
        return new Jvm(jvm.mainClass(), jvm.modulePath(), jars, jvm.flags());
    }

    private static Path jar(Path classes, Path jar) throws IOException {
        String[] arguments = {"cf", jar.toString(), "-C", classes.toString(), "."};
        if (ToolProvider.findFirst("jar").orElseThrow().run(System.err, System.err, arguments) != 0) {
            throw new IOException(jar + " could not be made");
        }
        return jar;
    }
}
