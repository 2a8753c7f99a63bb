package rgame.assets.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A game that has no data files must not pay for starting the libraries that read them. */
class LazyLibrariesTest {
    /** Loads a file by its name: as strings, as data or, for a table, as records. */
    public static final class Game implements Consumer<String> {
        @Override
        public void accept(String file) {
            try (Media media = new Media()) {
                Class<?> type =
                        file.endsWith(".po") ? Strings.class : file.endsWith(".csv") ? Samples.Shop.class : Data.class;
                media.load(type, file, Samples.SHOPS.getOrDefault(file, Samples.PO));
            }
        }
    }

    /** Defines the project's classes afresh, and notes each library that they ask for. */
    private static final class Watching extends ClassLoader {
        private final Set<String> libraries = ConcurrentHashMap.newKeySet();

        Watching() {
            super(LazyLibrariesTest.class.getClassLoader());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Set.of("databind", "snakeyaml", "toml", "csv").stream()
                    .filter(name::contains)
                    .forEach(libraries::add);
            Class<?> known = name.startsWith("rgame.") ? findLoadedClass(name) : super.loadClass(name, resolve);
            if (known != null) {
                return known;
            }
            try (InputStream code = getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] bytes = code.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void aLibraryStartsWithItsFirstFile() throws ReflectiveOperationException {
        Watching classes = new Watching();
        Consumer<String> game = (Consumer<String>)
                classes.loadClass(Game.class.getName()).getConstructor().newInstance();
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(classes);
        try {
            game.accept("a.po");
            game.accept("shop.json");
            assertThat(classes.libraries).isEmpty();
            game.accept("shop.yaml");
            assertThat(classes.libraries).containsExactly("snakeyaml");
            game.accept("shop.csv");
            assertThat(classes.libraries).containsExactlyInAnyOrder("snakeyaml", "csv", "databind");
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }
}
