package rgame.assets.font.bitmap;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import rgame.assets.font.DistanceRange;
import rgame.assets.font.face.Face;
import rgame.assets.font.face.Labels;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.LoadContext;

/** Opens a bitmap font in the form that its content has. */
public final class BitmapFonts {
    private static final Pattern TELLTALE = Pattern.compile("\\A\\P{Alnum}*info +face=|\\bcommon +lineheight="
            + "|<font\\b[^>]*>\\s*<(info|common)\\s"
            + "|\"xadvance\"\\s*:|\"info\"\\s*:\\s*\\{\\s*\"face\"|\"scalew\"\\s*:"
            + "|\"atlas\"\\s*:\\s*\\{[^{}]*\"type\"\\s*:\\s*\"((p|m|mt)?sdf|hardmask|softmask)\"");

    private BitmapFonts() {}

    /** Tells whether the start of a JSON, XML or text file is that of a font, which may be broken or in UTF-16. */
    public static boolean startsLikeOne(byte[] head) {
        String text = new String(head, StandardCharsets.ISO_8859_1).replace("\0", "");
        return TELLTALE.matcher(text.toLowerCase(Locale.ROOT)).find();
    }

    public static Face open(LoadContext context, byte[] bytes) throws IOException {
        Descriptor font = new Descriptor(context.limits());
        if (BinaryReader.matches(bytes)) {
            BinaryReader.read(bytes, font);
        } else {
            readWritten(context, isWide(bytes) ? context.text().getBytes(StandardCharsets.UTF_8) : bytes, font);
        }
        font.finish();
        context.option(DistanceRange.class).ifPresent(range -> font.distanceRange = range.pixels());
        Pages pages = new Pages(context, font);
        BitmapFace face = new BitmapFace(font, pages);
        context.weight(face.weight() + pages.embeddedWeight());
        return face;
    }

    /** Tells whether it starts with the byte order mark of UTF-16 or UTF-32. */
    private static boolean isWide(byte[] bytes) {
        return bytes.length > 3 && ((bytes[0] & 0xfe) == 0xfe || (bytes[0] == 0 && (bytes[2] & 0xff) == 0xfe));
    }

    private static void readWritten(LoadContext context, byte[] bytes, Descriptor font) throws BadFileException {
        int start = bytes.length >= 3 && (bytes[0] & 0xff) == 0xef ? 3 : 0;
        int first = start;
        while (first < bytes.length && (bytes[first] & 0xff) <= ' ') {
            first++;
        }
        if (first == bytes.length) {
            throw new BadFileException("the file is empty");
        } else if (bytes[first] == '{') {
            readJson(context, Json.parse(bytes, context.limits()), font);
        } else if (bytes[first] == '<') {
            TaggedReader.readXml(bytes, start, font);
        } else {
            TaggedReader.readText(bytes, start, font);
        }
    }

    private static void readJson(LoadContext context, Json file, Descriptor font) throws BadFileException {
        if (!MsdfAtlasReader.matches(file)) {
            JsonReader.read(file, font);
            return;
        }
        List<Json> variants = MsdfAtlasReader.variantsOf(file);
        List<String> names = new ArrayList<>();
        for (Json variant : variants) {
            names.add(variant.getString("name", ""));
        }
        MsdfAtlasReader.read(file, variants.get(Labels.choose(context.label(), names)), font);
    }
}
