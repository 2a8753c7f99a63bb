package rgame.assets.tilemap.document;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.xml.Xml;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** The front end for Tiled's XML. */
final class TiledXml {
    private final XMLStreamReader xml;
    private final Limits limits;
    private final CellDecoder.Budget budget = new CellDecoder.Budget();
    /** The element that is being read, for errors. */
    private @Nullable Node latest;

    private TiledXml(XMLStreamReader xml, Limits limits) {
        this.xml = xml;
        this.limits = limits;
    }

    static Node parse(byte[] document, Limits limits) throws IOException {
        TiledXml reader = null;
        try {
            reader = new TiledXml(Xml.open(document, limits), limits);
            return reader.document();
        } catch (XMLStreamException e) {
            BadFileException error = Xml.malformed(e, document);
            if (reader == null || reader.latest == null) {
                throw error;
            }
            throw reader.latest
                    .error(String.valueOf(error.getMessage()))
                    .suggest(error.suggestion())
                    .at(error.line(), error.column());
        }
    }

    private Node document() throws XMLStreamException, IOException {
        Node root = null;
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                root = element(null, 1);
            }
        }
        // The reader refuses a document that has no element.
        return Objects.requireNonNull(root);
    }

    private Node element(@Nullable Node parent, int depth) throws XMLStreamException, IOException {
        Node node = open(parent);
        node.check(limits, Limit.NESTING, depth, "the nesting of the XML");
        if (parent != null && node.is("data") && parent.is("layer")) {
            CellDecoder cells = new CellDecoder(parent, budget, limits);
            rectangle(parent, node, node, cells);
            cells.finish();
            return node;
        }
        boolean holdsText =
                node.is("text") || node.is("data") || ((node.is("property") || node.is("item")) && !node.has("value"));
        StringBuilder text = holdsText ? new StringBuilder() : null;
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                element(node, depth + 1);
                latest = node;
                text = null;
            } else if (text != null && isText(event)) {
                text.append(xml.getText());
            }
        }
        node.text = text == null ? "" : text.toString();
        return node;
    }

    private Node open(@Nullable Node parent) {
        Location place = xml.getLocation();
        Node node = Node.under(parent, xml.getLocalName(), place.getLineNumber(), place.getColumnNumber());
        int count = xml.getAttributeCount();
        if (count > 0) {
            node.attributes = new String[2 * count];
            for (int i = 0; i < count; i++) {
                node.attributes[2 * i] = xml.getAttributeLocalName(i);
                node.attributes[2 * i + 1] = xml.getAttributeValue(i);
            }
        }
        latest = node;
        return node;
    }

    /** Reads the content of {@code element}: the cells of {@code area}, or in an infinite map its chunks. */
    private void rectangle(Node area, Node data, Node element, CellDecoder cells)
            throws XMLStreamException, IOException {
        String encoding = data.string("encoding", "");
        if (!encoding.isEmpty() && !encoding.equals("csv") && !encoding.equals("base64")) {
            throw data.expected("encoding", "csv or base64", encoding);
        }
        CsvCells csv = new CsvCells(cells, element);
        List<String> base64 = new ArrayList<>(1);
        boolean begun = false;
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            boolean isElement = event == XMLStreamConstants.START_ELEMENT;
            if (isElement && !begun && element.is("data") && xml.getLocalName().equals("chunk")) {
                Node chunk = open(data);
                rectangle(chunk, data, chunk, cells);
            } else if (isElement || (isText(event) && (begun || !xml.isWhiteSpace()))) {
                if (!begun) {
                    cells.begin(area, element);
                    begun = true;
                }
                if (isElement) {
                    cells.add(tileElement(element));
                } else if (encoding.equals("base64")) {
                    base64.add(xml.getText());
                } else {
                    csv.add(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                }
            }
        }
        if (begun) {
            csv.end();
            if (!base64.isEmpty()) {
                cells.addBase64(
                        base64.size() == 1 ? base64.get(0) : String.join("", base64), data.string("compression", ""));
            }
            cells.end();
        } else if (element.is("chunk")
                || (data.children().isEmpty() && !area.root().flag("infinite", false))) {
            cells.begin(area, element);
            cells.end();
        }
    }

    private int tileElement(Node data) throws XMLStreamException, BadFileException {
        String gid = xml.getAttributeValue(null, "gid");
        if (!xml.getLocalName().equals("tile")) {
            throw data.error("<" + xml.getLocalName() + "> has no place among its cells");
        }
        for (int open = 1; open > 0; ) {
            int event = xml.next();
            open += event == XMLStreamConstants.START_ELEMENT ? 1 : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
        }
        return gid == null ? 0 : data.toGid(gid);
    }

    private static boolean isText(int event) {
        return event == XMLStreamConstants.CHARACTERS
                || event == XMLStreamConstants.CDATA
                || event == XMLStreamConstants.SPACE;
    }
}
