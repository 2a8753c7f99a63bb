package rgame.assets.shader.source;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.assets.shader.Stage;

/**
 * A file's name, cut at the word that tells its stage: {@code water_}, {@code vs} and {@code .glsl}.
 *
 * @param word in lower case
 */
public record StageName(String before, String word, String after, Stage stage) {
    private static final Pattern WORD = Pattern.compile("[^._-]+");

    /** Returns the words for a stage. Those at one index belong to one convention. */
    public static List<String> wordsFor(Stage stage) {
        return switch (stage) {
            case VERTEX -> List.of("vert", "vs", "vsh", "vertex");
            case TESS_CONTROL -> List.of("tesc", "tcs");
            case TESS_EVALUATION -> List.of("tese", "tes");
            case GEOMETRY -> List.of("geom", "gs", "gsh", "geometry", "geo");
            case FRAGMENT -> List.of("frag", "fs", "fsh", "fragment");
            case COMPUTE -> List.of("comp", "cs", "csh", "compute");
        };
    }

    /** Returns the words for some stages, which also serve as extensions. */
    public static List<String> wordsFor(Stage... stages) {
        return Arrays.stream(stages).flatMap(stage -> wordsFor(stage).stream()).toList();
    }

    /** Cuts the last name in a path at the last of its words that tells a stage, if it has one. */
    public static Optional<StageName> of(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        StageName last = null;
        for (Matcher found = WORD.matcher(name); found.find(); ) {
            String word = found.group().toLowerCase(Locale.ROOT);
            for (Stage stage : Stage.values()) {
                if (wordsFor(stage).contains(word)) {
                    last = new StageName(name.substring(0, found.start()), word, name.substring(found.end()), stage);
                }
            }
        }
        return Optional.ofNullable(last);
    }

    /** Returns a stage as tools print it: {@code tess_control}. */
    public static String labelOf(Stage stage) {
        return stage.name().toLowerCase(Locale.ROOT);
    }

    /** Returns the name with another word in the place of its own. */
    public String with(String otherWord) {
        return before + otherWord + after;
    }
}
