package rgame.assets.data.format;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.resolver.ScalarResolver;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import rgame.assets.data.tree.Node;
import rgame.core.BadFileException;

/** The values of YAML's core schema, in which {@code no} and {@code 12:30} are text. */
final class YamlScalars {
    private static final ScalarResolver CORE = new CoreSchema().getScalarResolver();
    private static final Set<String> KNOWN_TAGS =
            Set.of("str", "int", "float", "bool", "null", "map", "seq", "set", "omap", "pairs", "binary", "timestamp");
    // As in JSON. Reading a number takes time by the square of its length.
    private static final int LONGEST_NUMBER = 1000;

    private YamlScalars() {}

    static @Nullable Object valueOf(ScalarEvent scalar, Node.Place place) throws BadFileException {
        checkTag(scalar.getTag(), place);
        String text = scalar.getValue();
        Tag declared = scalar.getTag().map(Tag::new).orElse(null);
        if (declared == null ? !scalar.isPlain() : !isTyped(declared)) {
            return text;
        }
        Tag tag = text.isEmpty() || text.equals("~") ? Tag.NULL : CORE.resolve(text, true);
        if (declared != null && !declared.equals(tag) && !(declared.equals(Tag.FLOAT) && tag.equals(Tag.INT))) {
            throw place.fault("\"" + text + "\" is no " + shortened(declared.getValue()));
        }
        if (tag.equals(Tag.INT) || tag.equals(Tag.FLOAT)) {
            if (text.length() > LONGEST_NUMBER) {
                throw place.fault("a number has more than " + LONGEST_NUMBER + " digits")
                        .suggest("If it is text, put it in quotes.");
            }
            return tag.equals(Tag.INT) ? whole(text) : real(text);
        }
        return tag.equals(Tag.NULL) ? null : tag.equals(Tag.BOOL) ? (Object) text.equalsIgnoreCase("true") : text;
    }

    /** Other tags ask for a class, or for some program's own meaning. */
    static void checkTag(Optional<String> tag, Node.Place place) throws BadFileException {
        String name = tag.orElse("!");
        if (!name.equals("!")
                && !(name.startsWith(Tag.PREFIX) && KNOWN_TAGS.contains(name.substring(Tag.PREFIX.length())))) {
            throw place.fault("the tag " + shortened(name)
                            + " is not one of YAML's own, and a file cannot choose a class")
                    .suggest("Remove it, or put the text in quotes.");
        }
    }

    private static boolean isTyped(Tag tag) {
        return tag.equals(Tag.INT) || tag.equals(Tag.FLOAT) || tag.equals(Tag.BOOL) || tag.equals(Tag.NULL);
    }

    private static String shortened(String tag) {
        return tag.replace(Tag.PREFIX, "!!");
    }

    private static Number whole(String text) {
        int radix = text.startsWith("0x") ? 16 : text.startsWith("0o") ? 8 : 10;
        BigInteger whole = new BigInteger(radix == 10 ? text : text.substring(2), radix);
        return whole.bitLength() < 64 ? Long.valueOf(whole.longValue()) : whole;
    }

    private static Number real(String text) {
        return Double.valueOf(
                text.toLowerCase(Locale.ROOT).replace(".inf", "Infinity").replace(".nan", "NaN"));
    }
}
