package rgame.maven;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.apache.maven.plugin.MojoFailureException;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a game's loaders and records, and all that they use, before the class of keys exists.
 *
 * <p>The keys need those classes, and those may use the keys. But to give a file its type, little of their code has to
 * run. So whatever does not compile yet is {@linkplain Omissions cut out} of the text that the compiler sees, until
 * the rest does. A real mistake is cut out too, and is reported by the build's own compiler.
 */
final class EarlyCompiler {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-implicit:class", "-Xprefer:source", "-nowarn", "-Xmaxerrs", "100000");

    private final GameSources sources;
    private final List<Path> classPath;

    EarlyCompiler(GameSources sources, List<Path> classPath) {
        this.sources = sources;
        this.classPath = List.copyOf(classPath);
    }

    /** Fills a folder, which loses what it held. */
    void compile(Collection<Path> files, Path classes) throws IOException, MojoFailureException {
        Map<URI, SourceText> texts = new LinkedHashMap<>();
        for (Path file : files) {
            texts.put(file.toUri(), sources.read(file));
        }
        empty(classes);
        JavaCompiler javac = GameSources.compiler();
        try (StandardJavaFileManager disk = javac.getStandardFileManager(null, Locale.ROOT, sources.charset())) {
            disk.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, sources.folders());
            disk.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            while (true) {
                List<Diagnostic<? extends JavaFileObject>> errors =
                        errorsOf(javac, withoutModule(disk), texts.values());
                if (errors.isEmpty()) {
                    return;
                }
                if (!cutOut(errors, texts)) {
                    throw new MojoFailureException(describe(errors));
                }
            }
        }
    }

    private static List<Diagnostic<? extends JavaFileObject>> errorsOf(
            JavaCompiler javac, JavaFileManager files, Collection<SourceText> texts) {
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        javac.getTask(Writer.nullWriter(), files, messages, OPTIONS, null, texts)
                .call();
        return messages.getDiagnostics().stream()
                .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }

    /** Tells whether any text has changed. */
    private boolean cutOut(List<Diagnostic<? extends JavaFileObject>> errors, Map<URI, SourceText> texts)
            throws IOException {
        Map<Path, List<Long>> positions = new LinkedHashMap<>();
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            if (error.getSource() != null && error.getSource().getKind() == JavaFileObject.Kind.SOURCE) {
                positions
                        .computeIfAbsent(Path.of(error.getSource().toUri()), file -> new ArrayList<>())
                        .add(error.getPosition());
            }
        }
        boolean changed = false;
        for (Map.Entry<Path, List<Long>> file : positions.entrySet()) {
            URI uri = file.getKey().toUri();
            SourceText source = texts.containsKey(uri) ? texts.get(uri) : sources.read(file.getKey());
            DiagnosticCollector<JavaFileObject> syntax = new DiagnosticCollector<>();
            JavacTask parser =
                    (JavacTask) GameSources.compiler().getTask(null, null, syntax, null, null, List.of(source));
            CompilationUnitTree unit = parser.parse().iterator().next();
            if (syntax.getDiagnostics().stream().noneMatch(message -> message.getKind() == Diagnostic.Kind.ERROR)) {
                String text = source.getCharContent(true);
                String rest =
                        new Omissions(unit, Trees.instance(parser).getSourcePositions(), file.getValue()).from(text);
                changed |= !rest.equals(text);
                texts.put(uri, new SourceText(uri, rest));
            }
        }
        return changed;
    }

    private static String describe(List<Diagnostic<? extends JavaFileObject>> errors) {
        StringBuilder text = new StringBuilder("the game's loaders and records do not compile:");
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            text.append('\n');
            if (error.getSource() != null) {
                text.append(error.getSource().getName() + ":" + error.getLineNumber() + ": ");
            }
            text.append(error.getMessage(Locale.ROOT));
        }
        return text.toString();
    }

    /** With a module in sight, javac would look for the libraries on a module path. */
    private static JavaFileManager withoutModule(StandardJavaFileManager disk) {
        return new ForwardingJavaFileManager<>(disk) {
            @Override
            public @Nullable JavaFileObject getJavaFileForInput(Location place, String name, JavaFileObject.Kind kind)
                    throws IOException {
                return place == StandardLocation.SOURCE_PATH && name.equals("module-info")
                        ? null
                        : super.getJavaFileForInput(place, name, kind);
            }
        };
    }

    private static void empty(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(Files.createDirectories(folder))) {
            for (Path each : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(each);
            }
        }
    }
}
