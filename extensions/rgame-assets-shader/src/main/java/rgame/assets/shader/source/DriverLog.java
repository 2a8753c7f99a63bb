package rgame.assets.shader.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rgame.assets.shader.Shader;
import rgame.core.BadFileException;

/**
 * What a driver said, with each message at the line that its author wrote. No standard says how a log looks:
 *
 * <pre>
 * Mesa    0:12(5): error: `x' undeclared
 * NVIDIA  0(12) : error C1503: undefined variable "x"
 * AMD     ERROR: 0:12: error(#143) Undeclared identifier: x
 * Intel   ERROR: 0:12: 'x' : undeclared identifier
 * Apple   ERROR: 0:12: Use of undeclared identifier 'x'
 * </pre>
 *
 * A line in another form is kept as it is. Mesa's columns are dropped, since they count in its preprocessor's output.
 */
public final class DriverLog {
    private static final int MOST_SHOWN = 10;
    private static final List<Pattern> PLACED = List.of(
            Pattern.compile("\\d+:(?<line>\\d{1,9})\\(\\d+\\): (?:preprocessor )?(?<kind>error|warning): (?<text>.*)"),
            Pattern.compile(
                    "\\d*\\((?<line>\\d{1,9})\\) ?: (?:fatal )?(?<kind>error|warning) ?(?:C\\d+)?: (?<text>.*)"),
            Pattern.compile("(?<kind>ERROR|WARNING): -?\\d+:(?<line>\\d{1,9}): ?(?:\\w+\\(#\\d+\\) )?(?<text>.*)"));
    private static final Pattern UNPLACED =
            Pattern.compile("(?i)(?:(?<kind>error|warning): ?(?:\\w+\\(#\\d+\\) )?)?(?<text>.*)");

    /** Lines that only say that there are errors, or how many. */
    private static final Pattern FILLER = Pattern.compile("(?i)-*|.*\\d compilation errors?\\..*"
            + "|.*failed to (compile|link) with the following errors:|.*: compilation terminated");

    /** NVIDIA's linker sorts its messages under these. */
    private static final Pattern SECTION = Pattern.compile("([A-Z][a-z ]+) info");

    private static final Pattern QUOTED_NAME = Pattern.compile("[`'\"]([A-Za-z_]\\w*)['\"]");

    private record Message(@Nullable Origin origin, boolean isWarning, String text) {
        boolean hasLine() {
            return origin != null && origin.line() > 0;
        }

        @Override
        public String toString() {
            return (origin == null ? "" : origin + ": ") + (isWarning ? "warning: " : "") + text;
        }
    }

    private final List<Message> messages = new ArrayList<>();
    private final @Nullable JoinedShader subject;

    private DriverLog(String log, List<JoinedShader> shaders, @Nullable JoinedShader subject) {
        this.subject = subject;
        JoinedShader current = subject;
        for (String line : log.replace('\0', ' ').lines().map(String::strip).toList()) {
            Matcher section = SECTION.matcher(line);
            if (subject == null && section.matches()) {
                current = named(section.group(1), shaders).orElse(null);
            } else if (!FILLER.matcher(line).matches()) {
                messages.add(read(line, current, shaders));
            }
        }
    }

    /** Reads the log of one shader's compiler. */
    public static DriverLog ofCompiler(String log, Shader shader) {
        List<JoinedShader> joined = joined(List.of(shader));
        return new DriverLog(log, List.of(), joined.isEmpty() ? null : joined.get(0));
    }

    /** Reads a linker's log. Linkers give no lines, so a message goes where the name that it quotes first stands. */
    public static DriverLog ofLinker(String log, List<Shader> shaders) {
        return new DriverLog(log, joined(shaders), null);
    }

    /** A game's own loader may make shaders of another class, whose lines cannot be traced. */
    private static List<JoinedShader> joined(List<Shader> shaders) {
        return shaders.stream()
                .filter(JoinedShader.class::isInstance)
                .map(JoinedShader.class::cast)
                .toList();
    }

    private static Message read(String line, @Nullable JoinedShader shader, List<JoinedShader> linked) {
        for (Pattern form : PLACED) {
            Matcher placed = form.matcher(line);
            if (shader != null && placed.matches()) {
                return message(placed, shader.originOf(Integer.parseInt(placed.group("line"))));
            }
        }
        Matcher unplaced = UNPLACED.matcher(line);
        Optional<JoinedShader> about = shader != null && !linked.isEmpty() ? Optional.of(shader) : named(line, linked);
        Optional<Origin> origin =
                mention(line, about.map(List::of).orElse(linked)).or(() -> about.map(named -> named.originOf(0)));
        return unplaced.matches() ? message(unplaced, origin.orElse(null)) : new Message(null, false, line);
    }

    private static Message message(Matcher form, @Nullable Origin origin) {
        return new Message(
                origin,
                "warning".equalsIgnoreCase(form.group("kind")),
                form.group("text").replace("; candidates are:", "").strip());
    }

    /** Returns the shader whose stage a text names first. */
    private static Optional<JoinedShader> named(String text, List<JoinedShader> shaders) {
        String words = text.toLowerCase(Locale.ROOT).replace("tessellation ", "tess_");
        JoinedShader first = null;
        int earliest = words.length();
        for (JoinedShader shader : shaders) {
            int place = words.indexOf(shader.stage().map(StageName::labelOf).orElse("\n"));
            if (place >= 0 && place < earliest) {
                first = shader;
                earliest = place;
            }
        }
        return Optional.ofNullable(first);
    }

    private static Optional<Origin> mention(String text, List<JoinedShader> shaders) {
        Matcher name = QUOTED_NAME.matcher(text);
        return name.find()
                ? shaders.stream()
                        .flatMap(shader -> shader.firstMentionOf(name.group(1)).stream())
                        .findFirst()
                : Optional.empty();
    }

    /** Returns the error for a loader to throw: at the first fault that has a place, with the others below it. */
    public BadFileException toError(String loadedFile) {
        // The later errors of a line mostly follow from its first.
        Set<Object> places = new HashSet<>();
        List<Message> faults = messages.stream()
                .filter(each -> !each.isWarning() && places.add(each.hasLine() ? each.origin() : each))
                .toList();
        List<Message> shown = new ArrayList<>(faults.isEmpty() ? messages : faults);
        Message first = shown.stream()
                .filter(each -> each.origin() != null)
                .findFirst()
                .orElse(
                        shown.isEmpty()
                                ? new Message(null, false, "the driver refuses it, and does not say why")
                                : shown.get(0));
        shown.remove(first);
        StringBuilder problem = new StringBuilder(first.text());
        shown.stream()
                .limit(MOST_SHOWN - 1)
                .forEach(each -> problem.append('\n').append(each));
        if (shown.size() >= MOST_SHOWN) {
            problem.append("\nand ").append(shown.size() - MOST_SHOWN + 1).append(" more");
        }
        BadFileException error = new BadFileException(problem.toString());
        Origin origin = first.origin() != null ? first.origin() : subject == null ? null : subject.originOf(0);
        return origin == null ? error : origin.blame(error, loadedFile);
    }

    @Override
    public String toString() {
        return messages.stream().map(Message::toString).collect(Collectors.joining("\n"));
    }
}
