package rgame.assets.shader.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import rgame.assets.shader.Media;

/** Whatever the driver defines, it must see the same code as a preprocessor that opens the files by itself. */
class GuardsPropertyTest {
    private static final int FILES = 6;

    @Test
    void leavingGuardedFilesOutChangesNothing() {
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            Map<String, List<String>> files = new HashMap<>();
            try (Media media = new Media()) {
                for (int i = 0; i < FILES; i++) {
                    files.put("f" + i, file(i, random));
                    media.file("f" + i, String.join("\n", files.get("f" + i)));
                }
                Map<String, List<String>> joined = Map.of("f0", media.lines("f0"));
                for (Set<String> macros : List.of(Set.<String>of(), Set.of("C0"), Set.of("C1"), Set.of("C0", "C1"))) {
                    assertEquals(
                            preprocess("f0", files, new HashSet<>(macros)),
                            preprocess("f0", joined, new HashSet<>(macros)),
                            "seed " + seed + " with " + macros);
                }
            }
        }
    }

    private static List<String> file(int index, Random random) {
        List<String> lines = new ArrayList<>(statements(index, random, 0));
        String guard = "G" + (random.nextInt(5) == 0 ? random.nextInt(FILES) : index);
        int form = random.nextInt(6);
        if (form < 2) {
            lines.add(0, "#pragma once");
        } else if (form < 5) {
            lines.addAll(0, List.of("#ifndef " + guard, "#define " + guard));
            lines.addAll(form == 4 ? List.of("#else", "again" + index, "#endif") : List.of("#endif"));
        }
        return lines;
    }

    private static List<String> statements(int index, Random random, int depth) {
        List<String> lines = new ArrayList<>(List.of("code" + random.nextInt(1000)));
        for (int count = random.nextInt(5); count > 0; count--) {
            int kind = random.nextInt(20);
            if (kind < 2) {
                lines.add((kind == 0 ? "#undef G" : "#define G") + random.nextInt(FILES));
            } else if (kind < 8 && depth < 2) {
                lines.add((random.nextBoolean() ? "#ifdef C" : "#ifndef C") + random.nextInt(2));
                lines.addAll(statements(index, random, depth + 1));
                lines.add("#else");
                lines.addAll(statements(index, random, 2));
                lines.add("#endif");
            } else if (index + 1 < FILES) {
                lines.add("#include f" + (index + 1 + random.nextInt(FILES - index - 1)));
            }
        }
        return lines.stream()
                .map(line -> line.replaceFirst("#include (\\w+)", "#include <$1>"))
                .toList();
    }

    private static List<String> preprocess(String name, Map<String, List<String>> files, Set<String> macros) {
        List<String> code = new ArrayList<>();
        Deque<Boolean> taken = new ArrayDeque<>();
        for (String line : files.get(name)) {
            String word = line.substring(line.indexOf(' ') + 1);
            if (line.startsWith("#if")) {
                taken.push(macros.contains(word) == line.startsWith("#ifdef"));
            } else if (line.equals("#else")) {
                taken.push(!taken.pop());
            } else if (line.equals("#endif")) {
                taken.pop();
            }
            if (line.matches("#(if|else|endif).*") || taken.contains(false)) {
                continue;
            }
            if (line.equals("#pragma once")) {
                if (!macros.add(name)) {
                    break;
                }
            } else if (line.startsWith("#define")) {
                macros.add(word);
            } else if (line.startsWith("#undef")) {
                macros.remove(word);
            } else if (line.startsWith("#include")) {
                code.addAll(preprocess(word.substring(1, word.length() - 1), files, macros));
            } else {
                code.add(line);
            }
        }
        return code;
    }
}
