package rgame.maven;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ProvidesTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** A game's source folders, and what can be told from them before they are compiled. */
record GameSources(List<Path> folders, List<Path> resourceFolders, Charset charset) {
    private static final String AUTO_SERVICE = "AutoService";

    static JavaCompiler compiler() throws IOException {
        return Optional.ofNullable(ToolProvider.getSystemJavaCompiler())
                .orElseThrow(() -> new IOException("Maven runs on a JRE, and the game's own classes need a JDK"));
    }

    /** Finds the providers that a service file, {@code module-info.java} or {@code @AutoService} declares. */
    Providers providers() throws IOException {
        Providers providers = new Providers();
        for (Path resources : resourceFolders) {
            providers.addListedIn(resources);
        }
        List<SourceText> declaring = new ArrayList<>();
        for (Path file : files()) {
            SourceText source = read(file);
            if (file.endsWith("module-info.java") || source.getCharContent(true).contains(AUTO_SERVICE)) {
                declaring.add(source);
            }
        }
        if (!declaring.isEmpty()) {
            JavacTask parser = (JavacTask) compiler().getTask(null, null, leftToTheBuild -> {}, null, null, declaring);
            for (CompilationUnitTree unit : parser.parse()) {
                new Declarations(unit, providers)
                        .scan(unit, unit.getPackage() == null ? "" : unit.getPackageName() + ".");
            }
        }
        return providers;
    }

    /** Returns the file of a class, which may be nested or an array. A library's class has none. */
    Optional<Path> fileOf(String className) {
        String name = className.replaceFirst("[$\\[].*", "");
        for (; SourceVersion.isName(name); name = name.replaceFirst("\\.?[^.]*$", "")) {
            for (Path folder : folders) {
                Path file = folder.resolve(name.replace('.', '/') + ".java");
                if (Files.isRegularFile(file)) {
                    return Optional.of(file);
                }
            }
        }
        return Optional.empty();
    }

    SourceText read(Path file) throws IOException {
        return new SourceText(file.toUri(), new String(Files.readAllBytes(file), charset));
    }

    private List<Path> files() throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path folder : folders) {
            if (Files.isDirectory(folder)) {
                try (Stream<Path> all = Files.walk(folder)) {
                    all.filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
                            .sorted()
                            .forEach(files::add);
                }
            }
        }
        return files;
    }

    /** Its argument is what goes before the name of a class to make the binary one. */
    private final class Declarations extends TreeScanner<@Nullable Void, String> {
        private final CompilationUnitTree unit;
        private final Providers providers;

        Declarations(CompilationUnitTree unit, Providers providers) {
            this.unit = unit;
            this.providers = providers;
        }

        @Override
        public @Nullable Void visitClass(ClassTree type, String prefix) {
            String name = prefix + type.getSimpleName();
            for (AnnotationTree annotation : type.getModifiers().getAnnotations()) {
                if (lastName(annotation.getAnnotationType()).equals(AUTO_SERVICE)) {
                    classLiteralsIn(annotation).forEach(service -> providers.add(service, name));
                }
            }
            return super.visitClass(type, name + "$");
        }

        @Override
        public @Nullable Void visitProvides(ProvidesTree provides, String prefix) {
            for (Tree provider : provides.getImplementationNames()) {
                providers.add(provides.getServiceName().toString(), binaryName(inFull(provider.toString())));
            }
            return null;
        }

        private String inFull(String name) {
            String first = name.replaceFirst("\\..*", "");
            return unit.getImports().stream()
                    .map(ImportTree::getQualifiedIdentifier)
                    .filter(imported -> lastName(imported).equals(first))
                    .map(imported -> imported + name.substring(first.length()))
                    .findFirst()
                    .orElse(name);
        }

        private String binaryName(String name) {
            StringBuilder binary = new StringBuilder(name);
            Optional<Path> file = fileOf(name);
            for (int dot = name.lastIndexOf('.');
                    dot > 0 && file.isPresent() && file.equals(fileOf(name.substring(0, dot)));
                    dot = name.lastIndexOf('.', dot - 1)) {
                binary.setCharAt(dot, '$');
            }
            return binary.toString();
        }
    }

    private static List<String> classLiteralsIn(AnnotationTree annotation) {
        List<String> names = new ArrayList<>();
        new TreeScanner<@Nullable Void, List<String>>() {
            @Override
            public @Nullable Void visitMemberSelect(MemberSelectTree literal, List<String> found) {
                found.add(literal.getExpression().toString());
                return null;
            }
        }.scan(annotation.getArguments(), names);
        return names;
    }

    private static String lastName(Tree name) {
        return name instanceof MemberSelectTree select ? select.getIdentifier().toString() : name.toString();
    }
}
