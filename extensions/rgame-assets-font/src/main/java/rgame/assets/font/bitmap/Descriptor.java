package rgame.assets.font.bitmap;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import rgame.assets.font.Font;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** What a bitmap font's file says, in whichever form, gathered entry by entry. All measures are in pixels. */
final class Descriptor {
    /** A page whose file is empty is named after the descriptor. */
    record Page(String file, int line) {}

    record Glyph(
            int id,
            int page,
            int channel,
            float x,
            float y,
            float width,
            float height,
            float offsetX,
            float offsetY,
            float advance,
            int line) {
        boolean isEmpty() {
            return width <= 0 || height <= 0;
        }
    }

    record Kerning(int first, int second, float amount) {}

    final NavigableMap<Integer, Page> pages = new TreeMap<>();
    final List<Glyph> glyphs = new ArrayList<>();
    final List<Kerning> kernings = new ArrayList<>();

    String family = "";
    double size;
    double lineHeight;
    double base = Double.NaN;
    double pageWidth;
    double pageHeight;
    int commonLine;
    boolean packed;

    /** The Windows character set that ids are in, or empty for Unicode. */
    String charset = "";

    /** Above 0 for a distance field. */
    double distanceRange;

    /** The distance that half of a channel's range stands for. */
    double distanceMiddle;

    boolean multiChannel;
    int statedCount;
    int statedCountLine;

    private final Limits limits;
    private final long mostGlyphs;
    private final long mostKernings;

    Descriptor(Limits limits) {
        this.limits = limits;
        this.mostGlyphs = limits.of(Font.GLYPHS);
        this.mostKernings = limits.of(Font.KERNING_PAIRS);
    }

    void add(Entry entry) throws BadFileException {
        switch (entry.tag()) {
            case CHAR -> addGlyph(entry);
            case KERNING -> addKerning(entry);
            case INFO -> {
                family = entry.text(Field.FACE);
                size = Math.abs(entry.get(Field.SIZE, 0));
                charset = entry.isOn(Field.UNICODE) ? "" : entry.text(Field.CHARSET);
            }
            case COMMON -> setCommon(entry);
            case PAGE -> {
                pages.put((int) entry.get(Field.ID, pages.size()), new Page(entry.text(Field.FILE), entry.line()));
                limits.check(Font.PAGES, pages.size(), "the number of pages");
            }
            case CHARS -> {
                statedCount = (int) entry.get(Field.COUNT, 0);
                statedCountLine = entry.line();
            }
            case DISTANCE_FIELD -> setField(entry);
        }
    }

    private void setCommon(Entry entry) throws BadFileException {
        lineHeight = entry.get(Field.LINE_HEIGHT);
        if (lineHeight <= 0) {
            throw entry.error("has a \"lineHeight\" that is not above 0");
        }
        base = entry.get(Field.BASE, lineHeight);
        pageWidth = entry.get(Field.PAGE_WIDTH, 0);
        pageHeight = entry.get(Field.PAGE_HEIGHT, 0);
        packed = entry.isOn(Field.PACKED);
        commonLine = entry.line();
    }

    private void setField(Entry entry) throws BadFileException {
        String type = entry.text(Field.FIELD_TYPE).toLowerCase(Locale.ROOT);
        switch (type) {
            case "none", "hardmask", "softmask" -> distanceRange = 0;
            case "sdf", "psdf", "msdf", "mtsdf" -> {
                multiChannel = type.startsWith("m");
                distanceRange = entry.get(Field.DISTANCE_RANGE);
                if (distanceRange <= 0) {
                    throw entry.error("has a \"distanceRange\" that is not above 0");
                }
            }
            default -> throw entry.error("is of the type \"" + type + "\", and not sdf, psdf, msdf or mtsdf");
        }
    }

    private void addGlyph(Entry entry) throws BadFileException {
        int id = (int) entry.get(Field.ID);
        if (id < -1 || id > Character.MAX_CODE_POINT) {
            throw entry.error("has an \"id\" of " + id + ", which is no character");
        }
        glyphs.add(new Glyph(
                id,
                (int) entry.get(Field.PAGE, 0),
                (int) entry.get(Field.CHANNEL, 0),
                (float) entry.get(Field.X),
                (float) entry.get(Field.Y),
                (float) entry.get(Field.WIDTH),
                (float) entry.get(Field.HEIGHT),
                (float) entry.get(Field.X_OFFSET, 0),
                (float) entry.get(Field.Y_OFFSET, 0),
                (float) entry.get(Field.X_ADVANCE),
                entry.line()));
        if (glyphs.size() > mostGlyphs) {
            limits.check(Font.GLYPHS, glyphs.size(), "the number of glyphs");
        }
    }

    private void addKerning(Entry entry) throws BadFileException {
        kernings.add(new Kerning(
                (int) entry.get(Field.FIRST), (int) entry.get(Field.SECOND), (float) entry.get(Field.AMOUNT)));
        if (kernings.size() > mostKernings) {
            limits.check(Font.KERNING_PAIRS, kernings.size(), "the number of kerning pairs");
        }
    }

    /** Refuses a file that is not a whole font. */
    void finish() throws BadFileException {
        if (lineHeight == 0) {
            throw new BadFileException("this is not a font: it has no \"common\" entry with a \"lineHeight\"")
                    .suggest("Fonts are read from BMFont, msdf-atlas-gen, TTF, OTF, TTC and WOFF files.");
        }
        if (glyphs.isEmpty()) {
            throw new BadFileException("the font has no glyphs").suggest("The file may be truncated. Export it again.");
        }
        if (pages.isEmpty()) {
            pages.put(0, new Page("", 0));
        }
    }
}
