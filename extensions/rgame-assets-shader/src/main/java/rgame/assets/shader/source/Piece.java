package rgame.assets.shader.source;

import java.util.List;

/** A stretch of one file, told apart as far as joining files needs. All other preprocessing is left to the driver. */
sealed interface Piece {
    /** Whole lines that follow each other in the file, from a line on, each with its end. */
    record Text(int line, String text) implements Piece {}

    /** A {@code #version}, with its words one space apart. */
    record Version(int line, String words) implements Piece {}

    /** An {@code #include}, with the path of the file that it was found to mean. */
    record Include(int line, String path) implements Piece {}

    /** Says that the text before it defines or undefines a macro. */
    record MacroChange(String macro) implements Piece {}

    /** One arm of an {@code #if}, which the driver may or may not take. */
    record Branch(List<Piece> body) implements Piece {}

    /** An {@code #ifndef} that at once defines its macro and has no other arm. The body holds those directives too. */
    record Guard(int line, String macro, List<Piece> body) implements Piece {}
}
