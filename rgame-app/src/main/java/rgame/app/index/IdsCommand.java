package rgame.app.index;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rgame.app.cli.ClassOption;
import rgame.app.cli.FileClasses;
import rgame.app.cli.FileSelection;
import rgame.app.cli.MediaCommand;
import rgame.app.cli.Progress;
import rgame.app.cli.Terminal;
import rgame.app.cli.WrongUsageException;
import rgame.app.output.Output;
import rgame.core.AssetManager;

/** {@code rgame ids}: writes a constant for every file. */
@Command(
        description = "Writes a Java class of typed AssetKey constants, so that a mistyped path fails to compile.",
        footer = "%nExample:%n  rgame ids --root media --package com.example.game -o target/generated-sources/rgame")
public final class IdsCommand extends MediaCommand {
    private static final Set<String> TAKEN =
            Set.of("AssetKey", "var", "yield", "record", "sealed", "permits", "java", "rgame");

    @Mixin
    private FileSelection selection = new FileSelection();

    @Mixin
    private ClassOption classOption = new ClassOption();

    @Option(names = "--package", required = true, paramLabel = "NAME", description = "The package of the class.")
    private String packageName = "";

    @Option(names = "--class", paramLabel = "NAME", description = "The name of the class. Default: Assets.")
    private String className = "Assets";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The source folder. The package's folders are made below it.")
    private Path output = Path.of("");

    @Override
    protected boolean run(AssetManager assets) throws IOException {
        if (!SourceVersion.isName(packageName)) {
            throw new WrongUsageException("\"" + packageName + "\" cannot be the name of a package");
        }
        if (!SourceVersion.isName(className) || className.contains(".") || TAKEN.contains(className)) {
            throw new WrongUsageException("\"" + className + "\" cannot be the name of the class");
        }
        Path source = output.resolve(packageName.replace('.', '/')).resolve(className + ".java");
        Output target = Output.claim(source, KeyClass.KIND, media.inputs());
        List<String> files = selection.select(assets, media, target.place()).files();
        KeyClass keys = new KeyClass(className);
        try (FileClasses classes = classOption.open(assets)) {
            for (TypedFile file : TypedFile.ofAll(assets, files, new Progress(err(), "Listing"))) {
                keys.add(file.path(), typesOf(file, classes, assets));
            }
        }
        target.write(keys.source(packageName).getBytes(StandardCharsets.US_ASCII));
        out().println("Wrote " + Terminal.line(source.toString()) + " for " + Terminal.count(files.size(), "file")
                + ".");
        return true;
    }

    private static List<TypedFile.Type> typesOf(TypedFile file, FileClasses classes, AssetManager assets) {
        Class<?> told =
                classes.ofFile(file.path()).filter(IdsCommand::canBeNamed).orElse(null);
        if (told != null) {
            return List.of(new TypedFile.Type(told.getSimpleName(), told, List.of()));
        }
        List<TypedFile.Type> types = file.types().stream()
                .filter(type -> canBeNamed(type.javaType()))
                .toList();
        return types.isEmpty() ? List.of(TypedFile.bytes(assets, file.path())) : types;
    }

    /** A loader's helper type may be hidden from games. */
    private static boolean canBeNamed(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return type.getCanonicalName() != null
                && Modifier.isPublic(type.getModifiers())
                && !type.getPackageName().isEmpty()
                && type.getModule().isExported(type.getPackageName())
                && (outer == null || canBeNamed(outer));
    }
}
