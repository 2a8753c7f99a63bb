package rgame.maven;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/** The classes that provide rgame's services, such as a game's own loaders. */
final class Providers {
    static final String SERVICES = "META-INF/services";

    private static final String DESCRIPTOR = "module-info.class";
    private static final List<String> KNOWN =
            List.of("rgame.core.spi.AssetLoader", "rgame.core.spi.LoaderFamily", "rgame.core.source.SourceProvider");

    private final Map<String, Set<String>> byService = new TreeMap<>();

    /** Adds a provider, unless the service is not rgame's. The service's name may be a simple one. */
    void add(String service, String provider) {
        for (String known : KNOWN) {
            if (known.equals(service) || known.endsWith("." + service)) {
                byService.computeIfAbsent(known, name -> new LinkedHashSet<>()).add(provider);
            }
        }
    }

    /** Adds those that a folder of resources lists. */
    void addListedIn(Path resources) throws IOException {
        for (String service : KNOWN) {
            Path list = resources.resolve(SERVICES).resolve(service);
            if (Files.isRegularFile(list)) {
                Files.readAllLines(list).stream()
                        .map(line -> line.replaceFirst("#.*", "").strip())
                        .filter(name -> !name.isEmpty())
                        .forEach(name -> add(service, name));
            }
        }
    }

    /** Adds those of a jar's or a folder's module descriptor, which a class path ignores. */
    void addDeclaredBy(Path entry) throws IOException {
        if (Files.isRegularFile(entry.resolve(DESCRIPTOR))) {
            addDeclaredBy(Files.newInputStream(entry.resolve(DESCRIPTOR)));
        } else if (Files.isRegularFile(entry) && entry.toString().endsWith(".jar")) {
            try (JarFile jar = new JarFile(entry.toFile(), false)) {
                ZipEntry descriptor = jar.getEntry(DESCRIPTOR);
                if (descriptor != null) {
                    addDeclaredBy(jar.getInputStream(descriptor));
                }
            }
        }
    }

    private void addDeclaredBy(InputStream descriptor) throws IOException {
        try (descriptor) {
            for (ModuleDescriptor.Provides provides :
                    ModuleDescriptor.read(descriptor).provides()) {
                provides.providers().forEach(provider -> add(provides.service(), provider));
            }
        } catch (InvalidModuleDescriptorException tooNewForThisJvm) {
            // A library for a toolchain's later Java. Its service files, if it has any, still count.
        }
    }

    void keepOnly(Predicate<String> wanted) {
        byService.values().forEach(names -> names.removeIf(wanted.negate()));
    }

    List<String> classNames() {
        return byService.values().stream().flatMap(Collection::stream).toList();
    }

    /** Makes a folder that lists them, and no others, for a class path. */
    void writeTo(Path folder) throws IOException {
        Path services = Files.createDirectories(folder.resolve(SERVICES));
        for (String service : KNOWN) {
            Files.write(services.resolve(service), byService.getOrDefault(service, Set.of()));
        }
    }
}
