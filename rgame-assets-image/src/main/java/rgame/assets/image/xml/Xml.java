package rgame.assets.image.xml;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/**
 * Opens the XML of atlases, maps and fonts with Aalto, in the encoding that it is marked with or declares. A DOCTYPE is skipped: Aalto has no
 * code to fetch one or to expand its entities.
 */
public final class Xml {
    /** The different names of elements and attributes in a document of over 256 KiB. */
    public static final Limit NAMES = XmlNames.NAMES;

    private Xml() {}

    /** Returns a reader, which is also Stax2's {@code XMLStreamReader2}, and holds nothing that needs closing. */
    public static XMLStreamReader open(byte[] document, Limits limits) throws BadFileException, XMLStreamException {
        XmlNames.check(document, limits);
        // One for each file, since a factory remembers the names in all that it has read.
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // A lazy parser reports bad text late, as unchecked exceptions.
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        // Given the array itself, Aalto fails on UTF-16.
        InputStream bytes = new ByteArrayInputStream(document);
        Charset evident = evidentCharset(document);
        return evident == null
                ? factory.createXMLStreamReader(bytes)
                : factory.createXMLStreamReader(new InputStreamReader(bytes, evident.newDecoder()));
    }

    /** An editor that saves in another encoding leaves the declaration as it was, and .NET declares UTF-16 for UTF-8. */
    private static @Nullable Charset evidentCharset(byte[] document) {
        String head = new String(document, 0, Math.min(document.length, 64), StandardCharsets.ISO_8859_1);
        if (head.startsWith("\u00ff\u00fe\0\0") || head.startsWith("\0\0\u00fe\u00ff")) {
            return Charset.forName("UTF-32");
        }
        if (head.startsWith("\u00ff\u00fe") || head.startsWith("\u00fe\u00ff")) {
            return StandardCharsets.UTF_16;
        }
        boolean isUtf8 = head.startsWith("\u00ef\u00bb\u00bf")
                || (head.startsWith("<?xml") && head.toLowerCase(Locale.ROOT).contains("utf-16"));
        return isUtf8 ? StandardCharsets.UTF_8 : null;
    }

    /** Words a complaint of the reader, with its place and a remedy. */
    public static BadFileException malformed(XMLStreamException e, byte[] document) {
        String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
        String lowerCase = reason.toLowerCase(Locale.ROOT);
        Location place = e.getLocation();
        String where = place == null ? "" : " on line " + place.getLineNumber();
        BadFileException error = new BadFileException(
                lowerCase.contains("end-of-input") || reason.contains("EOF")
                        ? "the XML is truncated: it ends" + where
                        : "not valid XML" + where + ": " + reason,
                e);
        String latin1 = new String(document, StandardCharsets.ISO_8859_1);
        if (latin1.contains("\n<<<<<<<")) {
            error.suggest("The file holds the markers of a merge conflict. Resolve it.");
        } else if (latin1.indexOf('\0') >= 0 && reason.contains("UTF-8")) {
            return new BadFileException("the file is binary, not XML", e);
        } else if (reason.contains("UTF-8")) {
            error.suggest("Save the file as UTF-8, or name its encoding in its first line.");
        } else if (lowerCase.contains("entity")) {
            error.suggest("The entities of a DOCTYPE are never expanded: write the text out, and & as &amp;.");
        }
        return place == null ? error : error.at(place.getLineNumber(), place.getColumnNumber());
    }
}
