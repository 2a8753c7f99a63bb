package rgame.assets.data.bind;

import static java.util.Map.entry;

import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.util.ClassUtil;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.Data;
import rgame.assets.data.tree.Node;
import rgame.core.BadFileException;

/** Reads text, numbers, booleans and times by the same rules as {@link Data} does, and that type itself. */
final class ScalarDeserializer extends NodeDeserializer {
    private interface Conversion {
        Object of(Node node) throws BadFileException;
    }

    private static final Map<Class<?>, Conversion> CONVERSIONS = Map.ofEntries(
            conversion(Data.class, node -> node),
            conversion(String.class, ScalarDeserializer::text),
            conversion(Character.class, ScalarDeserializer::character),
            conversion(Boolean.class, Node::toBoolean),
            conversion(Byte.class, node -> (byte) node.toWhole(Byte.MIN_VALUE, Byte.MAX_VALUE)),
            conversion(Short.class, node -> (short) node.toWhole(Short.MIN_VALUE, Short.MAX_VALUE)),
            conversion(Integer.class, node -> (int) node.toWhole(Integer.MIN_VALUE, Integer.MAX_VALUE)),
            conversion(Long.class, node -> node.toWhole(Long.MIN_VALUE, Long.MAX_VALUE)),
            conversion(Float.class, ScalarDeserializer::single),
            conversion(Double.class, Node::toDouble),
            conversion(BigInteger.class, node -> node.toDecimal(true).toBigInteger()),
            conversion(BigDecimal.class, node -> node.toDecimal(false)),
            time(LocalDate.class, LocalDate::parse, "a date such as 2024-03-01"),
            time(LocalTime.class, LocalTime::parse, "a time such as 12:30"),
            time(LocalDateTime.class, LocalDateTime::parse, "a date and time such as 2024-03-01 12:30"),
            time(OffsetDateTime.class, OffsetDateTime::parse, "a date and time such as 2024-03-01 12:30Z"),
            time(
                    Instant.class,
                    text -> OffsetDateTime.parse(text).toInstant(),
                    "a date and time such as 2024-03-01 12:30Z"),
            time(Duration.class, Duration::parse, "a duration such as PT1.5S"));

    private final Conversion conversion;

    private ScalarDeserializer(Conversion conversion) {
        this.conversion = conversion;
    }

    static @Nullable ScalarDeserializer of(Class<?> type) {
        Conversion conversion = CONVERSIONS.get(type.isPrimitive() ? ClassUtil.wrapperType(type) : type);
        return conversion == null ? null : new ScalarDeserializer(conversion);
    }

    @Override
    Object read(Node node, DeserializationContext binding) throws BadFileException {
        return conversion.of(node);
    }

    private static Map.Entry<Class<?>, Conversion> conversion(Class<?> type, Conversion conversion) {
        return entry(type, conversion);
    }

    private static Map.Entry<Class<?>, Conversion> time(Class<?> type, Function<String, Object> parser, String wanted) {
        return conversion(type, node -> {
            try {
                return parser.apply(
                        node.value() instanceof String text ? text.strip().replace(' ', 'T') : "");
            } catch (DateTimeParseException e) {
                throw node.mismatch(wanted);
            }
        });
    }

    private static String text(Node node) throws BadFileException {
        if (!node.isCell()) {
            return node.toText();
        }
        // A checkout on Windows turns the line ends inside a cell too.
        String cell = node.toText().replace("\r\n", "\n");
        // Where the header reads "id, name", the space belongs to the separator.
        return node.name().startsWith(" ") ? cell.stripLeading() : cell;
    }

    private static char character(Node node) throws BadFileException {
        if (node.toText().length() != 1) {
            throw node.mismatch("one character");
        }
        return node.toText().charAt(0);
    }

    private static float single(Node node) throws BadFileException {
        double number = node.toDouble();
        if (Double.isFinite(number) && !Float.isFinite((float) number)) {
            throw node.mismatch("a number that fits a float");
        }
        return (float) number;
    }
}
