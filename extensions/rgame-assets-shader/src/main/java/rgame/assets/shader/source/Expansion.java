package rgame.assets.shader.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import rgame.assets.shader.Defines;
import rgame.assets.shader.Shader;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Parts;

/** Joins one shader's file with all that it includes. */
final class Expansion {
    private static final Pattern ABSOLUTE = Pattern.compile("([A-Za-z]:)?/");

    /** A file that is being written out, and how many guards stood around it that a second visit would stop at. */
    private record Visit(String path, int guardsAround) {}

    private final LoadContext context;
    private final Origin whole;
    private final Listing head = new Listing();
    private final Listing body = new Listing();
    private final Guards guards = new Guards();
    private final MacroCalls calls = new MacroCalls();
    private final Map<String, SourceFile> files = new HashMap<>();
    private final Map<String, String> onceMacros = new HashMap<>();
    private final Set<String> includes = new LinkedHashSet<>();
    private final List<Visit> visits = new ArrayList<>();
    private String version = "";
    private int includesMet;
    private int guardsAround;
    private int depth;

    Expansion(LoadContext context) {
        this.context = context;
        this.whole = new Origin(context.path(), 0, null);
    }

    JoinedShader of(SourceFile file, Defines defines) throws BadFileException {
        defines.macros().keySet().forEach(this::noteChange);
        write(file, whole);
        defines.macros().forEach((name, text) -> head.add("#define " + name + " " + text + "\n", whole));
        head.addAll(body);
        includes.remove(file.path());
        return new JoinedShader(file.path(), version, List.copyOf(includes), head);
    }

    private void write(SourceFile file, Origin in) throws BadFileException {
        Visit visit = new Visit(file.path(), guardsAround);
        if (visits.contains(visit)) {
            throw cycleFrom(visits.indexOf(visit), in);
        }
        visits.add(visit);
        if (file.isOnce()) {
            String macro = onceMacros.computeIfAbsent(file.path(), path -> "RGAME_ONCE_" + onceMacros.size());
            if (!guards.isDefined(macro)) {
                add("#ifndef " + macro + "\n#define " + macro + "\n", in);
                writeGuarded(new Piece.Guard(0, macro, file.pieces()), in);
                add("#endif\n", in);
            }
        } else {
            write(file.pieces(), in);
        }
        visits.remove(visits.size() - 1);
    }

    private void write(List<Piece> pieces, Origin in) throws BadFileException {
        check(Limit.NESTING, ++depth, "the depth of its includes and #if directives", in);
        for (Piece piece : pieces) {
            if (piece instanceof Piece.Text text) {
                add(calls.eachOnOneLine(text.text()), in.at(text.line()));
            } else if (piece instanceof Piece.MacroChange change) {
                noteChange(change.macro());
            } else if (piece instanceof Piece.Version found) {
                writeVersion(found.words(), in.at(found.line()));
            } else if (piece instanceof Piece.Include include) {
                include(include.path(), in.at(include.line()));
            } else if (piece instanceof Piece.Branch branch) {
                writeConditionally(branch.body(), in);
            } else if (piece instanceof Piece.Guard guard && !guards.isDefined(guard.macro())) {
                writeGuarded(guard, in);
            } else {
                // It stands for what is left out, so that the limit of the size bounds the time too.
                add("\n", in);
            }
        }
        depth--;
    }

    private void noteChange(String macro) {
        guards.forget(macro);
        calls.learn(macro);
    }

    private void writeGuarded(Piece.Guard guard, Origin in) throws BadFileException {
        calls.learn(guard.macro());
        boolean isTaken = guards.pass(guard.macro(), in.at(guard.line()).toString());
        int outside = guardsAround;
        guardsAround += guards.isDefined(guard.macro()) ? 1 : 0;
        if (isTaken) {
            write(guard.body(), in);
        } else {
            writeConditionally(guard.body(), in);
        }
        guardsAround = outside;
    }

    private void writeConditionally(List<Piece> pieces, Origin in) throws BadFileException {
        Guards.Scope outer = guards.enter();
        write(pieces, in);
        guards.leave(outer);
    }

    /** The first goes to the top. An include may have one for its editor's sake; any other is for the driver to refuse. */
    private void writeVersion(String words, Origin at) throws BadFileException {
        String directive = "#version " + words + "\n";
        if (head.length() == 0 && guards.isUnconditional()) {
            version = words;
            head.add(directive, at);
        } else {
            add(at.includedAt() == null ? directive : "\n", at);
        }
    }

    private void include(String path, Origin at) throws BadFileException {
        check(Shader.INCLUDES, ++includesMet, "the number of its includes", at);
        SourceFile file = files.get(path);
        if (file == null) {
            Parts parts = context.at(at.chain().get(0).line(), 0);
            file = (ABSOLUTE.matcher(path).lookingAt() ? parts : parts.fromRoot()).get(SourceFile.class, path);
            files.put(path, file);
        }
        includes.add(file.path());
        write(file, new Origin(file.path(), 0, at));
    }

    private void add(String lines, Origin origin) throws BadFileException {
        check(Shader.SIZE, (long) body.length() + lines.length(), "its size with its includes", whole);
        body.add(lines, origin);
    }

    private void check(Limit limit, long amount, String what, Origin at) throws BadFileException {
        try {
            context.limits().check(limit, amount, what);
        } catch (BadFileException past) {
            throw at.blame(past, context.path());
        }
    }

    private BadFileException cycleFrom(int start, Origin in) {
        String ring = visits.subList(start, visits.size()).stream()
                .map(Visit::path)
                .collect(Collectors.joining(" -> ", "", " -> " + in.path()));
        BadFileException cycle = new BadFileException("the includes never end: " + ring)
                .suggest("Remove one of them, or start " + in.path() + " with #pragma once.");
        return (in.includedAt() == null ? in : in.includedAt()).blame(cycle, context.path());
    }
}
