package rgame.app.cli;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;

/** The options {@code --as} and {@code --class-path}, as a {@code @Mixin}: which of the game's classes a file loads as. */
public final class ClassOption {
    @Option(
            names = "--as",
            paramLabel = "GLOB=CLASS",
            description = "Loads the files of a glob as a class of the game's, such as a record."
                    + " May repeat, later over earlier.")
    private List<String> rules = new ArrayList<>();

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            description = "The folders and jars that hold those classes. Their constructors are run.")
    private List<String> classPaths = new ArrayList<>();

    /** Finds the classes and their files. What cannot be found is wrong usage, since it would go unchecked. */
    public FileClasses open(AssetManager assets) throws IOException {
        URLClassLoader code = new URLClassLoader(urls(), ClassOption.class.getClassLoader());
        try {
            Map<String, Class<?>> byFile = new HashMap<>();
            for (String rule : rules) {
                int equals = rule.lastIndexOf('=');
                if (equals < 1) {
                    throw wrong(rule, "write GLOB=CLASS, as in \"db/items/*=com.example.Item\"");
                }
                Class<?> type = classNamed(rule.substring(equals + 1), code, rule);
                filesOf(rule.substring(0, equals), type, assets, rule).forEach(file -> byFile.put(file, type));
            }
            return new FileClasses(assets, byFile, code);
        } catch (RuntimeException e) {
            code.close();
            throw e;
        }
    }

    private URL[] urls() throws IOException {
        List<URL> urls = new ArrayList<>();
        for (String classPath : classPaths) {
            for (String entry : classPath.split(File.pathSeparator, -1)) {
                try {
                    // As for java, an entry may be missing: a build's class path names folders that it never made.
                    if (!entry.isEmpty() && Files.exists(Path.of(entry))) {
                        urls.add(Path.of(entry).toUri().toURL());
                    }
                } catch (InvalidPathException e) {
                    throw new WrongUsageException("--class-path " + entry + ": " + e.getReason());
                }
            }
        }
        return urls.toArray(URL[]::new);
    }

    /** Takes a name as Java source has it: a nested class after a dot, and an array with its brackets. */
    private static Class<?> classNamed(String name, ClassLoader code, String rule) {
        if (name.endsWith("[]")) {
            return classNamed(name.substring(0, name.length() - 2), code, rule).arrayType();
        }
        StringBuilder binaryName = new StringBuilder(name);
        while (true) {
            try {
                return Class.forName(binaryName.toString(), false, code);
            } catch (ClassNotFoundException e) {
                int dot = binaryName.lastIndexOf(".");
                if (dot < 0) {
                    throw wrong(rule, "there is no class " + name + ". Give its full name, and --class-path.");
                }
                binaryName.setCharAt(dot, '$');
            } catch (LinkageError e) {
                throw wrong(rule, "the class cannot be loaded: " + e);
            }
        }
    }

    private static List<String> filesOf(String glob, Class<?> type, AssetManager assets, String rule) {
        List<String> files = new ArrayList<>();
        try {
            for (AssetKey<?> key : assets.tools()
                    .keysOf(AssetManifest.builder().add(type, glob).build())) {
                files.add(assets.tools().file(assets.handle(key).key().path()).path());
            }
        } catch (AssetException e) {
            throw wrong(rule, String.valueOf(e.getMessage()));
        }
        if (files.isEmpty()) {
            throw wrong(rule, "the glob has no file that loads as " + type.getSimpleName());
        }
        return files;
    }

    private static WrongUsageException wrong(String rule, String problem) {
        return new WrongUsageException("--as " + rule + ": " + problem);
    }
}
