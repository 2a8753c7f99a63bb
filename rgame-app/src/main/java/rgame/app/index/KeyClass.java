package rgame.app.index;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import rgame.app.output.OutputKind;

/** The source of a class with a constant for each file of a folder, and a nested class for each of its folders. */
final class KeyClass {
    // A class's initializer holds at most 64 KiB of code, at about 12 bytes a constant.
    private static final int MOST_CONSTANTS = 4000;
    // A nested class is compiled to a file that is named for all classes around it, in at most 255 bytes.
    private static final int LONGEST_BINARY_NAME = 170;
    private static final String INDENT = "    ";
    private static final String HEADER = "// Written by \"rgame ids\". Run that again instead of editing.";
    private static final int MOST_BYTES_BEFORE_HEADER = 4096;

    /** Such sources, as outputs. A formatter may have put a licence above the header. */
    static final OutputKind KIND = existing -> {
        try (InputStream source = Files.newInputStream(existing)) {
            String start = new String(source.readNBytes(MOST_BYTES_BEFORE_HEADER), StandardCharsets.UTF_8);
            return start.contains(HEADER) ? Optional.empty() : Optional.of("is no class that \"rgame ids\" wrote");
        }
    };

    private record Constant(String name, TypedFile.Type type, String path) {}

    private final String name;
    private final int binaryNameLength;
    private final List<String> namesAround;
    // In lower case, since class files may land on a disk that ignores it.
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new LinkedHashMap<>();
    private final List<Constant> constants = new ArrayList<>();
    private final Map<String, KeyClass> folders = new LinkedHashMap<>();

    KeyClass(String name) {
        this(name, List.of("AssetKey"), 0);
    }

    private KeyClass(String name, List<String> outerNames, int outerLength) {
        this.name = name;
        this.binaryNameLength = outerLength + name.length() + 1;
        this.namesAround = new ArrayList<>(outerNames);
        namesAround.add(name);
        namesAround.forEach(around -> taken.add(around.toLowerCase(Locale.ROOT)));
    }

    /**
     * Adds a file: a constant for its first type, and one that ends in {@code _AS_TYPE} for each other. Where it holds
     * several of a type, each has a constant that ends in its label.
     */
    void add(String path, List<TypedFile.Type> types) {
        add(path, path, types);
    }

    private void add(String rest, String path, List<TypedFile.Type> types) {
        int slash = rest.indexOf('/');
        if (slash >= 0 && binaryNameLength < LONGEST_BINARY_NAME) {
            folders.computeIfAbsent(
                            rest.substring(0, slash),
                            folder -> new KeyClass(unique(JavaNames.ofClass(folder)), namesAround, binaryNameLength))
                    .add(rest.substring(slash + 1), path, types);
            return;
        }
        for (int i = 0; i < types.size(); i++) {
            TypedFile.Type type = types.get(i);
            if (type.pieces().isEmpty()) {
                addConstant(i == 0 ? rest : rest + " as " + type.name(), type, path);
            }
            boolean labelsAreTaken = types.subList(0, i).stream()
                    .anyMatch(better -> !better.pieces().isEmpty());
            for (String label : type.pieces()) {
                addConstant(
                        rest + " " + label + (labelsAreTaken ? " as " + type.name() : ""), type, path + "#" + label);
            }
        }
    }

    private void addConstant(String words, TypedFile.Type type, String path) {
        constants.add(new Constant(unique(JavaNames.ofConstant(words)), type, path));
    }

    /** Returns the whole file, in ASCII. Types are named in full, as a folder may well be called "image". */
    String source(String packageName) {
        StringBuilder java = new StringBuilder(HEADER + "\n");
        java.append("package " + packageName + ";\n\nimport rgame.core.AssetKey;\n\n");
        java.append("/** The key of each of the game's files. */\n");
        StringBuilder overflow = new StringBuilder();
        write(java, "", name, overflow);
        return JavaNames.inAscii(java.toString() + overflow);
    }

    private void write(StringBuilder java, String indent, String fullName, StringBuilder overflow) {
        List<String> interfaces = new ArrayList<>();
        for (int from = MOST_CONSTANTS; from < constants.size(); from += MOST_CONSTANTS) {
            interfaces.add(fullName + "$" + from);
            overflow.append("\ninterface " + fullName + "$" + from + " {\n");
            writeConstants(overflow, INDENT, from);
            overflow.append("}\n");
        }
        java.append(indent + (indent.isEmpty() ? "public" : "public static") + " final class " + name);
        java.append((interfaces.isEmpty() ? "" : " implements " + String.join(", ", interfaces)) + " {\n");
        writeConstants(java, indent + INDENT + "public static final ", 0);
        java.append((constants.isEmpty() ? "" : "\n") + indent + INDENT + "private " + name + "() {}\n");
        for (KeyClass folder : folders.values()) {
            folder.write(java.append('\n'), indent + INDENT, fullName + "$" + folder.name, overflow);
        }
        java.append(indent + "}\n");
    }

    private void writeConstants(StringBuilder java, String start, int from) {
        for (Constant constant : constants.subList(from, Math.min(from + MOST_CONSTANTS, constants.size()))) {
            String type = constant.type().javaType().getCanonicalName();
            java.append(start + "AssetKey<" + type + "> " + constant.name() + " = AssetKey.of(" + type + ".class, ");
            java.append(JavaNames.literal(constant.path()) + ");\n");
        }
    }

    private String unique(String wanted) {
        String candidate = wanted;
        while (!taken.add(candidate.toLowerCase(Locale.ROOT))) {
            candidate = wanted + "_" + lastNumbers.merge(wanted, 2, (last, first) -> last + 1);
        }
        return candidate;
    }
}
