package rgame.assets.tilemap.document;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** The front end for Tiled's XML. Aalto skips a DOCTYPE: it has no code to fetch one or to expand its entities. */
final class TiledXml {
    private final XMLStreamReader2 xml;
    private final Limits limits;
    private final CellDecoder.Budget budget = new CellDecoder.Budget();
    /** The element that is being read, for errors. */
    private @Nullable Node latest;

    private TiledXml(XMLStreamReader2 xml, Limits limits) {
        this.xml = xml;
        this.limits = limits;
    }

    static Node parse(byte[] document, Limits limits) throws IOException {
        XmlNames.check(document, limits);
        TiledXml reader = null;
        try {
            // Given the array itself, Aalto fails on UTF-16.
            XMLStreamReader2 xml =
                    (XMLStreamReader2) factory().createXMLStreamReader(new ByteArrayInputStream(document));
            reader = new TiledXml(xml, limits);
            Node root = reader.document();
            xml.close();
            return root;
        } catch (XMLStreamException e) {
            throw malformed(e, document, reader == null ? null : reader.latest);
        }
    }

    /** One for each file, since a factory remembers the names in all that it has read. */
    private static XMLInputFactory factory() {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // A lazy parser reports bad text late, as unchecked exceptions.
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        return factory;
    }

    private Node document() throws XMLStreamException, IOException {
        Node root = null;
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                root = element(null);
            }
        }
        // Aalto refuses a document that has no element.
        return Objects.requireNonNull(root);
    }

    private Node element(@Nullable Node parent) throws XMLStreamException, IOException {
        Node node = open(parent);
        node.check(limits, Limit.NESTING, xml.getDepth(), "the nesting of the XML");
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
                element(node);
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
                    writeText(csv);
                }
            }
        }
        if (begun) {
            csv.close();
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

    private void writeText(CsvCells csv) throws XMLStreamException, IOException {
        try {
            xml.getText(csv, false);
        } catch (XMLStreamException e) {
            if (e.getNestedException() instanceof BadFileException ours) {
                throw ours;
            }
            throw e;
        }
    }

    private int tileElement(Node data) throws XMLStreamException, BadFileException {
        String gid = xml.getAttributeValue(null, "gid");
        if (!xml.getLocalName().equals("tile")) {
            throw data.error("<" + xml.getLocalName() + "> has no place among its cells");
        }
        xml.skipElement();
        return gid == null ? 0 : data.toGid(gid);
    }

    private static boolean isText(int event) {
        return event == XMLStreamConstants.CHARACTERS
                || event == XMLStreamConstants.CDATA
                || event == XMLStreamConstants.SPACE;
    }

    private static BadFileException malformed(XMLStreamException e, byte[] document, @Nullable Node within) {
        String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
        Location place = e.getLocation();
        String where = place == null ? "" : " on line " + place.getLineNumber();
        String problem = reason.toLowerCase(Locale.ROOT).contains("end-of-input") || reason.contains("EOF")
                ? "the XML is truncated: it ends" + where
                : "not valid XML" + where + ": " + reason;
        BadFileException error = within == null ? new BadFileException(problem, e) : within.error(problem);
        if (new String(document, StandardCharsets.ISO_8859_1).contains("\n<<<<<<<")) {
            error.suggest("The file holds the markers of a merge conflict. Resolve it.");
        } else if (reason.contains("UTF-8")) {
            error.suggest("Save the file as UTF-8, or name its encoding in its first line.");
        } else if (reason.toLowerCase(Locale.ROOT).contains("entity")) {
            error.suggest("The entities of a DOCTYPE are never expanded: write the text out, and & as &amp;.");
        }
        return place == null ? error : error.at(place.getLineNumber(), place.getColumnNumber());
    }
}
