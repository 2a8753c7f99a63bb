package rgame.core.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.json.Json.Kind;

/** Builds a {@link Json} tree from Jackson's tokens. */
final class JsonReader {
    // Our own limits bound nesting and length, and say how to raise them.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final JsonParser parser;
    private final Limits limits;

    private JsonReader(JsonParser parser, Limits limits) {
        this.parser = parser;
        this.limits = limits;
    }

    static Json read(byte[] document, Limits limits) throws BadFileException {
        try (JsonParser parser = FACTORY.createParser(document)) {
            if (parser.nextToken() == null) {
                throw new BadFileException("the file is empty, where JSON was expected");
            }
            Json root = new JsonReader(parser, limits).value("", 1);
            if (parser.nextToken() != null) {
                throw at(parser.currentTokenLocation(), "more follows the end of the JSON document", null);
            }
            return root;
        } catch (BadFileException e) {
            throw e;
        } catch (JsonProcessingException e) {
            throw malformed(e);
        } catch (IOException e) {
            throw new BadFileException("not valid JSON: " + e.getMessage(), e);
        }
    }

    private static BadFileException malformed(JsonProcessingException e) {
        String reason = String.valueOf(e.getOriginalMessage());
        if (e instanceof JsonEOFException || reason.startsWith("Unexpected end-of-input")) {
            return at(e.getLocation(), "the JSON is truncated: it ends in the middle of a value", e);
        }
        BadFileException error = at(e.getLocation(), "not valid JSON: " + reason, e);
        return reason.contains("UTF-8") ? error.suggest("Save the file as UTF-8.") : error;
    }

    private static BadFileException at(@Nullable JsonLocation place, String problem, @Nullable Throwable cause) {
        BadFileException error = new BadFileException(problem, cause);
        return place == null ? error : error.at(place.getLineNr(), place.getColumnNr());
    }

    private Json value(String name, int depth) throws IOException {
        JsonLocation place = parser.currentTokenLocation();
        int line = place.getLineNr();
        int column = place.getColumnNr();
        JsonToken token = parser.currentToken();
        if (token.isStructStart()) {
            limits.check(Limit.NESTING, depth, "the nesting of the JSON");
            return token == JsonToken.START_OBJECT
                    ? new Json(Kind.OBJECT, members(depth), name, line, column)
                    : new Json(Kind.ARRAY, elements(name, depth, line, column), name, line, column);
        }
        if (token.isNumeric()) {
            return new Json(Kind.NUMBER, isLong() ? (Object) parser.getLongValue() : real(), name, line, column);
        }
        if (token.isBoolean()) {
            return new Json(Kind.BOOLEAN, token == JsonToken.VALUE_TRUE, name, line, column);
        }
        return token == JsonToken.VALUE_STRING
                ? new Json(Kind.STRING, parser.getText(), name, line, column)
                : new Json(Kind.NULL, null, name, line, column);
    }

    private Object real() throws IOException {
        return parser.getDoubleValue();
    }

    private boolean isLong() throws IOException {
        return parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER;
    }

    private Map<String, Json> members(int depth) throws IOException {
        Map<String, Json> members = new LinkedHashMap<>();
        List<Map.Entry<String, Json>> withRepeats = null;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            Json value = value(name, depth + 1);
            Json earlier = members.put(name, value);
            if (earlier != null && withRepeats == null) {
                withRepeats = new ArrayList<>();
                for (Map.Entry<String, Json> member : members.entrySet()) {
                    withRepeats.add(
                            Map.entry(member.getKey(), member.getKey().equals(name) ? earlier : member.getValue()));
                }
            }
            if (withRepeats != null) {
                withRepeats.add(Map.entry(name, value));
            }
        }
        Map<String, Json> lastOfEach = Collections.unmodifiableMap(members);
        return withRepeats == null ? lastOfEach : new RepeatedMembers(lastOfEach, withRepeats);
    }

    /** Keeps a run of unsigned 32-bit numbers packed, since a file may hold millions of them. */
    private Object elements(String name, int depth, int line, int column) throws IOException {
        int[] packed = new int[4];
        int count = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY && isLong() && parser.getLongValue() >>> 32 == 0) {
            if (count == packed.length) {
                packed = Arrays.copyOf(packed, 2 * count);
            }
            packed[count++] = (int) parser.getLongValue();
        }
        if (parser.currentToken() == JsonToken.END_ARRAY) {
            return Arrays.copyOf(packed, count);
        }
        List<Json> elements = new ArrayList<>(Arrays.asList(Json.unpack(packed, count, name, line, column)));
        do {
            elements.add(value(name, depth + 1));
        } while (parser.nextToken() != JsonToken.END_ARRAY);
        return Collections.unmodifiableList(elements);
    }
}
