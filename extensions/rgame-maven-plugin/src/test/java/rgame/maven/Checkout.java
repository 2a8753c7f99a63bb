package rgame.maven;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** The places in rgame's own project that these tests look at. */
final class Checkout {
    static final Path TOP = Path.of("../..").toAbsolutePath().normalize();
    static final Path FIRST_GAME = TOP.resolve("rgame-app/src/example");
    static final Path FULL_EXAMPLE = TOP.resolve("rgame-app/src/full-example");
    static final Path TONES = TOP.resolve("rgame-assets-audio/src/test/resources/tones");

    private Checkout() {}

    static List<Model> modules() throws IOException {
        List<Model> modules = new ArrayList<>();
        for (String folder : pom(TOP.resolve("pom.xml")).getModules()) {
            modules.add(pom(TOP.resolve(folder).resolve("pom.xml")));
        }
        return modules;
    }

    static Model extension(String name) throws IOException {
        return pom(TOP.resolve("extensions").resolve(name).resolve("pom.xml"));
    }

    static Model pom(Path file) throws IOException {
        try (InputStream text = Files.newInputStream(file)) {
            return new MavenXpp3Reader().read(text);
        } catch (XmlPullParserException e) {
            throw new IOException(file + " is no pom", e);
        }
    }
}
