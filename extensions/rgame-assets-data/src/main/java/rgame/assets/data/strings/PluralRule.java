package rgame.assets.data.strings;

import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import rgame.core.BadFileException;

/** Chooses a plural form by the C expression of a gettext header, such as {@code n%10==1 && n%100!=11 ? 0 : 1}. */
final class PluralRule {
    static final PluralRule ONE_OR_MANY = new PluralRule(n -> n == 1 ? 0 : 1);

    private final LongUnaryOperator expression;

    private PluralRule(LongUnaryOperator expression) {
        this.expression = expression;
    }

    static PluralRule parse(String expression) throws BadFileException {
        return new PluralRule(new Parser(expression).whole());
    }

    long formFor(long count) {
        return expression.applyAsLong(count);
    }

    private static final class Parser {
        // The longest rules in use, such as Cornish's, have about 400 characters. These two keep the stack short.
        private static final int LONGEST = 1000;
        private static final int DEEPEST = 40;
        private static final List<List<String>> LOOSEST_FIRST = List.of(
                List.of("||"),
                List.of("&&"),
                List.of("==", "!="),
                List.of("<=", ">=", "<", ">"),
                List.of("+", "-"),
                List.of("*", "/", "%"));

        private final String text;
        private int at;
        private int depth;

        Parser(String text) {
            this.text = text.strip();
        }

        LongUnaryOperator whole() throws BadFileException {
            if (text.length() > LONGEST) {
                throw new BadFileException("the plural rule is longer than " + LONGEST + " characters");
            }
            LongUnaryOperator rule = conditional();
            if (at < text.length()) {
                throw expected("an operator");
            }
            return rule;
        }

        private LongUnaryOperator conditional() throws BadFileException {
            if (++depth > DEEPEST) {
                throw new BadFileException("the plural rule nests more than " + DEEPEST + " deep");
            }
            LongUnaryOperator test = binary(0);
            LongUnaryOperator result = test;
            if (take("?")) {
                LongUnaryOperator yes = conditional();
                require(":");
                LongUnaryOperator no = conditional();
                result = n -> (test.applyAsLong(n) != 0 ? yes : no).applyAsLong(n);
            }
            depth--;
            return result;
        }

        private LongUnaryOperator binary(int level) throws BadFileException {
            if (level == LOOSEST_FIRST.size()) {
                return operand();
            }
            LongUnaryOperator result = binary(level + 1);
            for (String symbol = takeOneOf(level); !symbol.isEmpty(); symbol = takeOneOf(level)) {
                LongBinaryOperator operator = operator(symbol);
                LongUnaryOperator left = result;
                LongUnaryOperator right = binary(level + 1);
                result = n -> operator.applyAsLong(left.applyAsLong(n), right.applyAsLong(n));
            }
            return result;
        }

        private LongUnaryOperator operand() throws BadFileException {
            if (take("!")) {
                LongUnaryOperator negated = operand();
                return n -> bit(negated.applyAsLong(n) == 0);
            }
            if (take("(")) {
                LongUnaryOperator inner = conditional();
                require(")");
                return inner;
            }
            if (take("n")) {
                return n -> n;
            }
            int start = at;
            while (at < text.length() && at - start < 18 && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
                at++;
            }
            if (at == start) {
                throw expected("n or a number");
            }
            long number = Long.parseLong(text, start, at, 10);
            return n -> number;
        }

        private static LongBinaryOperator operator(String symbol) {
            return switch (symbol) {
                case "||" -> (a, b) -> bit(a != 0 || b != 0);
                case "&&" -> (a, b) -> bit(a != 0 && b != 0);
                case "==" -> (a, b) -> bit(a == b);
                case "!=" -> (a, b) -> bit(a != b);
                case "<=" -> (a, b) -> bit(a <= b);
                case ">=" -> (a, b) -> bit(a >= b);
                case "<" -> (a, b) -> bit(a < b);
                case ">" -> (a, b) -> bit(a > b);
                case "+" -> (a, b) -> a + b;
                case "-" -> (a, b) -> a - b;
                case "*" -> (a, b) -> a * b;
                case "/" -> (a, b) -> b == 0 ? 0 : a / b;
                default -> (a, b) -> b == 0 ? 0 : a % b;
            };
        }

        private static long bit(boolean truth) {
            return truth ? 1 : 0;
        }

        private String takeOneOf(int level) {
            for (String symbol : LOOSEST_FIRST.get(level)) {
                if (take(symbol)) {
                    return symbol;
                }
            }
            return "";
        }

        private boolean take(String symbol) {
            while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
                at++;
            }
            boolean found = text.startsWith(symbol, at);
            at += found ? symbol.length() : 0;
            return found;
        }

        private void require(String symbol) throws BadFileException {
            if (!take(symbol)) {
                throw expected("\"" + symbol + "\"");
            }
        }

        private BadFileException expected(String what) {
            return new BadFileException("the plural rule \"" + text + "\" needs " + what
                            + (at == text.length() ? " at its end" : " at character " + (at + 1)))
                    .suggest("Correct Plural-Forms in the header.");
        }
    }
}
