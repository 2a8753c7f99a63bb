package rgame.core.internal.sources;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.lang.module.ResolvedModule;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import rgame.core.internal.spelling.DiskNames;
import rgame.core.internal.watch.DiskEntry;
import rgame.core.source.Source;

/** Finds the jars, folders and linked modules that hold a folder of resources. */
record ResourceRoots(ClassLoader loader, ModuleLayer layer) {
    List<Source> holding(String folder) throws IOException {
        List<Source> roots = new ArrayList<>();
        if (!folder.isEmpty()) {
            for (URL url : Collections.list(loader.getResources(folder))) {
                if (url.getProtocol().equals("file")) {
                    roots.add(new DirectorySource(pathOf(url), true));
                } else if (url.openConnection() instanceof JarURLConnection jar) {
                    roots.add(new ArchiveSource(pathOf(jar.getJarFileURL()), folder));
                }
            }
        }
        // A class loader shows no folder of a jar without folder entries, of a module's package, or of a jlink image.
        return roots.isEmpty() ? searchWholePath(folder) : roots;
    }

    private List<Source> searchWholePath(String folder) throws IOException {
        List<Source> roots = new ArrayList<>();
        for (Path entry : wholePath()) {
            if (Files.isDirectory(DiskNames.resolve(entry, folder))) {
                roots.add(new DirectorySource(DiskNames.resolve(entry, folder), true));
            } else if (DiskEntry.at(entry).isFile()) {
                Source jar = new ArchiveSource(entry, folder);
                if (hasFiles(jar)) {
                    roots.add(jar);
                }
            }
        }
        return roots;
    }

    private static boolean hasFiles(Source jar) throws IOException {
        Closeable open;
        try {
            open = jar.connect();
        } catch (IOException noJar) {
            return false; // The JVM passes over such an entry too.
        }
        try (open) {
            return !jar.list("").isEmpty();
        }
    }

    private Set<Path> wholePath() throws IOException {
        Set<Path> entries = new LinkedHashSet<>();
        for (ClassLoader each = loader; each != null; each = each.getParent()) {
            if (each instanceof URLClassLoader urls) {
                for (URL url : urls.getURLs()) {
                    if (url.getProtocol().equals("file")) {
                        entries.add(pathOf(url));
                    }
                }
            }
        }
        for (ResolvedModule module : layer.configuration().modules()) {
            URI location = module.reference().location().orElse(null);
            if (location != null
                    && !module.name().startsWith("java.")
                    && !module.name().startsWith("jdk.")) {
                entries.add(Path.of(location));
            }
        }
        for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty()) {
                entries.add(Path.of(entry).toAbsolutePath());
            }
        }
        return entries;
    }

    private static Path pathOf(URL url) throws IOException {
        try {
            return Path.of(url.toURI());
        } catch (URISyntaxException | IllegalArgumentException e) {
            throw new IOException("the class loader gave " + url + ", which is no file", e);
        }
    }
}
