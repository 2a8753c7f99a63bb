package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import rgame.core.source.Source;

/** What a manager should hold, worked out the plain way: a random tree of files, and who owns which. */
final class ReferenceModel {
    static final int FILES = 24;
    static final int MODS = 8;

    private record Line(String verb, int part) {}

    private record Script(String words, List<Line> lines, String ending) {
        @Override
        public String toString() {
            StringBuilder text = new StringBuilder("say " + words);
            lines.forEach(
                    line -> text.append(';').append(line.verb()).append(' ').append(pathOf(line.part())));
            return text + ";" + ending;
        }
    }

    private final Script[] base = new Script[FILES];
    private final Script[] modded = new Script[MODS];
    private final int[] moddedFile = new int[MODS];
    final boolean[] mounted = new boolean[MODS];

    /** A file refers only to later ones, so there is no cycle. A mod changes one good file into another. */
    ReferenceModel(Random random) {
        List<String> endings = List.of("", "upload", "slow", "upload; slow; upload", "upload", "", "error", "null");
        List<Integer> all = new ArrayList<>();
        List<Integer> good = new ArrayList<>();
        Arrays.fill(moddedFile, -1);
        int mods = 0;
        for (int file = FILES - 1; file >= 0; file--) {
            String ending = endings.get(random.nextInt(endings.size()));
            base[file] = new Script("f" + file, linesTo(random.nextInt(4) == 0 ? all : good, random), ending);
            if (loads(file)) {
                if (mods < MODS
                        && random.nextBoolean()
                        && base[file].lines().stream().allMatch(line -> loads(line.part()))) {
                    moddedFile[mods] = file;
                    modded[mods++] = new Script("m" + file, linesTo(good, random), "upload");
                }
                good.add(file);
            }
            all.add(file);
        }
    }

    private List<Line> linesTo(List<Integer> candidates, Random random) {
        List<Line> lines = new ArrayList<>();
        for (int count = candidates.isEmpty() ? 0 : random.nextInt(4); count > 0; count--) {
            String verb = List.of("get", "get", "request", "request", "optional", "link")
                    .get(random.nextInt(6));
            int part = candidates.get(random.nextInt(candidates.size()));
            lines.add(new Line(verb, part));
            if (verb.equals("get") && !loads(part)) {
                break; // Whether a loader gets past this line depends on how soon the part's own parts fail.
            }
        }
        return lines;
    }

    static String pathOf(int file) {
        return String.format(Locale.ROOT, "%02d.note", file);
    }

    void writeTo(Stage stage) {
        for (int file = 0; file < FILES; file++) {
            stage.file(pathOf(file), base[file].toString());
        }
    }

    Source mod(int mod) {
        return Source.memory(
                moddedFile[mod] < 0
                        ? Map.of()
                        : Map.of(pathOf(moddedFile[mod]), modded[mod].toString().getBytes(UTF_8)));
    }

    boolean loads(int file) {
        Script script = base[file];
        return !Set.of("error", "null").contains(script.ending())
                && script.lines().stream()
                        .allMatch(line -> Set.of("optional", "link").contains(line.verb()) || loads(line.part()));
    }

    String textOf(int file) {
        StringBuilder text = new StringBuilder(scriptOf(file).words());
        for (Line line : scriptOf(file).lines()) {
            text.append(line.verb().equals("get") ? "(" + textOf(line.part()) + ")" : "");
        }
        return text.toString();
    }

    /** Returns, in order, the files that load among these and their parts. */
    List<Integer> loadedFor(Set<Integer> roots) {
        TreeSet<Integer> owned = new TreeSet<>(roots);
        for (Integer file = owned.ceiling(0); file != null; file = owned.higher(file)) {
            for (Line line : scriptOf(file).lines()) {
                if (!line.verb().equals("link")) {
                    owned.add(line.part());
                }
            }
        }
        return owned.stream().filter(this::loads).toList();
    }

    private Script scriptOf(int file) {
        for (int mod = 0; mod < MODS; mod++) {
            if (mounted[mod] && moddedFile[mod] == file) {
                return modded[mod];
            }
        }
        return base[file];
    }
}
