package rgame.assets.data.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import rgame.assets.data.tree.Document;
import rgame.assets.data.tree.Node;
import rgame.assets.data.tree.Origin;
import rgame.assets.data.tree.TreeBuilder;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;

/**
 * Reads YAML 1.2 with {@code <<} merges, from the parser's events. The library's own composer recurses without a bound,
 * accepts an alias inside its own anchor, and counts aliases and not what they stand for.
 */
final class YamlTree {
    /** What an alias stands for, and what writing that out would add. */
    private record Anchored(Node node, long values, long characters, int height) {}

    private final Parser events;
    private final TreeBuilder tree;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long characters;
    // The greatest depth reached inside the value that is being read.
    private int deepest;

    private YamlTree(Parser events, TreeBuilder tree) {
        this.events = events;
        this.tree = tree;
    }

    static Document read(AssetFile file) throws IOException {
        String text = file.text();
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                // With a smaller buffer, a long scalar is copied again for each refill.
                .setBufferSize(text.length() + 2)
                .build();
        TreeBuilder tree = new TreeBuilder(new Origin(file.path(), Origin.TYPED), file.limits());
        try {
            return new Document(
                    new YamlTree(new ParserImpl(settings, new StreamReader(settings, text)), tree).stream());
        } catch (MarkedYamlEngineException e) {
            throw notValid(e);
        } catch (ReaderException e) {
            int line = 1
                    + (int) text.chars()
                            .takeWhile(c -> c != e.getCodePoint())
                            .filter(c -> c == '\n')
                            .count();
            throw new BadFileException("not valid YAML: it has the character U+%04X".formatted(e.getCodePoint()), e)
                    .at(line, 0)
                    .suggest("Save the file as UTF-8.");
        } catch (YamlEngineException | NumberFormatException e) {
            throw new BadFileException("not valid YAML: " + e.getMessage(), e);
        }
    }

    private static BadFileException notValid(MarkedYamlEngineException e) {
        Optional<Mark> start = e.getContextMark();
        Optional<Mark> place = e.getProblemMark().or(() -> start);
        String begun = start.filter(
                        mark -> mark.getLine() != place.orElseThrow().getLine())
                .map(mark -> ", " + e.getContext() + " that starts on line " + (mark.getLine() + 1))
                .orElse("");
        BadFileException error = new BadFileException("not valid YAML: " + e.getProblem() + begun, e);
        place.ifPresent(mark -> error.at(mark.getLine() + 1, mark.getColumn() + 1));
        return error;
    }

    /** Several documents make a list. An empty one, as after a last {@code ---}, is none. */
    private Node stream() throws BadFileException {
        List<Node> documents = new ArrayList<>();
        events.next();
        while (events.next().getEventId() == Event.ID.DocumentStart) {
            anchors.clear();
            Node document = element("", 1);
            if (document.value() != null) {
                documents.add(document);
            }
            events.next();
        }
        return documents.size() == 1
                ? documents.get(0)
                : tree.node(documents.isEmpty() ? null : documents, tree.place("", 1, 1));
    }

    private Node element(String name, int depth) throws BadFileException {
        return value(placeOf(events.peekEvent(), name), depth);
    }

    private Node value(Node.Place place, int depth) throws BadFileException {
        NodeEvent event = (NodeEvent) events.next();
        if (event instanceof AliasEvent alias) {
            return expand(alias, place, depth);
        }
        long valuesBefore = tree.values();
        long charactersBefore = characters;
        int deepestOutside = deepest;
        deepest = depth - 1;
        // An alias inside its own anchor must not find an earlier one of that name.
        event.getAnchor().ifPresent(anchor -> anchors.remove(anchor.getValue()));
        Node node;
        if (event instanceof ScalarEvent scalar) {
            characters += scalar.getValue().length();
            node = tree.node(YamlScalars.valueOf(scalar, place), place);
        } else {
            YamlScalars.checkTag(((CollectionStartEvent) event).getTag(), place);
            reach(depth, place);
            node = tree.node(
                    event.getEventId() == Event.ID.MappingStart ? members(depth) : elements(place.name(), depth),
                    place);
        }
        event.getAnchor()
                .ifPresent(anchor -> anchors.put(
                        anchor.getValue(),
                        new Anchored(
                                node, tree.values() - valuesBefore, characters - charactersBefore, deepest - depth)));
        deepest = Math.max(deepest, deepestOutside);
        return node;
    }

    private Node expand(AliasEvent alias, Node.Place place, int depth) throws BadFileException {
        String name = alias.getAlias().getValue();
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw placeOf(alias, "").fault("the alias *" + name + " has no anchor &" + name + " that ends before it");
        }
        tree.count(anchored.values(), place);
        characters += anchored.characters();
        tree.check(Limit.INFLATED_SIZE, characters, "the text that the aliases stand for", place);
        reach(depth + anchored.height(), place);
        return new Node(anchored.node().value(), place);
    }

    private void reach(int depth, Node.Place place) throws BadFileException {
        tree.checkDepth(depth, place);
        deepest = Math.max(deepest, depth);
    }

    private List<Node> elements(String name, int depth) throws BadFileException {
        List<Node> elements = new ArrayList<>();
        while (!events.checkEvent(Event.ID.SequenceEnd)) {
            elements.add(element(name, depth + 1));
        }
        events.next();
        return elements;
    }

    private Map<String, Node> members(int depth) throws BadFileException {
        Map<String, Node> members = new LinkedHashMap<>();
        Map<String, Node> merged = new LinkedHashMap<>();
        while (!events.checkEvent(Event.ID.MappingEnd)) {
            Event key = events.peekEvent();
            Node member = value(placeOf(key, key(depth)), depth + 1);
            if (key instanceof ScalarEvent scalar
                    && scalar.isPlain()
                    && member.name().equals("<<")) {
                for (Node source : member.kind() == Json.Kind.ARRAY ? member.toElements() : List.of(member)) {
                    source.toMembers().forEach(merged::putIfAbsent);
                }
            } else {
                TreeBuilder.put(members, member);
            }
        }
        events.next();
        if (merged.isEmpty()) {
            return members;
        }
        merged.putAll(members);
        return merged;
    }

    /** A key is the text that was written: {@code 1.10} stays apart from {@code 1.1}. */
    private String key(int depth) throws BadFileException {
        Event event = events.peekEvent();
        if (event instanceof ScalarEvent scalar && scalar.getAnchor().isEmpty()) {
            YamlScalars.checkTag(scalar.getTag(), placeOf(events.next(), ""));
            characters += scalar.getValue().length();
            return scalar.getValue();
        }
        Node key = element("", depth + 1);
        if (key.kind() == Json.Kind.ARRAY || key.kind() == Json.Kind.OBJECT) {
            throw key.fault("a key must be text, not " + key).suggest("Put a text that starts with { or [ in quotes.");
        }
        return event instanceof ScalarEvent scalar ? scalar.getValue() : String.valueOf(key.value());
    }

    private Node.Place placeOf(Event event, String name) {
        Mark mark = event.getStartMark().orElseThrow();
        return tree.place(name, mark.getLine() + 1, mark.getColumn() + 1);
    }
}
