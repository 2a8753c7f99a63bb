package rgame.assets.shader.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.assets.shader.Shader;
import rgame.assets.shader.source.LineReader.Line;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.spi.LoadContext;

/** Cuts one file into its pieces, and finds the files that it includes. */
final class Parser {
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*#\\s*(\\w*)\\s*(.*)", Pattern.DOTALL);
    private static final Pattern NAME = Pattern.compile("(?:\"([^\"]+)\"|<([^>]+)>)\\s*;?");
    private static final Pattern MACRO = Pattern.compile("\\w*");
    private static final Pattern NOT_DEFINED = Pattern.compile("!\\s*defined\\b\\s*+\\(?\\s*+(\\w++)\\s*+\\)?");

    /** These ask the compiler for what is done here, and most drivers would refuse them. */
    private static final Pattern INCLUDE_EXTENSION = Pattern.compile(
            "GL_(GOOGLE_include_directive|GOOGLE_cpp_style_line_directive|ARB_shading_language_include)\\b");

    /** An {@code #if} whose {@code #endif} is still to come. */
    private static final class Conditional {
        final int line;
        final List<Piece> outside;
        final int start;

        /** The macro that it asks not to be defined, while it may still prove to be a guard. Else empty. */
        String macro;

        boolean definesIt;

        Conditional(int line, List<Piece> outside, String macro) {
            this.line = line;
            this.outside = outside;
            this.start = outside.size();
            this.macro = macro;
        }
    }

    private final LoadContext context;
    private final LineReader lines;
    private final Deque<Conditional> open = new ArrayDeque<>();
    private final StringBuilder code = new StringBuilder();
    private List<Piece> pieces = new ArrayList<>();
    private int codeStart;
    private int codeEnd;
    private int includes;
    private boolean once;

    /** How many conditionals are open from an {@code #if 0} inwards. What it holds is a comment. */
    private int deadDepth;

    Parser(LoadContext context, String text) {
        this.context = context;
        this.lines = new LineReader(text);
    }

    SourceFile parse() throws BadFileException {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            Matcher directive = DIRECTIVE.matcher(line.text());
            if (line.isDirective() && directive.matches()) {
                if (deadDepth == 0 || endsDeadText(directive.group(1))) {
                    flushCode();
                    read(line, directive.group(1), directive.group(2));
                }
            } else if (deadDepth == 0) {
                addCode(line);
            }
        }
        flushCode();
        if (!open.isEmpty()) {
            throw new BadFileException("this #if has no #endif").at(open.element().line, 0);
        }
        return new SourceFile(context.path(), List.copyOf(pieces), once);
    }

    private boolean endsDeadText(String keyword) {
        switch (keyword) {
            case "if", "ifdef", "ifndef" -> deadDepth++;
            case "endif" -> deadDepth--;
            case "else", "elif" -> deadDepth -= deadDepth == 1 ? 1 : 0;
            default -> {}
        }
        return deadDepth == 0;
    }

    private void read(Line line, String keyword, String rest) throws BadFileException {
        Piece.Text text = new Piece.Text(line.number(), line.text() + "\n");
        if (keyword.equals("pragma") && rest.equals("once")) {
            once = true;
            return;
        }
        if (settlesGuard(keyword.equals("define") ? macroOf(rest) : "")) {
            pieces.add(text);
            return;
        }
        switch (keyword) {
            case "version" -> pieces.add(new Piece.Version(line.number(), rest.replaceAll("\\s+", " ")));
            case "include" -> pieces.add(include(line.number(), rest));
            case "define", "undef" -> pieces.addAll(List.of(text, new Piece.MacroChange(macroOf(rest))));
            case "if", "ifdef", "ifndef" -> begin(text, keyword, rest);
            case "else", "elif" -> {
                endBranch(text, keyword).macro = "";
                pieces = new ArrayList<>();
            }
            case "endif" -> end(text);
            // The driver must count the lines that it is given, or its errors could not be traced back.
            case "line" -> {}
            default -> {
                if (!(keyword.equals("extension")
                        && INCLUDE_EXTENSION.matcher(rest).lookingAt())) {
                    pieces.add(text);
                }
            }
        }
    }

    /** The first directive in an {@code #ifndef} decides whether it is a guard. Returns true if this one makes it one. */
    private boolean settlesGuard(String definedMacro) {
        Conditional innermost = open.peek();
        if (innermost == null || innermost.definesIt || innermost.macro.isEmpty()) {
            return false;
        }
        innermost.definesIt = innermost.macro.equals(definedMacro);
        innermost.macro = innermost.definesIt ? definedMacro : "";
        return innermost.definesIt;
    }

    private void begin(Piece.Text text, String keyword, String condition) throws BadFileException {
        Matcher notDefined = NOT_DEFINED.matcher(condition);
        String macro = keyword.equals("ifndef") ? macroOf(condition) : notDefined.matches() ? notDefined.group(1) : "";
        open.push(new Conditional(text.line(), pieces, macro));
        check(Limit.NESTING, open.size(), "the depth of its #if directives", text.line());
        pieces.add(text);
        pieces = new ArrayList<>();
        deadDepth = keyword.equals("if") && condition.equals("0") ? 1 : 0;
    }

    private Conditional endBranch(Piece.Text text, String keyword) throws BadFileException {
        Conditional innermost = open.peek();
        if (innermost == null) {
            throw new BadFileException("this #" + keyword + " has no #if").at(text.line(), 0);
        }
        if (innermost.definesIt && !innermost.macro.isEmpty() && !keyword.equals("endif")) {
            pieces.add(0, new Piece.MacroChange(innermost.macro));
        }
        innermost.outside.addAll(List.of(new Piece.Branch(List.copyOf(pieces)), text));
        return innermost;
    }

    private void end(Piece.Text text) throws BadFileException {
        List<Piece> lastBranch = pieces;
        Conditional ended = endBranch(text, "endif");
        open.pop();
        pieces = ended.outside;
        if (!ended.macro.isEmpty()) {
            List<Piece> whole = pieces.subList(ended.start, pieces.size());
            List<Piece> body = new ArrayList<>(lastBranch);
            body.add(0, whole.get(0));
            body.add(text);
            whole.clear();
            pieces.add(new Piece.Guard(ended.line, ended.macro, List.copyOf(body)));
        }
    }

    private Piece include(int line, String rest) throws BadFileException {
        check(Shader.INCLUDES, ++includes, "the number of its includes", line);
        Matcher name = NAME.matcher(rest);
        if (!name.matches()) {
            boolean unclosed = rest.matches("\"[^\"]*|<[^>]*");
            throw new BadFileException(
                            unclosed
                                    ? "the name after #include lacks its closing "
                                            + (rest.startsWith("<") ? ">" : "quote")
                                    : "#include takes one name, in quotes or angle brackets")
                    .at(line, 0)
                    .suggest("Write #include \"file.glsl\".");
        }
        String spelled = name.group(name.group(1) == null ? 2 : 1);
        return new Piece.Include(
                line,
                Reference.find(context.at(line, 0), SourceFile.class, spelled).pathOfInclude());
    }

    private void check(Limit limit, int amount, String what, int line) throws BadFileException {
        try {
            context.limits().check(limit, amount, what);
        } catch (BadFileException past) {
            throw past.at(line, 0);
        }
    }

    private static String macroOf(String rest) {
        Matcher macro = MACRO.matcher(rest);
        return macro.lookingAt() ? macro.group() : "";
    }

    private void addCode(Line line) {
        if (line.number() != codeEnd) {
            flushCode();
        }
        if (code.isEmpty()) {
            codeStart = line.number();
        }
        // Blank lines are kept only between lines of code, where leaving them out would cost a piece.
        if (!code.isEmpty() || !line.text().isEmpty()) {
            code.append(line.text()).append('\n');
        }
        codeEnd = line.number() + 1;
    }

    private void flushCode() {
        if (!code.isEmpty()) {
            pieces.add(new Piece.Text(codeStart, code.toString()));
            code.setLength(0);
        }
    }
}
