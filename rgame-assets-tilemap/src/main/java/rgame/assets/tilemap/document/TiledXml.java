package rgame.assets.tilemap.document;

import com.fasterxml.aalto.WFCException;
import com.fasterxml.aalto.in.ByteSourceBootstrapper;
import com.fasterxml.aalto.in.ReaderConfig;
import com.fasterxml.aalto.in.XmlScanner;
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
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** The front end for Tiled's XML. Aalto skips a DOCTYPE: it has no code to fetch one or to expand its entities. */
final class TiledXml {
    private static final ReaderConfig CONFIG = config();

    private final XmlScanner xml;
    private final Limits limits;
    private final CellDecoder.Budget budget = new CellDecoder.Budget();
    private final long deepest;
    private int depth;

    /** The element that is being read, and in the end the root. */
    private @Nullable Node latest;

    /** Its text, if it is of a kind that has one and no child has come. */
    private @Nullable StringBuilder text;

    private TiledXml(XmlScanner xml, Limits limits) {
        this.xml = xml;
        this.limits = limits;
        this.deepest = limits.of(Limit.NESTING);
    }

    static Node parse(byte[] document, Limits limits) throws IOException {
        XmlNames.check(document, limits);
        TiledXml reader = null;
        try {
            XmlScanner xml = scannerOf(document);
            reader = new TiledXml(xml, limits);
            Node root = reader.document();
            xml.close(false);
            return root;
        } catch (XMLStreamException e) {
            throw malformed(e, document, reader == null ? null : reader.latest);
        }
    }

    /** The scanner does all of Aalto's parsing. Its StAX factory and reader would only add classes to load. */
    private static XmlScanner scannerOf(byte[] document) throws XMLStreamException {
        ReaderConfig config = CONFIG.createNonShared(null, null, null);
        // Given the array itself, Aalto fails on UTF-16.
        return ByteSourceBootstrapper.construct(config, new ByteArrayInputStream(document))
                .bootstrap();
    }

    private static ReaderConfig config() {
        ReaderConfig config = new ReaderConfig();
        config.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // A lazy parser reports bad text late, as unchecked exceptions.
        config.doParseLazily(false);
        return config;
    }

    /** A loop, since the JIT spends half a second on inlining the recursive form into itself. */
    private Node document() throws XMLStreamException, IOException {
        for (int event = next(); event != XmlScanner.TOKEN_EOI; event = next()) {
            take(event);
        }
        return Objects.requireNonNull(latest);
    }

    /** The input may end only after the root element. */
    private int next() throws XMLStreamException {
        boolean inRoot = !xml.hasEmptyStack();
        int event = inRoot ? xml.nextFromTree() : xml.nextFromProlog(latest == null);
        if (event == XmlScanner.TOKEN_EOI && (inRoot || latest == null)) {
            throw new WFCException("EOF", xml.getCurrentLocation());
        }
        return event;
    }

    /** Apart from its loop, which would keep it in the interpreter for longer. */
    private void take(int event) throws XMLStreamException, IOException {
        if (event == XMLStreamConstants.START_ELEMENT) {
            enter();
        } else if (event == XMLStreamConstants.END_ELEMENT) {
            leave();
        } else if (text != null && isText(event)) {
            text.append(xml.getText());
        }
    }

    private void enter() throws XMLStreamException, IOException {
        Node parent = latest;
        Node node = open(parent);
        if (++depth > deepest) {
            node.check(limits, Limit.NESTING, depth, "the nesting of the XML");
        }
        boolean holdsText = node.is("text") || ((node.is("property") || node.is("item")) && !node.has("value"));
        text = holdsText ? new StringBuilder() : null;
        if (parent != null && node.is("data") && parent.is("layer")) {
            CellDecoder cells = new CellDecoder(parent, budget, limits);
            rectangle(parent, node, node, cells);
            cells.finish();
            latest = parent;
            depth--;
        }
    }

    private void leave() {
        Node node = Objects.requireNonNull(latest);
        if (text != null) {
            node.text = text.toString();
            text = null;
        }
        latest = node.parent == null ? node : node.parent;
        depth--;
    }

    private Node open(@Nullable Node parent) {
        Location place = xml.getStartLocation();
        Node node = Node.under(parent, tag(), place.getLineNumber(), place.getColumnNumber());
        int count = xml.getAttrCount();
        if (count > 0) {
            node.attributes = new String[2 * count];
            for (int i = 0; i < count; i++) {
                node.attributes[2 * i] = xml.getAttrLocalName(i);
                node.attributes[2 * i + 1] = xml.getAttrValue(i);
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
        for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
            boolean isElement = event == XMLStreamConstants.START_ELEMENT;
            if (isElement && !begun && element.is("data") && tag().equals("chunk")) {
                Node chunk = open(data);
                rectangle(chunk, data, chunk, cells);
            } else if (isElement || (isText(event) && (begun || !xml.isTextWhitespace()))) {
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
        String gid = xml.getAttrValue(null, "gid");
        if (!tag().equals("tile")) {
            throw data.error("<" + tag() + "> has no place among its cells");
        }
        for (int inside = xml.getDepth(); xml.getDepth() >= inside; ) {
            next();
        }
        return gid == null ? 0 : data.toGid(gid);
    }

    private String tag() {
        return xml.getName().getLocalName();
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
        String problem = reason.contains("end-of-input") || reason.contains("EOF")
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
