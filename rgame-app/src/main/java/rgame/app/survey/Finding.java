package rgame.app.survey;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import rgame.app.cli.Damage;
import rgame.app.cli.Selection;
import rgame.app.cli.Terminal;
import rgame.core.AssetException;
import rgame.core.AssetException.Place;
import rgame.core.spi.Remark;

/**
 * A fault or a warning.
 *
 * @param file the path from the root
 * @param line from 1; the first for what concerns a whole file
 * @param kind what it is about
 * @param message what is wrong and what to do
 */
public record Finding(String file, int line, Kind kind, String message) implements Comparable<Finding> {
    private static final Comparator<Finding> ORDER =
            Comparator.comparing(Finding::file).thenComparingInt(Finding::line).thenComparing(Finding::message);

    /** What a finding is about. All but the first are warnings. */
    public enum Kind {
        /** Something does not load. */
        FAULT,
        /** A reference differs from the disk in letter case. */
        CASE,
        /** A path that nothing loads by itself leads nowhere. */
        DANGLING,
        /** A reference depends on where the folders lie on this disk. */
        UNPORTABLE,
        /** Something in a root cannot be loaded from it. */
        UNREACHABLE,
        /** A loader finds something odd in a file that loads. */
        REMARK,
        /** A cart uses a file of the shared root. */
        SHARED,
        /** No manifest leads to a file. */
        UNUSED
    }

    /** Moves an unknown line to the first. */
    public Finding {
        line = Math.max(line, 1);
    }

    /** Returns an error as a fault of the last file in its chain, or else of the file given. */
    public static Finding of(AssetException error, String file) {
        Place place = error.chain().isEmpty()
                ? new Place(file, 0, 0)
                : error.chain().get(error.chain().size() - 1);
        return new Finding(place.path(), place.line(), Kind.FAULT, messageOf(error.problem(), error.suggestion()));
    }

    /** Returns a file's damage as a fault. */
    public static Finding of(Damage damage, String file) {
        return new Finding(file, damage.line(), Kind.FAULT, damage.message());
    }

    /** Returns a warning for each thing that no game can load from its root. */
    public static List<Finding> ofOutOfReach(Selection selection) {
        return selection.outOfReach().entrySet().stream()
                .map(reason -> new Finding(reason.getKey(), 0, Kind.UNREACHABLE, reason.getValue()))
                .toList();
    }

    static Finding of(Remark remark, String file) {
        Kind kind = remark.isFault() ? Kind.FAULT : Kind.REMARK;
        return new Finding(file, remark.line(), kind, messageOf(remark.problem(), remark.suggestion()));
    }

    static String messageOf(String problem, String suggestion) {
        return suggestion.isEmpty() ? problem : problem + (problem.endsWith(".") ? " " : ". ") + suggestion;
    }

    /** Tells whether it is more than a warning. */
    public boolean isFault() {
        return kind == Kind.FAULT;
    }

    /** Returns its members for JSON. */
    public Map<String, Object> facts() {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("file", file);
        facts.put("line", line);
        facts.put("severity", isFault() ? "error" : "warning");
        facts.put("kind", kind.name().toLowerCase(Locale.ROOT));
        facts.put("message", message);
        return facts;
    }

    @Override
    public int compareTo(Finding other) {
        return ORDER.compare(this, other);
    }

    /** Returns {@code file:line: message}, on one line. */
    @Override
    public String toString() {
        return Terminal.line(file + ":" + line + ": " + (isFault() ? "" : "warning: ") + message.replace('\n', ' '));
    }
}
