package rgame.assets.data.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import rgame.assets.data.tree.Cells;
import rgame.assets.data.tree.Document;
import rgame.assets.data.tree.Node;
import rgame.assets.data.tree.Origin;
import rgame.assets.data.tree.TreeBuilder;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;

/** Reads CSV and TSV as spreadsheets save them, into a list of objects from column name to cell. */
final class TableTree {
    private static final CsvFactory FACTORY =
            CsvFactory.builder().streamReadConstraints(JsonTree.constraints(10)).build();
    private static final Pattern ROW_OF_NUMBERS = Pattern.compile("(?:ï»¿)?[-\\d. ]+[,;\\t][-\\d.,;\\t ]*");
    // A cell such as: "Halt," she said. Google Sheets and databases write TSV with no quoting, so its quotes are text.
    private static final Pattern SPEECH = Pattern.compile("(?m)(?:^|\\t)\"[^\"\\t\\r\\n]++\"[^\"\\t\\r\\n]");
    private static final CsvSchema TABS_WITHOUT_QUOTES =
            CsvSchema.emptySchema().withColumnSeparator('\t').withoutQuoteChar();
    private static final int MOST_TITLE_ROWS = 5;

    /**
     * A row that is not empty.
     *
     * @param cells without the empty ones at its end
     * @param width with them
     */
    private record Row(List<String> cells, int width, int line) {
        boolean mayBeTitle() {
            return cells.size() == 1;
        }
    }

    private final TreeBuilder tree;

    private TableTree(TreeBuilder tree) {
        this.tree = tree;
    }

    static Document read(AssetFile file, boolean hasTabs) throws IOException {
        String text = file.text();
        if (text.indexOf('\0') >= 0) {
            throw new BadFileException(
                            "the table has zero bytes, as a workbook or UTF-16 without a byte order mark has")
                    .suggest("Save it as CSV in UTF-8.");
        }
        return read(file, text, hasTabs ? '\t' : Separators.of(text), hasTabs);
    }

    private static Document read(AssetFile file, String text, char separator, boolean hasTabs) throws IOException {
        Origin origin = new Origin(file.path(), separator == ';' ? ',' : '.');
        // The rows are counted apart from the tree, since they are all read before it is begun.
        List<Row> rows;
        try {
            rows = rows(
                    text,
                    CsvSchema.emptySchema().withColumnSeparator(separator),
                    new TreeBuilder(origin, file.limits()));
        } catch (BadFileException e) {
            if (!hasTabs
                    || !(e.getCause() instanceof JsonProcessingException)
                    || !SPEECH.matcher(text).find()) {
                throw e;
            }
            rows = rows(text, TABS_WITHOUT_QUOTES, new TreeBuilder(origin, file.limits()));
        }
        boolean oneColumn = !rows.isEmpty() && rows.get(titleRows(rows)).width() == 1;
        if (oneColumn && separator != ',' && !hasTabs && !Separators.isDeclaredIn(text)) {
            // What the header lacks is no separator: it is the text of some cells.
            return read(file, text, ',', false);
        }
        return new TableTree(new TreeBuilder(origin, file.limits())).table(rows);
    }

    static boolean startsWithNumbers(AssetFile file) throws IOException {
        byte[] start;
        try (InputStream stream = file.open()) {
            start = stream.readNBytes(4096);
        }
        String firstRow = new String(start, StandardCharsets.ISO_8859_1)
                .lines()
                .findFirst()
                .orElse("");
        return ROW_OF_NUMBERS.matcher(firstRow).matches();
    }

    /** Returns the rows that are not empty. */
    private static List<Row> rows(String text, CsvSchema schema, TreeBuilder counter) throws IOException {
        List<Row> rows = new ArrayList<>();
        int line = 1;
        try (JsonParser parser = FACTORY.createParser(text)) {
            parser.setSchema(schema);
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                Node.Place place = counter.place("", line, 0);
                List<String> cells = new ArrayList<>();
                int width = 0;
                for (; parser.nextToken() == JsonToken.VALUE_STRING; width++) {
                    String cell = parser.getText();
                    if (!cell.isEmpty()) {
                        counter.count(width + 1L - cells.size(), place);
                        cells.addAll(Collections.nCopies(width - cells.size(), ""));
                        cells.add(cell);
                        line += lineEndsIn(cell);
                    }
                }
                boolean isEmpty = cells.isEmpty() || (width == 1 && cells.get(0).isBlank());
                if (!isEmpty && !(line == 1 && Separators.isDeclaredIn(text))) {
                    rows.add(new Row(cells, width, place.line()));
                }
                line++;
            }
        } catch (JsonProcessingException e) {
            boolean open = e.getOriginalMessage().contains("Missing closing quote");
            throw new BadFileException(open ? "a quote is never closed" : "a cell goes on after its closing quote", e)
                    .at(line, 0)
                    .suggest("Put the whole cell in quotes, and write each quote inside it twice.");
        }
        return rows;
    }

    private static int lineEndsIn(String cell) {
        return cell.indexOf('\n') < 0 && cell.indexOf('\r') < 0
                ? 0
                : (int) (cell + " ").lines().count() - 1;
    }

    private Document table(List<Row> rows) throws BadFileException {
        if (rows.isEmpty()) {
            throw new BadFileException("the table is empty, where a header row was expected");
        }
        int headerAt = titleRows(rows);
        List<Row> body = rows.subList(headerAt + 1, rows.size());
        Map<String, Integer> columns = columns(rows.get(headerAt), body);
        List<Node> objects = new ArrayList<>(body.size());
        for (Row row : body) {
            Map<String, Node> cells = new LinkedHashMap<>();
            for (Map.Entry<String, Integer> column : columns.entrySet()) {
                int index = column.getValue();
                String cell = index < row.cells().size() ? row.cells().get(index) : "";
                cells.put(column.getKey(), tree.node(cell, tree.place(column.getKey(), row.line(), 0)));
            }
            objects.add(tree.node(cells, tree.place("", row.line(), 0)));
        }
        return new Document(tree.node(objects, tree.place("", rows.get(headerAt).line(), 0)));
    }

    /** A title has only its first cell. It is one if a row of names follows, and most rows from there on have more. */
    private static int titleRows(List<Row> rows) {
        int titles = (int) rows.stream()
                .limit(MOST_TITLE_ROWS + 1)
                .takeWhile(Row::mayBeTitle)
                .count();
        if (titles == 0 || titles > MOST_TITLE_ROWS || titles == rows.size()) {
            return 0;
        }
        List<Row> rest = rows.subList(titles, rows.size());
        boolean named = !rest.get(0).cells().stream().allMatch(Cells::isNumber);
        long wide = rest.stream().filter(row -> !row.mayBeTitle()).count();
        boolean hasBody = rest.size() > 1 || titles == 1;
        return named && hasBody && 2 * wide > rest.size() ? titles : 0;
    }

    /** Returns each column's index by its name. One with neither a name nor content is left out. */
    private Map<String, Integer> columns(Row header, List<Row> body) throws BadFileException {
        List<String> names = header.cells();
        BitSet filled = new BitSet();
        for (Row row : body) {
            for (int i = 0; i < row.cells().size(); i++) {
                if (!row.cells().get(i).isEmpty()) {
                    filled.set(i);
                }
            }
            if (row.cells().size() > header.width()) {
                throw new BadFileException("the row has " + row.cells().size() + " cells, and the header on line "
                                + header.line() + " has " + header.width())
                        .at(row.line(), 0)
                        .suggest("Name each column, and put a cell that holds the separator in quotes.");
            }
        }
        Map<String, Integer> columns = new LinkedHashMap<>();
        for (int i = 0; i < header.width(); i++) {
            String name = i < names.size() ? names.get(i) : "";
            Integer earlier = !name.isEmpty() || filled.get(i) ? columns.put(name, i) : null;
            if (earlier != null) {
                throw new BadFileException("columns " + (earlier + 1) + " and " + (i + 1)
                                + (name.isEmpty()
                                        ? " both have no name"
                                        : " are duplicates: both are named \"" + name + "\""))
                        .at(header.line(), 0)
                        .suggest("Give each column a name of its own in the header row.");
            }
        }
        return columns;
    }
}
