package rgame.assets.tilemap.document;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import rgame.assets.tilemap.Cells;

/** Writes a tree in the baked form that docs/maps.md describes, for {@link TreeReader}. */
public final class TreeWriter {
    private final Map<String, Integer> strings = new HashMap<>();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private TreeWriter() {}

    public static byte[] write(Node root) throws IOException {
        TreeWriter writer = new TreeWriter();
        writer.node(root, 0);
        return writer.out.toByteArray();
    }

    private void node(Node node, int lineBefore) throws IOException {
        byte[] block = block(node);
        string(node.tag());
        number(Math.max(0, node.line() - lineBefore));
        number(node.column());
        number(((node.attributes.length / 2) << 2)
                | (node.text.isEmpty() ? 0 : TreeReader.HAS_TEXT)
                | (block.length == 0 ? 0 : TreeReader.HAS_BLOCK));
        for (String nameOrValue : node.attributes) {
            string(nameOrValue);
        }
        if (!node.text.isEmpty()) {
            string(node.text);
        }
        if (block.length > 0) {
            number(block.length);
            out.writeBytes(block);
        }
        number(node.children().size());
        for (Node child : node.children()) {
            node(child, node.line());
        }
    }

    private void string(String text) {
        Integer known = strings.putIfAbsent(text, strings.size());
        if (known != null) {
            number(known << 1);
        } else {
            byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
            number((utf8.length << 1) | 1);
            out.writeBytes(utf8);
        }
    }

    private void number(int value) {
        int rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            out.write(rest | 0x80);
        }
        out.write(rest);
    }

    private static byte[] block(Node node) throws IOException {
        if (node.numbers.length == 0 && node.cells.count() == 0) {
            return new byte[0];
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream block = new BufferedOutputStream(new DeflaterOutputStream(packed), 1 << 16)) {
            RunWriter runs = new RunWriter(block);
            runs.write(new int[] {node.numbers.length}, 1);
            runs.write(node.numbers, node.numbers.length);
            node.cells.forEach(runs);
            runs.endRun();
            runs.write(new int[3], 3);
        }
        return packed.toByteArray();
    }

    /** Joins cells into runs again, across gaps that cost less than a new run would. */
    private static final class RunWriter implements Cells.Visitor {
        private final OutputStream out;
        private final int[] run = new int[CellDecoder.LONGEST_RUN];
        private int left;
        private int row;
        private int length;

        RunWriter(OutputStream out) {
            this.out = out;
        }

        @Override
        public void visit(int x, int y, int value) {
            if (length == 0 || y != row || x - left >= Math.min(run.length, length + CellDecoder.COST_OF_A_RUN)) {
                endRun();
                left = x;
                row = y;
            }
            length = x - left + 1;
            run[length - 1] = value;
        }

        void endRun() {
            if (length > 0) {
                write(new int[] {left, row, length}, 3);
                write(run, length);
                Arrays.fill(run, 0, length, 0);
                length = 0;
            }
        }

        void write(int[] values, int count) {
            ByteBuffer bytes = ByteBuffer.allocate(4 * count).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asIntBuffer().put(values, 0, count);
            try {
                out.write(bytes.array());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
