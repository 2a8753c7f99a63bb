package rgame.core.spi;

/**
 * What {@code rgame check} should say about a file that loads.
 *
 * @param isFault whether it fails the check, or is a warning
 * @param problem in lower case, with no full stop
 * @param suggestion what to do next as a whole sentence, or empty
 * @param line from 1, or 0 if unknown
 */
public record Remark(boolean isFault, String problem, String suggestion, int line) {
    /** Returns one about what may be meant, and probably is not. */
    public static Remark warning(String problem) {
        return new Remark(false, problem, "", 0);
    }

    /** Returns one about what players would see go wrong. */
    public static Remark fault(String problem) {
        return new Remark(true, problem, "", 0);
    }

    /** Returns this one with a suggestion. */
    public Remark suggest(String sentence) {
        return new Remark(isFault, problem, sentence, line);
    }

    /** Returns this one at a line of the file. */
    public Remark at(int otherLine) {
        return new Remark(isFault, problem, suggestion, otherLine);
    }
}
