package rgame.assets.data.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rgame.assets.data.tree.Document;
import rgame.assets.data.tree.Node;
import rgame.assets.data.tree.Origin;
import rgame.assets.data.tree.TreeBuilder;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;

/** Reads TOML 1.0: the values from Jackson's parser, and their lines from {@link TomlLines}. */
final class TomlTree {
    private final JsonParser parser;
    private final TreeBuilder tree;

    private TomlTree(JsonParser parser, TreeBuilder tree) {
        this.parser = parser;
        this.tree = tree;
    }

    static Document read(AssetFile file) throws IOException {
        String text = file.text().replace("\r\n", "\n");
        TreeBuilder tree = new TreeBuilder(new Origin(file.path(), Origin.TYPED), file.limits());
        // First, since the library builds a whole tree with no count, and finds a duplicate key only on the line after
        // it.
        TomlLines.Spot top = TomlLines.of(text, tree);
        TomlFactory factory = TomlFactory.builder()
                .streamReadConstraints(
                        JsonTree.constraints((int) Math.min(file.limits().of(Limit.NESTING), Integer.MAX_VALUE)))
                .build();
        try (JsonParser parser = factory.createParser(text)) {
            parser.nextToken();
            return new Document(new TomlTree(parser, tree).value("", top));
        } catch (JsonProcessingException e) {
            if (e instanceof StreamConstraintsException
                    && e.getOriginalMessage().contains("nesting")) {
                file.limits().check(Limit.NESTING, Long.MAX_VALUE, "the nesting of the data");
            }
            throw JsonTree.notValid("TOML", e);
        }
    }

    private Node value(String name, TomlLines.Spot spot) throws IOException {
        Node.Place place = tree.place(name, spot.line(), 0);
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            Map<String, Node> members = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                members.put(key, value(key, spot.member(key)));
            }
            return new Node(members, place);
        }
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Node> elements = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                elements.add(value(name, spot.element(elements.size())));
            }
            return new Node(elements, place);
        }
        return new Node(spot.date().isPresent() ? spot.date().get() : JsonTree.scalar(parser), place);
    }
}
