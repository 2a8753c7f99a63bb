package rgame.app.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor.Provides;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Looks at the modules in {@code lib/}, which may be anyone's. */
final class Jars {
    private static final String SERVICES = "META-INF/services/";

    /** It declares factories that it does not list, and that nothing looks up. */
    private static final String TOML = "com.fasterxml.jackson.dataformat.toml";

    private Jars() {}

    /** Tells whether all are jars, and have the same providers on the class path as on the module path. */
    static boolean workOnTheClassPath(Path lib) throws IOException {
        for (ModuleReference module : ModuleFinder.of(lib).findAll()) {
            boolean isJar = module.location().orElseThrow().toString().endsWith(".jar");
            boolean providesAlike = module.descriptor().name().equals(TOML)
                    || declaredProviders(module).equals(listedProviders(module));
            if (!isJar || !providesAlike) {
                return false;
            }
        }
        return true;
    }

    private static Set<String> declaredProviders(ModuleReference module) {
        Set<String> providers = new HashSet<>();
        for (Provides provides : module.descriptor().provides()) {
            provides.providers().forEach(provider -> providers.add(SERVICES + provides.service() + " " + provider));
        }
        return providers;
    }

    private static Set<String> listedProviders(ModuleReference module) throws IOException {
        Set<String> providers = new HashSet<>();
        try (ModuleReader jar = module.open()) {
            for (String file :
                    jar.list().filter(name -> name.matches(SERVICES + "[^/]+")).toList()) {
                try (InputStream content = jar.open(file).orElseThrow()) {
                    new String(content.readAllBytes(), UTF_8)
                            .lines()
                            .map(line -> line.replaceFirst("#.*", "").strip())
                            .filter(provider -> !provider.isEmpty())
                            .forEach(provider -> providers.add(file + " " + provider));
                }
            }
        }
        return providers;
    }
}
