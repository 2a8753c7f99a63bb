package rgame.assets.font.bitmap;

import java.util.List;
import java.util.Optional;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** Reads BMFont as JSON: with lists, as SnowB and msdf-bmfont write it, or nested as its XML is. */
final class JsonReader {
    private static final Field[] FIELDS = Field.values();

    private final Descriptor font;
    private final Entry entry = new Entry();

    private JsonReader(Descriptor font) {
        this.font = font;
    }

    static void read(Json file, Descriptor font) throws BadFileException {
        Json root = file.has("font") && !file.has("common") ? file.get("font") : file;
        JsonReader reader = new JsonReader(font);
        for (Tag tag : List.of(Tag.INFO, Tag.COMMON, Tag.DISTANCE_FIELD)) {
            if (root.has(tag.word())) {
                reader.add(tag, root.get(tag.word()));
            }
        }
        for (Tag tag : List.of(Tag.PAGE, Tag.CHAR, Tag.KERNING)) {
            for (Json item : itemsOf(root.find(tag.word() + "s"), tag)) {
                reader.add(tag, item);
            }
        }
    }

    private static List<Json> itemsOf(Optional<Json> member, Tag tag) throws BadFileException {
        if (member.isEmpty()) {
            return List.of();
        }
        Json list = member.get();
        if (list.kind() != Json.Kind.OBJECT) {
            return list.asList();
        }
        if (list.has(tag.word())) {
            Json nested = list.get(tag.word());
            return nested.kind() == Json.Kind.ARRAY ? nested.asList() : List.of(nested);
        }
        return list.asMap().values().stream()
                .filter(item -> item.kind() == Json.Kind.OBJECT)
                .toList();
    }

    private void add(Tag tag, Json item) throws BadFileException {
        entry.start(tag, item.line());
        if (tag == Tag.PAGE && item.kind() == Json.Kind.STRING) {
            entry.set(Field.FILE, item.asString());
        }
        for (Field field : FIELDS) {
            if (item.has(field.word())) {
                set(field, item.get(field.word()));
            }
        }
        font.add(entry);
    }

    private void set(Field field, Json value) throws BadFileException {
        if (value.kind() == Json.Kind.STRING) {
            entry.set(field, value.asString());
        } else if (!field.isText()) {
            entry.set(field, value.asDouble());
        } else if (value.kind() == Json.Kind.NUMBER) {
            entry.set(field, Long.toString((long) value.asDouble()));
        } else if (value.kind() == Json.Kind.BOOLEAN) {
            entry.set(field, Boolean.toString(value.asBoolean()));
        }
    }
}
