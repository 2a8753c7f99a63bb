package rgame.assets.tilemap.document;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.Cells;
import rgame.assets.tilemap.PropertyValue;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/**
 * An element of a map file, shaped as in Tiled's XML whatever the file was, with its cells already decoded. Only the
 * front ends change it. Its errors name its line, and the layer, object or tile that it belongs to.
 */
public final class Node {
    private static final String[] NO_ATTRIBUTES = {};
    private static final int[] NO_NUMBERS = {};

    final @Nullable Node parent;
    private final String tag;
    private final int line;
    private final int column;
    private List<Node> children = List.of();
    // Names and values by turns.
    String[] attributes = NO_ATTRIBUTES;
    String text = "";
    Cells cells = Cells.EMPTY;
    int[] numbers = NO_NUMBERS;

    private Node(@Nullable Node parent, String tag, int line, int column) {
        this.parent = parent;
        this.tag = tag;
        this.line = line;
        this.column = column;
    }

    /** Creates a root, or the last child of a parent. */
    static Node under(@Nullable Node parent, String tag, int line, int column) {
        Node node = new Node(parent, tag, line, column);
        if (parent != null) {
            if (parent.children.isEmpty()) {
                parent.children = new ArrayList<>(4);
            }
            parent.children.add(node);
        }
        return node;
    }

    /** Adds an attribute, which hides an earlier one of its name. */
    Node set(String name, String value) {
        attributes = Arrays.copyOf(attributes, attributes.length + 2);
        attributes[attributes.length - 2] = name;
        attributes[attributes.length - 1] = value;
        return this;
    }

    /** Forgets the value of an attribute that has been decoded. */
    void drop(String name) {
        for (int i = 0; i < attributes.length; i += 2) {
            attributes[i + 1] = attributes[i].equals(name) ? "" : attributes[i + 1];
        }
    }

    public Node root() {
        return parent == null ? this : parent.root();
    }

    /** Returns about how many bytes this node and those below it hold, which is near what their model will. */
    public long weight() {
        long bytes = 64 + 24L * attributes.length + 4L * numbers.length + text.length() + cells.weight();
        for (int i = 0; i < children.size(); i++) {
            bytes += children.get(i).weight();
        }
        return bytes;
    }

    public String tag() {
        return tag;
    }

    public boolean is(String wanted) {
        return tag.equals(wanted);
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }

    public String text() {
        return text;
    }

    /** Returns the cells of a tile layer or an int grid. */
    public Cells cells() {
        return cells;
    }

    /** Returns the tiles of an LDtk layer, as {@link LdtkJson} packs them. The array is not to be changed. */
    public int[] numbers() {
        return numbers;
    }

    public List<Node> children() {
        return children;
    }

    public List<Node> children(String wanted) {
        List<Node> found = new ArrayList<>();
        for (Node child : children) {
            if (child.is(wanted)) {
                found.add(child);
            }
        }
        return found;
    }

    public @Nullable Node child(String wanted) {
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).is(wanted)) {
                return children.get(i);
            }
        }
        return null;
    }

    /** Returns a child, or in its place one that has nothing, so that every attribute gives its fallback. */
    public Node childOrBlank(String wanted) {
        Node child = child(wanted);
        return child != null ? child : new Node(this, wanted, line, column);
    }

    public @Nullable String find(String name) {
        for (int i = attributes.length - 2; i >= 0; i -= 2) {
            if (attributes[i].equals(name)) {
                return attributes[i + 1];
            }
        }
        return null;
    }

    public boolean has(String name) {
        return find(name) != null;
    }

    public String string(String name) throws BadFileException {
        String value = find(name);
        if (value == null) {
            throw error("\"" + name + "\" is missing");
        }
        return value;
    }

    public String string(String name, String fallback) {
        String value = find(name);
        return value == null ? fallback : value;
    }

    public double number(String name, double fallback) throws BadFileException {
        String value = find(name);
        return value == null || value.isEmpty() ? fallback : toNumber(value, name);
    }

    /** Returns a whole number that must be there, within a range. */
    public int integer(String name, int least, int most) throws BadFileException {
        return (int) whole(name, toNumber(string(name), name), least, most);
    }

    /** Returns a whole number within a range, or the fallback. */
    public int integer(String name, int least, int most, int fallback) throws BadFileException {
        return (int) whole(name, number(name, fallback), least, most);
    }

    public int integer(String name, int fallback) throws BadFileException {
        return integer(name, Integer.MIN_VALUE, Integer.MAX_VALUE, fallback);
    }

    /** Returns the elements of an LDtk array of strings. */
    public List<String> strings(String member) throws BadFileException {
        List<String> strings = new ArrayList<>();
        for (Node element : children(member)) {
            strings.add(element.string("value"));
        }
        return strings;
    }

    /** Returns the elements of an LDtk array that must be so many numbers. */
    public double[] numbers(String member, int count) throws BadFileException {
        List<String> texts = strings(member);
        if (texts.size() != count) {
            throw error("\"" + member + "\" must be " + count + " numbers");
        }
        double[] values = new double[count];
        for (int i = 0; i < count; i++) {
            values[i] = toNumber(texts.get(i), member);
        }
        return values;
    }

    /** Returns the 32 bits of a gid, or 0. */
    public int gid(String name) throws BadFileException {
        String value = find(name);
        return value == null ? 0 : toGid(value);
    }

    int toGid(String value) throws BadFileException {
        return (int) whole("gid", toNumber(value, "gid"), Integer.MIN_VALUE, 0xffff_ffffL);
    }

    public boolean flag(String name, boolean fallback) throws BadFileException {
        String value = find(name);
        if (value == null || value.isEmpty()) {
            return fallback;
        }
        if (value.equals("1") || value.equalsIgnoreCase("true")) {
            return true;
        }
        if (value.equals("0") || value.equalsIgnoreCase("false")) {
            return false;
        }
        throw expected(name, "true or false", value);
    }

    /** Returns a colour as {@code 0xAARRGGBB}, or the fallback if it is absent or empty. */
    public int color(String name, int fallback) throws BadFileException {
        String value = find(name);
        return value == null || value.isEmpty()
                ? fallback
                : toColor(value, name).argb();
    }

    public PropertyValue.Color toColor(String value, String name) throws BadFileException {
        Optional<PropertyValue.Color> color = PropertyValue.Color.parse(value);
        if (color.isEmpty()) {
            throw expected(name, "a colour such as #ff8000", value);
        }
        return color.get();
    }

    /** Reads a finite number from a part of this node, which errors call by a name. */
    public double toNumber(String value, String name) throws BadFileException {
        int digits = plainDigits(value);
        if (digits >= 0) {
            return digits;
        }
        try {
            double number = Double.parseDouble(value);
            // Java also reads its own literals, such as 1f.
            if (Double.isFinite(number) && !Character.isLetter(value.charAt(value.length() - 1))) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw expected(name, "a number", value);
        }
        throw expected(name, "a number", value);
    }

    /** Returns the value of one to nine digits, as nearly all of a map's numbers are, and -1 for any other text. */
    private static int plainDigits(String text) {
        int value = text.isEmpty() || text.length() > 9 ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            int digit = text.charAt(i) - '0';
            value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
        }
        return value;
    }

    /** Returns an exception about an attribute's value, to throw. */
    public BadFileException expected(String name, String what, String value) {
        String shown = value.length() > 40 ? value.substring(0, 40) + "..." : value;
        return error("\"" + name + "\" must be " + what + ", not \"" + shown + "\"");
    }

    /** Returns an exception about this node, to throw. */
    public BadFileException error(String problem) {
        String subject = subject();
        return new BadFileException(subject.isEmpty() ? problem : subject + ": " + problem).at(line, column);
    }

    /** Holds an amount against a limit, and names this node if it is past. */
    public void check(Limits limits, Limit limit, long amount, String what) throws BadFileException {
        try {
            limits.check(limit, amount, what);
        } catch (BadFileException e) {
            throw error(String.valueOf(e.getMessage())).suggest(e.suggestion());
        }
    }

    /** Returns such as {@code layer "Things", object 3}. Of nested groups and properties only the innermost is named. */
    private String subject() {
        String subject = "";
        String last = "";
        for (Node node = this; node != null; node = node.parent) {
            String noun = node.noun();
            if (!noun.isEmpty() && !noun.equals(last)) {
                String name = node.string("name", node.string("identifier", node.string("__identifier", "")));
                String id = name.isEmpty() && node.has("id") ? " " + node.find("id") : "";
                String label = noun + id + (name.isEmpty() ? "" : " \"" + name + "\"");
                subject = subject.isEmpty() ? label : label + ", " + subject;
                last = noun;
            }
        }
        return subject;
    }

    private String noun() {
        return switch (tag) {
            case "layer", "objectgroup", "imagelayer", "group", "layerInstances" -> "layer";
            case "object", "tile", "tileset", "property", "wangset", "class" -> tag;
            case "tilesets" -> "tileset";
            case "levels" -> "level";
            case "entityInstances" -> "entity";
            case "fieldInstances" -> "field";
            default -> "";
        };
    }

    private long whole(String name, double number, long least, long most) throws BadFileException {
        if (number < least || number > most || number != Math.rint(number)) {
            throw expectedWhole(name, least, most);
        }
        return (long) number;
    }

    private BadFileException expectedWhole(String name, long least, long most) {
        String range = least == Integer.MIN_VALUE ? "of 32 bits" : "from " + least + " to " + most;
        return expected(name, "a whole number " + range, string(name, ""));
    }
}
