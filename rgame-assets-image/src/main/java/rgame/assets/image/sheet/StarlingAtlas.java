package rgame.assets.image.sheet;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import rgame.assets.image.PageRegion;
import rgame.assets.image.PageRegion.Rotation;
import rgame.assets.image.sheet.Atlas.Sprite;
import rgame.assets.image.sheet.PageFiles.Stated;
import rgame.assets.image.xml.Xml;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.spi.LoadContext;

/** Reads the XML of Starling and Sparrow, which Kenney's packs, ShoeBox and Adobe Animate also write. */
final class StarlingAtlas {
    static final String ROOT = "TextureAtlas";

    private final XMLStreamReader xml;
    private final LoadContext context;
    private final Atlas atlas;
    private final Map<String, Sprite> pivotOfSymbol = new HashMap<>();

    private StarlingAtlas(XMLStreamReader xml, LoadContext context) {
        this.xml = xml;
        this.context = context;
        this.atlas = new Atlas(context);
    }

    static Atlas read(LoadContext context) throws IOException {
        byte[] document = context.bytes();
        try {
            return new StarlingAtlas(Xml.open(document, context.limits()), context).document();
        } catch (XMLStreamException e) {
            throw Xml.malformed(e, document);
        }
    }

    private Atlas document() throws XMLStreamException, BadFileException {
        Stated page = null;
        int depth = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                context.limits().check(Limit.NESTING, ++depth, "the nesting of the XML");
                if (depth == 1) {
                    page = page();
                } else if (xml.getLocalName().equals("SubTexture")) {
                    subTexture();
                }
            }
        }
        if (page == null || atlas.sprites.isEmpty()) {
            throw new BadFileException("the atlas has no <SubTexture>")
                    .suggest("Export it in the Sparrow / Starling format.");
        }
        atlas.openPages(List.of(page));
        return atlas;
    }

    private Stated page() throws BadFileException {
        if (!xml.getLocalName().equals(ROOT)) {
            throw error("not a Starling atlas: it starts with <" + xml.getLocalName() + ">, not <" + ROOT + ">");
        }
        return new Stated(text("imagePath"), rounded("width"), rounded("height"), List.of(), line(), 0);
    }

    private void subTexture() throws BadFileException {
        String name = text("name");
        try {
            // Animate writes a symbol's pivot on its first frame only, and numbers the frames with four digits.
            String symbol = symbolOf(name);
            Sprite first = pivotOfSymbol.get(symbol);
            boolean hasPivot = !text("pivotX").isEmpty() || !text("pivotY").isEmpty();
            double pivotX = hasPivot || first == null ? number("pivotX") : first.pivotX();
            double pivotY = hasPivot || first == null ? number("pivotY") : first.pivotY();
            Sprite sprite = new Sprite(name, -1, region(), pivotX, pivotY, 0, line());
            atlas.add(sprite);
            if (hasPivot) {
                pivotOfSymbol.put(symbol, sprite);
            }
        } catch (BadFileException e) {
            throw Errors.within("frame", name, e);
        }
    }

    private static String symbolOf(String name) {
        int end = name.length();
        while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
            end--;
        }
        return name.length() - end >= 4 ? name.substring(0, name.length() - 4) : name;
    }

    private PageRegion region() throws BadFileException {
        boolean rotated =
                text("rotated").equalsIgnoreCase("true") || text("rotated").equals("1");
        int across = whole(orVersionOne("width", "w"));
        int down = whole(orVersionOne("height", "h"));
        int width = rotated ? down : across;
        int height = rotated ? across : down;
        int sourceWidth = rounded("frameWidth");
        int sourceHeight = rounded("frameHeight");
        boolean trimmed = sourceWidth > 0 && sourceHeight > 0;
        return new PageRegion(
                0,
                whole("x"),
                whole("y"),
                width,
                height,
                rotated ? Rotation.CLOCKWISE : Rotation.NONE,
                trimmed ? -rounded("frameX") : 0,
                trimmed ? -rounded("frameY") : 0,
                trimmed ? sourceWidth : width,
                trimmed ? sourceHeight : height);
    }

    /** Sparrow's first version has shorter names. */
    private String orVersionOne(String attribute, String shorter) {
        return text(attribute).isEmpty() && !text(shorter).isEmpty() ? shorter : attribute;
    }

    private String text(String attribute) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), "");
    }

    /** Returns 0 for an attribute that is absent. */
    private double number(String attribute) throws BadFileException {
        String text = text(attribute);
        double number;
        try {
            number = text.isEmpty() ? 0 : Double.parseDouble(text);
        } catch (NumberFormatException e) {
            number = Double.NaN;
        }
        if (!(Math.abs(number) <= Integer.MAX_VALUE)) {
            throw error("\"" + attribute + "\" must be a number of pixels, not \"" + text + "\"");
        }
        return number;
    }

    private int rounded(String attribute) throws BadFileException {
        return (int) Math.round(number(attribute));
    }

    private int whole(String attribute) throws BadFileException {
        if (text(attribute).isEmpty()) {
            throw error("\"" + attribute + "\" is missing");
        }
        double number = number(attribute);
        if (number != Math.rint(number)) {
            throw error("\"" + attribute + "\" must be a whole number, not \"" + text(attribute) + "\"");
        }
        return (int) number;
    }

    private int line() {
        return xml.getLocation().getLineNumber();
    }

    private BadFileException error(String problem) {
        return new BadFileException(problem).at(line(), 0);
    }
}
