package rgame.assets.font.bitmap;

import java.util.List;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** Reads the JSON of msdf-atlas-gen, which measures in ems, and by default upwards. */
final class MsdfAtlasReader {
    private final Descriptor font;
    private final Entry entry = new Entry();
    private final double pixelsPerUnit;
    private final double pageHeight;
    private final boolean upwards;
    private double base;

    private MsdfAtlasReader(Json atlas, Json metrics, Descriptor font) throws BadFileException {
        this.font = font;
        this.pixelsPerUnit = atlas.get("size").asDouble() / metrics.getDouble("emSize", 1);
        this.pageHeight = atlas.get("height").asDouble();
        this.upwards = !atlas.getString("yOrigin", "bottom").equals("top");
    }

    static boolean matches(Json file) {
        return file.has("atlas") && (file.has("glyphs") || file.has("variants"));
    }

    /** Returns the fonts that share the atlas. */
    static List<Json> variantsOf(Json file) throws BadFileException {
        return file.has("variants") ? file.get("variants").asList() : List.of(file);
    }

    static void read(Json file, Json variant, Descriptor font) throws BadFileException {
        Json atlas = file.get("atlas");
        MsdfAtlasReader reader = new MsdfAtlasReader(atlas, variant.get("metrics"), font);
        reader.readHead(atlas, variant);
        for (Json glyph : variant.get("glyphs").asList()) {
            reader.readGlyph(glyph);
        }
        for (Json pair : variant.getList("kerning")) {
            font.add(reader.entry
                    .start(Tag.KERNING, pair.line())
                    .set(Field.FIRST, pair.get("unicode1").asInt())
                    .set(Field.SECOND, pair.get("unicode2").asInt())
                    .set(Field.AMOUNT, reader.pixels(pair, "advance")));
        }
    }

    private void readHead(Json atlas, Json variant) throws BadFileException {
        Json metrics = variant.get("metrics");
        base = Math.abs(pixels(metrics, "ascender"));
        font.add(entry.start(Tag.INFO, atlas.line())
                .set(Field.FACE, variant.getString("name", ""))
                .set(Field.SIZE, atlas.get("size").asDouble()));
        font.add(entry.start(Tag.COMMON, metrics.line())
                .set(Field.LINE_HEIGHT, pixels(metrics, "lineHeight"))
                .set(Field.BASE, base)
                .set(Field.PAGE_WIDTH, atlas.get("width").asDouble())
                .set(Field.PAGE_HEIGHT, pageHeight));
        font.add(entry.start(Tag.DISTANCE_FIELD, atlas.line())
                .set(Field.FIELD_TYPE, atlas.get("type").asString())
                .set(Field.DISTANCE_RANGE, atlas.getDouble("distanceRange", 0)));
        font.distanceMiddle = atlas.getDouble("distanceRangeMiddle", 0);
    }

    private void readGlyph(Json glyph) throws BadFileException {
        if (!glyph.has("unicode") && glyph.has("index")) {
            throw glyph.error("the glyphs have indices, and no characters")
                    .suggest("Export it with -charset, and not -glyphset or -allglyphs.");
        }
        entry.start(Tag.CHAR, glyph.line())
                .set(Field.ID, glyph.get("unicode").asInt())
                .set(Field.X_ADVANCE, pixels(glyph, "advance"));
        if (!glyph.has("atlasBounds")) {
            font.add(entry.set(Field.X, 0).set(Field.Y, 0).set(Field.WIDTH, 0).set(Field.HEIGHT, 0));
            return;
        }
        Json inPage = glyph.get("atlasBounds");
        Json onLine = glyph.get("planeBounds");
        double left = inPage.get("left").asDouble();
        double top = inPage.get("top").asDouble();
        font.add(entry.set(Field.X, left)
                .set(Field.Y, upwards ? pageHeight - top : top)
                .set(Field.WIDTH, inPage.get("right").asDouble() - left)
                .set(Field.HEIGHT, Math.abs(top - inPage.get("bottom").asDouble()))
                .set(Field.X_OFFSET, pixels(onLine, "left"))
                .set(Field.Y_OFFSET, base + (upwards ? -1 : 1) * pixels(onLine, "top")));
    }

    private double pixels(Json json, String member) throws BadFileException {
        return json.get(member).asDouble() * pixelsPerUnit;
    }
}
