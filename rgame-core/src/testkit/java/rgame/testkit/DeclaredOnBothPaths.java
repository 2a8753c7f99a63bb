package rgame.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * The module path reads only {@code provides}, and the class path only the services file that AutoService writes, so a
 * loader that is in just one of them goes missing without a word.
 */
final class DeclaredOnBothPaths extends ArchCondition<JavaClass> {
    private final String service;

    DeclaredOnBothPaths(Class<?> service) {
        super("be declared for both the module path and the class path");
        this.service = service.getName();
    }

    @Override
    public void check(JavaClass loader, ConditionEvents events) {
        // Without a descriptor the services file serves both paths.
        Optional<byte[]> descriptor = resourceBeside(loader, "module-info.class");
        if (descriptor.isPresent()) {
            boolean provided = isProvided(loader, ModuleDescriptor.read(ByteBuffer.wrap(descriptor.get())));
            String fault = provided
                    ? " is in module-info's provides but lacks @AutoService, so the class path misses it"
                    : " has @AutoService but is not in module-info's provides, so the module path misses it";
            if (provided != isInServicesFile(loader)) {
                events.add(SimpleConditionEvent.violated(loader, loader.getName() + fault));
            }
        }
    }

    private boolean isProvided(JavaClass loader, ModuleDescriptor module) {
        return module.provides().stream()
                .anyMatch(provides -> provides.service().equals(service)
                        && provides.providers().contains(loader.getName()));
    }

    private boolean isInServicesFile(JavaClass loader) {
        return resourceBeside(loader, "META-INF/services/" + service).stream()
                .flatMap(content -> new String(content, UTF_8).lines())
                .anyMatch(line -> line.replaceFirst("#.*", "").strip().equals(loader.getName()));
    }

    /** Reads a file from the top of the folder or jar that a class came from. */
    private static Optional<byte[]> resourceBeside(JavaClass type, String name) {
        String top = type.getSource().orElseThrow().getUri().toString();
        for (int depth = type.getName().split("\\.", -1).length; depth > 0; depth--) {
            top = top.substring(0, top.lastIndexOf('/'));
        }
        try {
            URLConnection connection = URI.create(top + "/" + name).toURL().openConnection();
            connection.setUseCaches(false);
            try (InputStream content = connection.getInputStream()) {
                return Optional.of(content.readAllBytes());
            }
        } catch (FileNotFoundException absent) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
