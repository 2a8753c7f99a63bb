package rgame.core;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException.Place;

/**
 * What a loader throws about the file that it is reading. The manager turns it into an {@link AssetException} that
 * starts with the chain of files, so the problem need not name the file.
 *
 * <pre>{@code throw new BadFileException("layer \"Ground\" is one cell short").at(12, 3).suggest("Save it again.");}</pre>
 */
public final class BadFileException extends IOException {
    private static final long serialVersionUID = 1L;

    private int line;
    private int column;
    private Place[] inner = {};
    private String suggestion = "";

    /** Creates one for a problem, worded in lower case with no full stop. */
    public BadFileException(String problem) {
        super(problem);
    }

    /** Creates one for a problem that a library reported. */
    public BadFileException(String problem, @Nullable Throwable cause) {
        super(problem, cause);
    }

    /** Says where the problem is, counting from 1. A column of 0 is unknown. Returns this exception. */
    public BadFileException at(int line, int column) {
        this.line = Math.max(line, 0);
        this.column = Math.max(column, 0);
        return this;
    }

    /** Says that the problem lies in another file, reached from this one through these places. Returns this exception. */
    public BadFileException through(List<Place> places) {
        this.inner = places.toArray(new Place[0]);
        return this;
    }

    /** Says what to do next, as a whole sentence. Returns this exception. */
    public BadFileException suggest(String suggestion) {
        this.suggestion = suggestion;
        return this;
    }

    /** Returns the line, or 0 if it is unknown. */
    public int line() {
        return line;
    }

    /** Returns the column, or 0 if it is unknown. */
    public int column() {
        return column;
    }

    /** Returns what to do next, or an empty string. */
    public String suggestion() {
        return suggestion;
    }

    /** Returns this problem as the failure of one file. */
    public AssetException in(String path) {
        List<Place> chain = new ArrayList<>(List.of(inner));
        chain.add(0, new Place(path, line, column));
        return new AssetException(chain, String.valueOf(getMessage()), suggestion, this);
    }
}
