package rgame.maven;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts the code around errors out of one Java file. Its classes, fields and methods all stay, and so do its lines. */
final class Omissions {
    private static final String REFUSAL = "throw new IllegalStateException("
            + "\"rgame:ids cannot run this code, which does not compile without the class of keys\");";

    private record Cut(int start, int end, String standIn) {}

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final List<Long> errors;
    private final List<Cut> cuts = new ArrayList<>();

    Omissions(CompilationUnitTree unit, SourcePositions positions, List<Long> errors) {
        this.unit = unit;
        this.positions = positions;
        this.errors = List.copyOf(errors);
    }

    /** Returns what is left of the file's text. */
    String from(String text) {
        for (ImportTree line : unit.getImports()) {
            replaceIfFaulty(line, "");
        }
        unit.getTypeDecls().forEach(this::cutIn);
        cuts.sort(Comparator.comparingInt(Cut::start));
        StringBuilder rest = new StringBuilder();
        int done = 0;
        for (Cut cut : cuts) {
            // The parser repeats a record's components, and the modifiers of "int a, b".
            if (cut.start() >= done) {
                rest.append(text, done, cut.start()).append(cut.standIn());
                rest.append(text.substring(cut.start(), cut.end()).replaceAll("[^\r\n]", ""));
                done = cut.end();
            }
        }
        return rest.append(text, done, text.length()).toString();
    }

    private void cutIn(Tree declaration) {
        if (declaration instanceof ClassTree type) {
            cutAnnotations(type.getModifiers().getAnnotations());
            type.getMembers().forEach(this::cutIn);
        } else if (declaration instanceof MethodTree method) {
            cutAnnotations(method.getModifiers().getAnnotations());
            cutInBody(method);
        } else if (declaration instanceof VariableTree field) {
            cutAnnotations(field.getModifiers().getAnnotations());
            cutInValue(field);
        } else if (declaration instanceof BlockTree initializer) {
            // An initializer must be able to end.
            cutFromFirstError(initializer, initializer.getStatements(), "if (true) " + REFUSAL);
        }
    }

    private void cutAnnotations(List<? extends AnnotationTree> annotations) {
        annotations.forEach(annotation -> replaceIfFaulty(annotation, ""));
    }

    private void cutInBody(MethodTree method) {
        BlockTree body = method.getBody();
        if (body == null) {
            return;
        }
        List<? extends StatementTree> statements = body.getStatements();
        if (!statements.isEmpty()
                && statements.get(0) instanceof ExpressionStatementTree first
                && first.getExpression() instanceof MethodInvocationTree call
                && List.of("super", "this").contains(call.getMethodSelect().toString())) {
            call.getArguments().forEach(argument -> replaceIfFaulty(argument, "null"));
            statements = statements.subList(1, statements.size());
        }
        cutFromFirstError(body, statements, REFUSAL);
    }

    private void cutInValue(VariableTree field) {
        // An enum's constant is a field whose type the text does not have.
        if (field.getInitializer() instanceof NewClassTree constant && end(field.getType()) < 0) {
            constant.getArguments().forEach(argument -> replaceIfFaulty(argument, "null"));
            if (constant.getClassBody() != null) {
                cutIn(constant.getClassBody());
            }
        } else if (field.getType() instanceof PrimitiveTypeTree primitive) {
            replaceIfFaulty(field.getInitializer(), "(new " + primitive + "[1])[0]");
        } else {
            replaceIfFaulty(field.getInitializer(), "null");
        }
    }

    private void cutFromFirstError(BlockTree block, List<? extends StatementTree> statements, String standIn) {
        statements.stream()
                .filter(this::isFaulty)
                .findFirst()
                .ifPresent(first -> cuts.add(new Cut(start(first), end(block) - 1, standIn)));
    }

    private void replaceIfFaulty(@Nullable Tree tree, String standIn) {
        if (tree != null && isFaulty(tree)) {
            cuts.add(new Cut(start(tree), end(tree), standIn));
        }
    }

    private boolean isFaulty(Tree tree) {
        int start = start(tree);
        int end = end(tree);
        return errors.stream().anyMatch(position -> start <= position && position < end);
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }
}
