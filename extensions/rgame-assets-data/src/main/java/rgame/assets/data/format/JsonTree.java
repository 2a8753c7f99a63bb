package rgame.assets.data.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.tree.Document;
import rgame.assets.data.tree.Node;
import rgame.assets.data.tree.Origin;
import rgame.assets.data.tree.TreeBuilder;
import rgame.core.BadFileException;
import rgame.core.Limits;
import rgame.core.spi.AssetFile;

/** Reads JSON with comments and trailing commas. Core's {@code Json} keeps neither a key's line nor a key given twice. */
public final class JsonTree {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(constraints(Integer.MAX_VALUE))
            .build();

    private final JsonParser parser;
    private final TreeBuilder tree;
    private final Node.@Nullable Place fixedPlace;

    private JsonTree(JsonParser parser, TreeBuilder tree, Node.@Nullable Place fixedPlace) {
        this.parser = parser;
        this.tree = tree;
        this.fixedPlace = fixedPlace;
    }

    static Document read(AssetFile file) throws IOException {
        TreeBuilder tree = new TreeBuilder(new Origin(file.path(), Origin.TYPED), file.limits());
        try (JsonParser parser = FACTORY.createParser(file.bytes())) {
            JsonTree reader = new JsonTree(parser, tree, null);
            if (parser.nextToken() == null) {
                throw new BadFileException("the file is empty, where JSON was expected");
            }
            Node top = reader.value(reader.here(""), 1);
            if (parser.nextToken() != null) {
                throw reader.here("").fault("more follows the end of the JSON document");
            }
            return new Document(top);
        } catch (JsonProcessingException e) {
            throw notValid("JSON", e);
        } catch (CharConversionException e) {
            throw new BadFileException("not valid JSON: " + e.getMessage(), e).suggest("Save the file as UTF-8.");
        }
    }

    /** Reads the value that a parser with no lines of its own is at, or the rest of the object that it is in. */
    public static Node of(JsonParser tokens, Node.Place place, Limits limits) throws IOException {
        JsonTree reader = new JsonTree(tokens, new TreeBuilder(place.origin(), limits), place);
        boolean inObject = tokens.hasToken(JsonToken.FIELD_NAME) || tokens.hasToken(JsonToken.END_OBJECT);
        return inObject ? new Node(reader.members(1), place) : reader.value(place, 1);
    }

    /** The manager's limits bound the length of a text, and say how to raise them. */
    static StreamReadConstraints constraints(int deepest) {
        return StreamReadConstraints.builder()
                .maxNestingDepth(deepest)
                .maxStringLength(Integer.MAX_VALUE)
                .build();
    }

    /** Words what one of Jackson's parsers refused, without its advice on features that a game cannot switch. */
    static BadFileException notValid(String format, JsonProcessingException e) {
        String reason = String.valueOf(e.getOriginalMessage())
                .replaceFirst(
                        "(?s)(: enable `| \\(consider enabling| \\(not recognized as one| \\(start marker at| \\(for \\w+ starting at).*",
                        "");
        BadFileException error = new BadFileException(
                reason.startsWith("Unexpected end-of-input") || reason.startsWith("Premature end")
                        ? "the " + format + " is truncated: it ends in the middle of a value"
                        : "not valid " + format + ": " + reason,
                e);
        JsonLocation place = e.getLocation();
        error.suggest(reason.contains("UTF-8") ? "Save the file as UTF-8." : "");
        return place == null ? error : error.at(place.getLineNr(), place.getColumnNr());
    }

    private Node value(Node.Place place, int depth) throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isStructStart()) {
            tree.checkDepth(depth, place);
            parser.nextToken();
            return tree.node(token == JsonToken.START_OBJECT ? members(depth) : elements(place.name(), depth), place);
        }
        return tree.node(scalar(parser), place);
    }

    static @Nullable Object scalar(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        return switch (token) {
            case VALUE_NULL -> null;
            case VALUE_TRUE, VALUE_FALSE -> Boolean.valueOf(token == JsonToken.VALUE_TRUE);
            case VALUE_NUMBER_FLOAT -> Double.valueOf(parser.getDoubleValue());
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                                && parser.getBigIntegerValue().bitLength() >= 64
                        ? parser.getBigIntegerValue()
                        : Long.valueOf(parser.getLongValue());
            default -> parser.getText();
        };
    }

    private Map<String, Node> members(int depth) throws IOException {
        Map<String, Node> members = new LinkedHashMap<>();
        for (; parser.hasToken(JsonToken.FIELD_NAME); parser.nextToken()) {
            Node.Place place = here(parser.currentName());
            parser.nextToken();
            TreeBuilder.put(members, value(place, depth + 1));
        }
        return members;
    }

    private List<Node> elements(String name, int depth) throws IOException {
        List<Node> elements = new ArrayList<>();
        for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
            elements.add(value(here(name), depth + 1));
        }
        return elements;
    }

    private Node.Place here(String name) {
        if (fixedPlace != null) {
            return tree.place(name, fixedPlace.line(), fixedPlace.column());
        }
        JsonLocation place = parser.currentTokenLocation();
        return tree.place(name, place.getLineNr(), place.getColumnNr());
    }
}
