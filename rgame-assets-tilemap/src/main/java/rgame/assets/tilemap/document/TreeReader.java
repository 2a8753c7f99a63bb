package rgame.assets.tilemap.document;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** Reads the baked form of a tree, which docs/maps.md describes. It trusts no length and no index. */
public final class TreeReader {
    static final int HAS_TEXT = 1;
    static final int HAS_BLOCK = 2;

    private final byte[] bytes;
    private final int end;
    private final Limits limits;
    private final List<String> strings = new ArrayList<>();
    private CellDecoder.Budget budget = new CellDecoder.Budget();
    private @Nullable BlockReader blocks;
    private int at;

    private TreeReader(ByteBuffer baked, Limits limits) {
        this.bytes = baked.array();
        this.at = baked.arrayOffset() + baked.position();
        this.end = baked.arrayOffset() + baked.limit();
        this.limits = limits;
    }

    public static Node read(ByteBuffer baked, Limits limits) throws BadFileException {
        TreeReader reader = new TreeReader(baked, limits);
        Node root = reader.tree();
        if (reader.at != reader.end) {
            throw damaged("more follows its end");
        }
        return root;
    }

    /** Each node is followed by the number of its children, and then by those. */
    private Node tree() throws BadFileException {
        Node root = node(null);
        int[] childrenLeft = {number()};
        int depth = 0;
        for (Node open = root; open != null; ) {
            if (childrenLeft[depth]-- == 0) {
                open = open.parent;
                depth--;
                continue;
            }
            open = node(open);
            if (++depth == childrenLeft.length) {
                open.check(limits, Limit.NESTING, depth + 1, "the nesting of the baked map");
                childrenLeft = Arrays.copyOf(childrenLeft, depth + 1);
            }
            childrenLeft[depth] = number();
        }
        return root;
    }

    private Node node(@Nullable Node parent) throws BadFileException {
        Node node = Node.under(parent, string(), (parent == null ? 0 : parent.line()) + number(), number());
        if (node.is("levels")) {
            budget = new CellDecoder.Budget();
        }
        int contents = number();
        if (contents >>> 2 > 0) {
            node.attributes = new String[available(2 * (contents >>> 2))];
            for (int i = 0; i < node.attributes.length; i++) {
                node.attributes[i] = string();
            }
        }
        if ((contents & HAS_TEXT) != 0) {
            node.text = string();
        }
        if ((contents & HAS_BLOCK) != 0) {
            int length = available(number());
            at += length;
            blocks = blocks == null ? new BlockReader(limits) : blocks;
            blocks.read(Arrays.copyOfRange(bytes, at - length, at), node, budget);
        }
        return node;
    }

    private String string() throws BadFileException {
        int code = number();
        if ((code & 1) == 0) {
            if (code >>> 1 >= strings.size()) {
                throw damaged("it names a string that it has not given");
            }
            return strings.get(code >>> 1);
        }
        String text = new String(bytes, at, available(code >>> 1), StandardCharsets.UTF_8);
        at += code >>> 1;
        strings.add(text);
        return text;
    }

    private int number() throws BadFileException {
        long value = 0;
        for (int shift = 0; shift < 35 && at < end; shift += 7) {
            byte next = bytes[at++];
            value |= (next & 0x7fL) << shift;
            if (next >= 0 && value <= Integer.MAX_VALUE) {
                return (int) value;
            }
        }
        throw damaged(at == end ? "it is truncated" : "a number is too large");
    }

    private int available(int count) throws BadFileException {
        if (count > end - at) {
            throw damaged("it is truncated");
        }
        return count;
    }

    static BadFileException damaged(String reason) {
        return new BadFileException("the baked map is damaged: " + reason).suggest("Make the pack again.");
    }
}
