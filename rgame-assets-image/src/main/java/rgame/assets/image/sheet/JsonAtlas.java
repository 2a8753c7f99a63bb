package rgame.assets.image.sheet;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rgame.assets.image.NineSlice.Border;
import rgame.assets.image.PageRegion;
import rgame.assets.image.PageRegion.Rotation;
import rgame.assets.image.aseprite.FrameTag;
import rgame.assets.image.aseprite.Slice;
import rgame.assets.image.sheet.Atlas.Patch;
import rgame.assets.image.sheet.Atlas.Sprite;
import rgame.assets.image.sheet.PageFiles.Stated;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.LoadContext;

/** Reads the JSON of TexturePacker and the packers that copy it, and that of Aseprite, which adds tags and slices. */
final class JsonAtlas {
    private final LoadContext context;
    private final Atlas atlas;
    private final List<Stated> pages = new ArrayList<>();
    private final Map<String, Integer> indices = new HashMap<>();

    private JsonAtlas(LoadContext context) {
        this.context = context;
        this.atlas = new Atlas(context);
    }

    /** Tells an export from our own descriptors, which may have other keys of these names. */
    static boolean isExport(Json json) {
        return (json.has("frames") || json.has("textures")) && !json.has("frame_width") && !json.has("nine_slices");
    }

    static Atlas read(Json json, LoadContext context) throws BadFileException {
        JsonAtlas reader = new JsonAtlas(context);
        Json meta = json.find("meta").orElse(json);
        if (json.has("frames")) {
            reader.page(json, meta, meta.find("image").orElse(meta), true);
        } else {
            for (Json texture : json.getList("textures")) {
                reader.page(texture, texture, texture.find("image").orElse(texture), true);
            }
        }
        List<Json> packs = reader.relatedPacks(meta);
        reader.animations(json);
        for (Json pack : packs) {
            reader.animations(pack);
        }
        for (Json tag : meta.getList("frameTags")) {
            reader.atlas.marks.tags.add(tag(tag));
        }
        for (Json slice : meta.getList("slices")) {
            reader.atlas.marks.slices.add(slice(slice));
        }
        reader.atlas.openPages(reader.pages);
        return reader.atlas;
    }

    /** Adds the pages of a multipack's other files. Each file lists all the others, so one level is enough. */
    private List<Json> relatedPacks(Json meta) throws BadFileException {
        List<Json> packs = new ArrayList<>();
        Set<String> seen = new HashSet<>(Set.of(context.path()));
        for (Json reference : meta.getList("related_multi_packs")) {
            String name = reference.asString();
            if (!seen.add(context.resolve(name))) {
                continue;
            }
            String text = context.at(reference.line(), reference.column()).get(String.class, name);
            try {
                Json pack = Json.parse(text.getBytes(StandardCharsets.UTF_8), context.limits());
                page(pack, pack.get("meta"), reference, false);
                packs.add(pack);
            } catch (BadFileException e) {
                throw Errors.within("line " + e.line() + " of", name, e).at(reference.line(), reference.column());
            }
        }
        return packs;
    }

    /** Errors about the image point to {@code place}, and so do those about frames that are not in this file. */
    private void page(Json json, Json meta, Json place, boolean inThisFile) throws BadFileException {
        Json frames = json.get("frames");
        if (frames.kind() == Json.Kind.OBJECT) {
            for (Map.Entry<String, Json> entry : frames.asMembers()) {
                frame(entry.getKey(), entry.getValue(), (inThisFile ? entry.getValue() : place).line());
            }
        } else {
            for (Json frame : frames.asList()) {
                frame(nameOf(frame), frame, (inThisFile ? frame : place).line());
            }
        }
        Json size = meta.find("size").orElse(meta);
        pages.add(new Stated(
                meta.getString("image", ""),
                size.getInt("w", 0),
                size.getInt("h", 0),
                List.of(),
                place.line(),
                place.column()));
    }

    private static String nameOf(Json frame) throws BadFileException {
        Json name = frame.find("filename").orElse(null);
        return name != null && name.kind() == Json.Kind.NUMBER ? name.toString() : frame.getString("filename", "");
    }

    private void frame(String name, Json json, int line) throws BadFileException {
        try {
            PageRegion region = region(json);
            Json pivot = json.find(json.has("pivot") ? "pivot" : "anchor").orElse(null);
            double pivotX = pivot == null ? 0 : pivot.getDouble("x", 0) * region.sourceWidth();
            double pivotY = pivot == null ? 0 : pivot.getDouble("y", 0) * region.sourceHeight();
            int duration = json.getInt("duration", 0);
            if (duration < 0) {
                throw json.get("duration").error("\"duration\" cannot be negative");
            }
            indices.putIfAbsent(name, atlas.sprites.size());
            atlas.add(new Sprite(name, -1, region, pivotX, pivotY, duration, line));
            if (json.has("scale9Borders")) {
                Slice.Box center = box(json.get("scale9Borders"));
                Border border = Atlas.borderAround(center.x(), center.y(), center.width(), center.height(), region);
                atlas.patches.add(new Patch(name, region, border, 1, line));
            } else if (json.has("borders")) {
                atlas.patches.add(new Patch(name, region, UiDescriptor.border(json.get("borders")), 1, line));
            }
        } catch (BadFileException e) {
            throw Errors.within("frame", name, e);
        }
    }

    private PageRegion region(Json json) throws BadFileException {
        Json trimmed = json.find("spriteSourceSize").orElse(null);
        Slice.Box packed = trimmed == null ? box(json.get("frame")) : withoutPadding(box(json.get("frame")), trimmed);
        Json source = json.find("sourceSize").orElse(null);
        return new PageRegion(
                pages.size(),
                packed.x(),
                packed.y(),
                packed.width(),
                packed.height(),
                json.getBoolean("rotated", false) ? Rotation.CLOCKWISE : Rotation.NONE,
                trimmed == null ? 0 : trimmed.getInt("x", 0),
                trimmed == null ? 0 : trimmed.getInt("y", 0),
                source == null ? packed.width() : source.get("w").asInt(),
                source == null ? packed.height() : source.get("h").asInt());
    }

    /** Aseprite counts its inner padding in the place on the page, and not in the trimmed picture. */
    private static Slice.Box withoutPadding(Slice.Box packed, Json trimmed) throws BadFileException {
        if (!isSize(trimmed, "w") || !isSize(trimmed, "h")) {
            return packed;
        }
        double excess = packed.width() - trimmed.get("w").asDouble();
        if (excess <= 0
                || excess % 2 != 0
                || excess != packed.height() - trimmed.get("h").asDouble()) {
            return packed;
        }
        int padding = (int) excess / 2;
        return new Slice.Box(
                packed.x() + padding,
                packed.y() + padding,
                packed.width() - 2 * padding,
                packed.height() - 2 * padding);
    }

    private static boolean isSize(Json box, String side) throws BadFileException {
        return box.has(side)
                && box.get(side).kind() == Json.Kind.NUMBER
                && box.get(side).asDouble() > 0;
    }

    /** Reads the lists of frame names that TexturePacker writes for PixiJS. */
    private void animations(Json json) throws BadFileException {
        Json animations = json.find("animations").orElse(null);
        if (animations == null || animations.kind() != Json.Kind.OBJECT) {
            return;
        }
        for (Map.Entry<String, Json> entry : animations.asMap().entrySet()) {
            List<Json> names = entry.getValue().asList();
            int[] cycle = new int[names.size()];
            for (int i = 0; i < cycle.length; i++) {
                Json name = names.get(i);
                cycle[i] = indices.getOrDefault(name.asString(), -1);
                if (cycle[i] < 0) {
                    throw name.error("animation \"" + entry.getKey() + "\" plays " + name + ", which is no frame");
                }
            }
            atlas.animations.putIfAbsent(entry.getKey(), cycle);
        }
    }

    private static FrameTag tag(Json json) throws BadFileException {
        String name = json.get("name").asString();
        String direction = json.getString("direction", "forward");
        boolean reverse = direction.equals("reverse") || direction.equals("pingpong_reverse");
        boolean pingPong = direction.equals("pingpong") || direction.equals("pingpong_reverse");
        if (!reverse && !pingPong && !direction.equals("forward")) {
            throw json.error("tag \"" + name + "\" has the unknown direction " + json.get("direction"))
                    .suggest("Use forward, reverse, pingpong or pingpong_reverse.");
        }
        int from = json.get("from").asInt();
        int to = json.get("to").asInt();
        return new FrameTag(name, from, to, reverse, pingPong, repeat(json), json.getString("data", ""));
    }

    /** Aseprite writes this number as a string. */
    private static int repeat(Json tag) throws BadFileException {
        Json repeat = tag.find("repeat").orElse(null);
        if (repeat == null || repeat.kind() != Json.Kind.STRING) {
            return tag.getInt("repeat", 0);
        }
        try {
            return Integer.parseInt(repeat.asString());
        } catch (NumberFormatException e) {
            throw repeat.error("\"repeat\" must be a whole number, not " + repeat);
        }
    }

    private static Slice slice(Json json) throws BadFileException {
        List<Slice.Key> keys = new ArrayList<>();
        for (Json key : json.getList("keys")) {
            Json pivot = key.find("pivot").orElse(null);
            keys.add(new Slice.Key(
                    key.getInt("frame", 0),
                    box(key.get("bounds")),
                    key.has("center") ? box(key.get("center")) : null,
                    pivot == null
                            ? null
                            : new Slice.Point(
                                    pivot.get("x").asInt(), pivot.get("y").asInt())));
        }
        return new Slice(json.get("name").asString(), keys);
    }

    private static Slice.Box box(Json json) throws BadFileException {
        return new Slice.Box(
                json.get("x").asInt(),
                json.get("y").asInt(),
                json.get("w").asInt(),
                json.get("h").asInt());
    }
}
